"""Writes all that `full_writer` does, and beside it a club with a past: titles, a void, a substitute.

`python -m tests.saved.club_writer NAME.db` also writes NAME.json, and into NAME/ a record of each game.
"""

import sys
from pathlib import Path
from random import Random

from games.catalog import GAMES
from games.engine.selfplay import play_on
from games.engine.shuffle import decks_from
from tests.bot.stories.club import posts, results, story
from tests.saved import full_writer
from tests.saved.full_writer import play_at, session_at, table_at

SHORT = "holdem hands=5 limit=fixed"
# Topics of the club's forum.
LATER, ROLL_CALL, REMATCH, SEATS, CARRIED, PROXY, BESIDE, CUP = range(1, 9)
DURAK, BELKA, GEORGIAN, ROTATING, BOLD, SWEPT = range(9, 15)
NAMES = ("Ася", "Боря", "Валя", "Гоша", "Дина", "Ева", "Жора", "Зина", "Ира", "Коля", "Лена", "Миша", "Надя")
TERMS = {"holdem": "hands=5 limit=fixed", "khval": "target=6", "belka": "target=6"}


async def cast(club):
    """A fresh stand-in gives these the same ids every time. Gives the club, its people, and the rest."""
    rest = await full_writer.cast(club)
    forum, people = await club.gather(len(NAMES), names=NAMES, title="Клуб", forum=True)
    people[0].last_name = "Петрова"
    return forum, people, rest


def last(chat):
    return posts(chat)[-1]


async def _settings(club, forum, people):
    await club.say(club.admin, forum, "/settings Москва")
    await club.say(people[0], people[0].dm, "/settings Asia/Vladivostok")
    for label in ("Текст", "Крупные", "Четыр", "Звать", "Тихие часы", "23"):
        await club.tap(people[0], last(people[0].dm), label)
    await club.say(people[-1], people[-1].dm, "/settings")
    await club.tap(people[-1], last(people[-1].dm), "Подтвержд")


async def _every_game(club, forum, people, folder):
    for game in GAMES:
        await club.match(forum, people[: max(3, GAMES[game].seats[0])], f"{game} {TERMS.get(game, '')}")
        await club.play_out(forum, people)
        await club.say(people[0], people[0].dm, "/export")
        (folder / f"{game}.json").write_bytes(last(people[0].dm).document.data)


async def _substitute(club, forum, people, **where):
    board = await club.match(forum, people[:4], f"{SHORT} clock=off", **where)
    await club.say(people[3], forum, "/leave", **where)
    await club.tap(people[4], board, "Занять место")
    for person in people[:3]:
        await club.tap(person, board, "Пустить")
    return board


async def _ask_to_void(club, forum, person, number):
    await club.say(person, forum, "/history")
    page = last(forum)
    for label in (str(number), "Не засчитывать", "Да, не засчитывать"):
        await club.tap(person, page, label)


async def _tournament(club, forum, people, terms, **where):
    await club.say(people[0], forum, f"/tournament {terms}", **where)
    sheet = last(forum)
    for person in people[1:]:
        await club.tap(person, sheet, "Участвую", wait=0)
    await club.tap(people[0], sheet, "Начать турнир")


async def _past(club, forum, people):
    await _substitute(club, forum, people)
    await club.play_out(forum, people)
    for company in (people[:2], people[1:3], [*people[:2], people[11]]):
        await club.match(forum, company, SHORT)
        await club.play_out(forum, people)
    await club.say(people[11], people[11].dm, "/forget")
    await club.tap(people[11], last(people[11].dm), "стереть")
    await club.say(people[11], people[11].dm, "/start")
    await _ask_to_void(club, forum, club.admin, 3)
    await _ask_to_void(club, forum, people[1], 2)
    await _tournament(club, forum, people[:4], f"{SHORT} rounds=1")
    await club.play_all(people, lambda: "Кубок" in results(forum)[-1].text)
    club.time_shift += 31 * 86400
    await club.until(lambda: "Сезон окончен" in last(forum).text, 700)


async def _lobbies(club, forum, people):
    await club.match(forum, people[:3], f"{SHORT} clock=off rated=off", topic=REMATCH)
    await club.say(people[1], people[1].dm, "/settings")
    await club.tap(people[1], last(people[1].dm), "Русский")
    await club.tap(people[0], await club.play_out(forum, people), "Ещё раз")
    await club.lobby(forum, [people[5], people[-1]], "durak at=20:00", topic=LATER)
    await club.lobby(forum, people[5:8], "durak at=21:00 clock=off", topic=ROLL_CALL)
    await club.say(people[5], forum, "/deal", topic=ROLL_CALL)


