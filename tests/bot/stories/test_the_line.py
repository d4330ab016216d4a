"""The line to Telegram: quiet polls, slow calls, and a button that it will not take."""

import asyncio
from itertools import count, pairwise
from random import Random

import pytest

from bot.base.tasks import now
from bot.playground.wire import Silence
from tests.bot.stories.club import offered, posts, story
from tests.bot.stories.words import button
from tests.simulation.fingers import YOUR_TURN

CLOCK = 30
LOCAL_TABLE = {
    "telegram_api_url": "http://127.0.0.1:8081",
    "webapp_url": "http://localhost:8080/table",
    "http_port": 8080,
}
FIRST_PERSON = 5_000_000_001
UPLOADS = ("sendPhoto", "editMessageMedia")


async def lateness_of_clock(club, person):
    """Nobody taps while their clock runs out."""
    await club.until(lambda: club.on_turn([person]))
    session = club.sessions.of(person.id)[0]
    due, moves = now() + CLOCK - session.turn_seconds, session.table.moves
    await club.until(lambda: session.table.moves > moves)
    return now() - due


@pytest.mark.parametrize(("clocks", "latest"), [(1, 1.3), (2, 2.2)])
@pytest.mark.parametrize("seed", range(8))
@story(computer_delay_seconds=0)
async def test_clocks_keep_time_while_polls_are_quiet(club, clocks, latest, seed):
    rng = Random(seed)
    _, (idler, *people) = await club.gather(1 + clocks)
    for person in people:
        await club.lobby(person.dm, [person], f"durak clock={CLOCK}")

    async def play(person):
        await club.wait(rng.uniform(0, 4))
        club.telegram.say(person, person.dm, "/deal")
        return await lateness_of_clock(club, person)

    async def shift_the_polls():
        await club.wait(rng.uniform(10, 15))
        club.telegram.say(idler, idler.dm, "/help")

    *lateness, _ = await asyncio.gather(*map(play, people), shift_the_polls())
    assert all(-0.2 < late < latest for late in lateness)


@story()
async def test_a_clock_still_waits_for_proof_that_the_line_works(club):
    _, (anya,) = await club.gather(1)
    await club.match(anya.dm, [anya], f"durak clock={CLOCK}")
    await club.turn([anya])
    session = club.sessions.of(anya.id)[0]
    moves = session.table.moves
    await club.wait(CLOCK - session.turn_seconds - 6)
    club.telegram.mischief = lambda method, params: Silence() if method == "getUpdates" else None
    await club.wait(100)
    assert session.table.moves == moves


@story()
async def test_a_stop_does_not_sit_through_a_poll_that_the_server_has_stretched(club):
    anya = club.telegram.add_person("Аня")
    club.telegram.say(anya, anya.dm, "/help")
    await club.wait(0.5)
    began = now()
    await club.stop()
    assert now() - began < 1.5 and not club.telegram.updates.waiting()


def slow_down(club, seconds_for):
    real = club.telegram.call

    async def slowly(token, method, params):
        await asyncio.sleep(seconds_for(method))
        return await real(token, method, params)

    club.telegram.call = slowly


async def last_gaps(club, group, people, calls):
    """Between the calls to a group that always has something waiting: a picture, and then a text."""
    shown = []
    club.telegram.watchers.append(lambda message: message.chat is group and shown.append(now()))
    await club.match(group, people, "durak clock=off")
    shown.clear()
    while len(shown) < calls:
        club.telegram.say(people[0], group, "/table")
        club.telegram.say(people[1], group, "/help")
        await club.wait(4)
    return [later - earlier for earlier, later in pairwise(shown[-21:])]


def is_at_full_pace(gaps):
    return sum(gaps) / len(gaps) < 3.35


@story()
async def test_one_slow_upload_in_ten_slows_nothing(club, caplog):
    uploads = count(1)
    slow_down(club, lambda method: 1.2 * (method in UPLOADS and next(uploads) % 10 == 0))
    assert is_at_full_pace(await last_gaps(club, *await club.gather(2), calls=200))
    assert "held back" not in caplog.text


@story()
async def test_uploads_that_are_always_slower_than_texts_slow_nothing(club):
    slow_down(club, lambda method: 2.5 * (method in UPLOADS))
    assert is_at_full_pace(await last_gaps(club, *await club.gather(2), calls=60))


@story()
async def test_our_own_drawing_is_not_taken_for_a_wait_of_telegrams(club):
    draw, pictures = club._render, count()

    async def slowly(picture):
        await asyncio.sleep(1.9 * (next(pictures) % 8 < 3))
        return await draw(picture)

    club._render = slowly
    await club.restart()
    assert is_at_full_pace(await last_gaps(club, *await club.gather(2), calls=100))


@story(group_gap_seconds=1)
async def test_slow_calls_in_a_row_slow_their_chat_and_the_log_says_so(club, caplog):
    group, (anya,) = await club.gather(1)
    for _ in range(3):
        await club.say(anya, anya.dm, "/help")
    shown = []
    club.telegram.watchers.append(lambda message: shown.append(now()))
    slow_down(club, lambda method: 3 * (method == "sendMessage" and len(shown) < 2))
    for words in ("/help", "/stats", "/history", "/tables"):
        club.telegram.say(anya, group, words)
    await club.wait(15)
    assert shown[2] - shown[1] > 1.2 and shown[3] - shown[2] > 1.2
    assert caplog.text.count(f"chat {group.id}: calls are held back") == 1


@story(refusals=True, **LOCAL_TABLE)
async def test_hands_go_without_a_live_button_that_telegram_refuses(club, caplog):
    club.telegram.takes_loopback_apps = False
    group, people = await club.gather(2)
    await club.match(group, people, "durak")
    hand = club.hand(await club.turn(people))
    assert YOUR_TURN in hand.text and hand.photo and not offered(hand, button("button-live"))
    await club.play_out(group, people)
    assert len(club.telegram.refusals) <= len(people) and caplog.text.count("WEBAPP_URL") == 1


@story(refusals=True, owner_id=FIRST_PERSON, **LOCAL_TABLE)
async def test_the_owner_is_told_of_a_refused_live_button(club):
    club.telegram.takes_loopback_apps = False
    group, (owner, *people) = await club.gather(3)
    await club.match(group, people, "durak")
    (told,) = [message.text for message in posts(owner.dm) if "WEBAPP_URL" in message.text]
    assert "Only HTTPS" in told
