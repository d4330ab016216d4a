"""What players type to the bot in mid-match."""

import logging

import pytest

from tests.bot.stories.club import labels, offered, posts, story
from tests.bot.stories.words import button, says
from tests.simulation.fingers import game_buttons

REMARK = "<b>ну</b> & /stop 👉 t.me/x"
SHOWN = "<b>ну</\u2060b> & /\u2060stop t.\u2060me/\u2060x"


async def talkers(club, game="durak clock=off"):
    """Gives the group, a player who has agreed to talk, and the one on turn."""
    group, people = await club.gather(2)
    await club.match(group, people, game)
    mover = await club.turn(people)
    (talker,) = (each for each in people if each is not mover)
    assert says(await club.say(talker, talker.dm, REMARK), "talk-question")
    await club.tap(talker, posts(talker.dm)[-1], button("button-say-it"))
    return group, talker, mover


@story()
async def test_a_remark_stays_text_costs_no_call_and_is_kept_nowhere(club, caplog):
    caplog.set_level(logging.DEBUG)
    group, talker, mover = await talkers(club)
    calls = club.telegram.calls.copy()
    assert not await club.say(talker, talker.dm, "ходи уже")
    assert (club.telegram.calls - calls).keys() <= {"getUpdates"}
    await club.move(mover, wait=7)
    assert SHOWN in club.hand(mover).text and "ходи уже" in club.hand(mover).text
    elsewhere = [caplog.text, *club.disk.sql.iterdump(), *(each.text for each in posts(group))]
    assert not any("ходи уже" in text for text in elsewhere)
    await club.wait(20)
    await club.say(mover, mover.dm, "/hand")
    assert "ходи уже" not in club.hand(mover).text


@story()
async def test_of_two_questions_each_is_about_its_own_remark(club):
    group, people = await club.gather(2)
    await club.match(group, people, "durak clock=off")
    mover = await club.turn(people)
    (talker,) = (each for each in people if each is not mover)
    await club.say(talker, talker.dm, "привет")
    first = posts(talker.dm)[-1]
    await club.say(talker, talker.dm, "ходи уже")
    await club.tap(talker, first, button("button-say-it"))
    await club.move(mover, wait=7)
    assert "привет" in club.hand(mover).text and "ходи уже" not in club.hand(mover).text


@pytest.mark.parametrize("why", ["muted", "forgotten"])
@story()
async def test_a_remark_is_not_shown_once_muted_or_once_its_author_is_forgotten(club, why):
    _, talker, mover = await talkers(club)
    if why == "muted":
        await club.say(mover, mover.dm, "/settings")
        await club.tap(mover, posts(mover.dm)[-1], button("button-hears-talk"))
    else:
        await club.press(talker, posts(talker.dm)[-1], f"f:{talker.id}")
    assert await club.say(mover, mover.dm, "/hand") and SHOWN not in club.hand(mover).text


@story()
async def test_what_is_not_said_gets_its_reason(club):
    _, talker, _ = await talkers(club)
    card = next(iter(game_buttons(club.hand(talker)).values())).text
    for text, key in (("я" * 81, "talk-too-long"), (card, "talk-is-a-move"), ("Счёт", "did-you-mean")):
        assert says(await club.say(talker, talker.dm, text), key)
    for _ in range(3):
        club.telegram.say(talker, talker.dm, "ау")
    assert says(await club.say(talker, talker.dm, "ау"), "too-fast")


@story()
async def test_a_number_on_ones_turn_offers_that_bet(club):
    group, _, mover = await talkers(club, "holdem clock=off")
    await club.say(mover, mover.dm, "137")
    assert club.table(group).moves == 0 and offered(club.hand(mover), "137"), labels(club.hand(mover))
    await club.tap(mover, club.hand(mover), "137")
    assert club.rows("SELECT move FROM moves WHERE number = 1")[0][0].endswith("bet 137")


@story()
async def test_a_move_typed_with_another_sum_or_with_none_is_not_said_aloud(club):
    _, _, mover = await talkers(club, "holdem clock=off")
    for text in ("колл", "Рейз 100", "рейз до 100"):
        assert says(await club.say(mover, mover.dm, text), "talk-is-a-move")
    assert says(await club.say(mover, mover.dm, "рейз будет, жди"), "talk-question")
