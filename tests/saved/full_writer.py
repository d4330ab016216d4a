"""Writes a database in which every stored field differs from its default somewhere.

`python -m tests.saved.full_writer NAME.db` also writes NAME.json: the messages that were left with buttons.
"""

import json
import sys
from pathlib import Path

from bot.playground.wire import ServerError
from tests.bot.stories.club import posts, results, story
from tests.saved.writer import dump
from tests.simulation.fingers import game_buttons

AGAIN, LOBBY, PAUSED, HELD, STOPPING, CUT, BETTING = range(1, 8)  # Topics of the forum.


async def cast(club):
    """A fresh stand-in gives these the same ids every time. The last person has never pressed Start."""
    forum, people = await club.gather(5, forum=True)
    people[0].last_name = "Иванова"
    stranger = club.telegram.add_person("Егор")
    club.telegram.join_group(stranger, forum)
    office, colleagues = await club.gather(2, title="Офис")
    return forum, [*people, stranger], club.telegram.upgrade(office), colleagues


def session_at(club, forum, topic):
    return next(each for each in club.sessions.of(forum.id) if each.table.place.topic == topic)


def table_at(club, forum, topic):
    return session_at(club, forum, topic).table


async def play_at(club, forum, people, topic, until):
    """At that table alone, whatever other hands these people hold."""
    while not until(table := table_at(club, forum, topic)):
        if table.on_clock is None or table.held:
            await _answer_claims(club, people, table, "believe")
            await club.wait(1)
        else:
            person = next(each for each in people if table.people.get(each.id) == table.on_clock)
            await club.wait(2)
            await club.move(person)


async def _answer_claims(club, people, table, choice):
    for person in people:
        if table.people.get(person.id) in table.challengers:
            await club.wait(2)
            await club.press(person, club.hand(person), game_buttons(club.hand(person))[choice].data, wait=1)
            if choice == "doubt":
                return


async def _lobbies(club, forum, people):
    await club.match(forum, people[:4], "khval", topic=AGAIN)
    await club.tap(people[0], await club.play_out(forum, people), "Ещё раз")
    lobby = await club.lobby(forum, [*people[:2], people[5]], "khval ten=high clock=off", topic=LOBBY)
    for label in ("компьютер", "Сменить пары", "Настроить", "компьютеры сильные", "Готово"):
        await club.tap(people[0], lobby, label)


async def _paused(club, forum, people):
    table = await club.match(forum, people[:3], "khval target=12 clock=off", topic=PAUSED)
    await play_at(club, forum, people, PAUSED, lambda table: table.moves >= 42 and table.state.public.plays)
    await club.say(people[0], forum, "/pause", topic=PAUSED)
    await club.say(people[2], forum, "/leave", topic=PAUSED)
    for person in people[3:5]:
        await club.tap(person, table, "Я в следующую")


async def _held(club, forum, people):
    def has_misnamed(table):
        return table.turn.claim and any(each.wrong_rank for each in table.state.public.pickups)

    await club.match(forum, people[:3], "doubt announce=player clock=off", topic=HELD)
    await play_at(club, forum, people, HELD, has_misnamed)
    await _answer_claims(club, people, table_at(club, forum, HELD), "doubt")
    await play_at(club, forum, people, HELD, lambda table: table.held)


async def _matches(club, forum, people):
    def has_led_joker(table):
        public = table.state.public
        return public.results and public.tricks and public.plays and public.plays[0].named

    await club.match(forum, people[:2], "raspisnoy deck=54 cap=9 clock=off", topic=STOPPING)
    await play_at(club, forum, people, STOPPING, has_led_joker)
    await club.say(people[0], forum, "/stop", topic=STOPPING)
    await club.match(forum, people[:2], "russian cut=on clock=off", topic=CUT)
    await play_at(
        club, forum, people, CUT, lambda table: table.state.public.results and table.state.public.cut
    )
    await club.match(forum, people[:3], "holdem limit=fixed hands=50 advice=on clock=off", topic=BETTING)
    await play_at(club, forum, people, BETTING, lambda table: _is_betting_late(table.state.public))


def _is_betting_late(public):
    has_folded = any(career.preflop.folds for career in public.careers)
    return has_folded and public.results and public.board and public.betting.price


async def _in_text_and_english(club, office, colleagues):
    await club.say(colleagues[0], colleagues[0].dm, "/settings")
    await club.tap(colleagues[0], posts(colleagues[0].dm)[-1], "Русский")
    await club.say(office.admins[0], office, "/settings")
    for label in ("English", "Text"):
        await club.tap(office.admins[0], posts(office)[-1], label)


async def _unannounced_result(club, office, colleagues):
    await club.match(office, colleagues, "holdem hands=5 limit=fixed")
    await club.play_out(office, colleagues)
    await club.match(office, colleagues, "doubt")
    await club.play(colleagues, lambda: club.table(office).moves > 2)
    _fail_sends(club, office.id)
    await club.play(colleagues, lambda: not club.sessions.of(office.id))
    assert len(results(office)) == 1


def _fail_sends(club, *chats):
    club.telegram.mischief = lambda method, params: (
        ServerError() if method.startswith("send") and int(params["chat_id"]) in chats else None
    )


async def _caught_in_flight(club, forum, people, office):
    """A time-out and a reminder, a hand that is being replaced, and an invitation on its way."""
    idler = people[4]
    await club.match(idler.dm, [idler], "khval clock=100")
    await club.until(lambda: _has_missed(club, idler))
    await club.wait()
    await club.until(lambda: "осталось" in posts(idler.dm)[-1].text)
    _fail_sends(club, office.id, people[0].id, people[3].id)
    club.telegram.say(people[0], forum, "/hand", topic=CUT)
    await club.say(people[3], forum, "/join", topic=AGAIN)


def _has_missed(club, person):
    return any(occupant.misses for each in club.sessions.of(person.id) for occupant in each.table.seats)


def _posted(club):
    return [
        {
            "chat": chat.id,
            "id": message.id,
            "topic": message.topic,
            "photo": bool(message.photo),
            "buttons": message.buttons,
        }
        for chat in club.telegram.chats.values()
        for message in posts(chat)
        if message.buttons
    ]


async def fill(club, forum, people, office, colleagues):
    await _in_text_and_english(club, office, colleagues)
    for step in (_lobbies, _paused, _held, _matches):
        await step(club, forum, people)
    for words in ("/stats", "/rules khval", "/rules", "/forget", "/new"):
        await club.say(people[3], people[3].dm, words)
    await club.say(people[1], people[1].dm, "/score")
    await _unannounced_result(club, office, colleagues)
    await _caught_in_flight(club, forum, people, office)


async def save(club, path):
    await club.kill()
    dump(club, path)
    lines = ",\n".join(json.dumps(message, ensure_ascii=False) for message in _posted(club))
    path.with_suffix(".json").write_text(f"[\n{lines}\n]\n", encoding="utf-8")


@story(refusals=True)
async def write(club, path):
    await fill(club, *await cast(club))
    await save(club, path)


if __name__ == "__main__":
    file = Path(__file__).parent / sys.argv[1]
    sys.exit(
        f"{file.name} exists, and a saved database is never rewritten" if file.exists() else write(path=file)
    )