async def _seats(club, forum, people):
    """One substitute has sat down, another is asking to, and the person on the clock is called absent."""
    board = await _substitute(club, forum, people, topic=SEATS)
    await club.say(people[2], forum, "/leave", topic=SEATS)
    await club.tap(people[5], board, "Занять место")
    await club.tap(people[0], board, "Пустить")
    await club.wait(600)
    table = table_at(club, forum, SEATS)
    voter = next(each for each in people[:2] if table.people[each.id] != table.on_clock)
    await club.tap(voter, board, "Игрока нет")


async def _stopped(club, forum, people):
    await club.match(forum, people[:3], "holdem limit=fixed clock=off rated=on", topic=CARRIED)
    await play_at(club, forum, people, CARRIED, lambda table: table.standings.under_way)
    await club.say(people[0], forum, "/pause", topic=CARRIED)
    await club.say(people[0], forum, "/resume", topic=CARRIED)
    for person in people[:2]:
        await club.say(person, forum, "/stop", topic=CARRIED)


async def _hold_by_proxy(session):
    for _ in range(2):
        table = session.table
        await session.move_by_proxy(table.seats[table.on_clock].person, str(table.moves))


def _way_to(table, wanted):
    """The moves of the first random play that leads to a rare state."""
    minds, decks = ["random"] * len(table.seats), decks_from(bytes.fromhex(table.secret))
    for seed in range(100_000):
        moves = []
        for seat, move, state in play_on(table.game, table.state, decks, minds, Random(seed)):
            moves.append((seat, move))
            if wanted(state):
                return moves
    raise AssertionError("no play leads there")


async def steer(session, wanted):
    async with session.locked() as table:
        for seat, move in _way_to(table, wanted):
            await session.committer.move(seat, move, "person")


def _has_every_habit(state):
    public = state.public
    habits = [each for career in public.careers for each in (career.preflop, career.postflop)]
    counted = all(any(getattr(each, name) for each in habits) for name in ("all_ins", "least_bets", "raises"))
    return counted and all(public.stacks)


def _is_late_in_durak(table):
    public = table.state.public
    last_bout = public.last_bout
    return public.gone_out and last_bout.is_taken and last_bout.passed and public.bout.attacks


async def _matches(club, forum, people):
    def is_mid_trick(table):
        public = table.state.public
        return public.results and public.tricks and public.plays

    for topic, terms, seats, until in (
        (DURAK, "durak transfer=on throw=neighbours", 4, _is_late_in_durak),
        (BELKA, "belka aces=held spas=31", 4, is_mid_trick),
        (GEORGIAN, "georgian", 4, is_mid_trick),
        (ROTATING, "rotating", 3, is_mid_trick),
    ):
        await club.match(forum, people[:seats], f"{terms} clock=off", topic=topic)
        await play_at(club, forum, people, topic, until)
    await club.match(forum, people[:3], "holdem limit=no hands=50 clock=off", topic=BOLD)
    await steer(session_at(club, forum, BOLD), _has_every_habit)
    await club.match(forum, people[:3], "doubt announce=auto clock=off", topic=PROXY)
    await club.match(forum, people[5:9], "belka clock=off", topic=SWEPT)
    await club.match(forum, people[5:7], "durak clock=off", topic=BESIDE)
    await club.match(forum, people[7:9], "durak clock=off", topic=BESIDE)


async def _tournament_under_way(club, forum, people):
    """Three tables, so that they are quiet. One round has been played, and somebody sits the next out."""
    entrants = people[:-1]
    await _tournament(club, forum, entrants, f"{SHORT} rounds=3 clock=8h", topic=CUP)
    await club.say(entrants[-1], forum, "/leave", topic=CUP)

    def heats():
        return [table for table in club.tables(forum) if table.slot]

    while not heats() or heats()[0].slot.round == 1:
        awaited = [table.seats[table.on_clock].person for table in heats() if table.on_clock is not None]
        for person in (each for each in entrants if each.id in awaited):
            await club.move(person)
        await club.wait(2)


@story(refusals=True)
async def write(club, path):
    forum, people, rest = await cast(club)
    path.with_suffix("").mkdir()
    await _settings(club, forum, people)
    await _every_game(club, forum, people, path.with_suffix(""))
    for step in (_past, _lobbies, _seats, _stopped, _matches, _tournament_under_way):
        await step(club, forum, people)
    for words in ("/history", "/tables", "/stats season", "/settings", "/tournament", "/tabels"):
        await club.say(club.admin, forum, words)
    await full_writer.fill(club, *rest)
    # These last only a moment: a held move, and a голая whose result has yet to be posted.
    await _hold_by_proxy(session_at(club, forum, PROXY))
    await steer(
        session_at(club, forum, SWEPT), lambda state: any(each.golaya for each in state.public.results)
    )
    await full_writer.save(club, path)


if __name__ == "__main__":
    file = Path(__file__).parent / sys.argv[1]
    sys.exit(
        f"{file.name} exists, and a saved database is never rewritten" if file.exists() else write(path=file)
    )
