"""The hand in a DM: how it looks, how its owner can have it, and that it stays in sight."""

import pytest

from bot.playground.wire import ServerError
from games.catalog import GAMES
from games.engine.picture import SeatPicture
from tests.bot.stories.club import find, offered, posts, results, story
from tests.bot.stories.words import button, says
from tests.simulation.fingers import YOUR_TURN, game_buttons


async def solo(club, command, language="ru"):
    person = club.telegram.add_person("Аня", language=language)
    await club.say(person, person.dm, f"/new {command}")
    await club.say(person, person.dm, "/deal")
    return person


async def choose(club, person, *settings):
    await club.say(person, person.dm, "/settings")
    page = posts(person.dm)[-1]
    for key in settings:
        await club.tap(person, page, button(key))
    await club.tap(person, page, button("button-close"))


@pytest.mark.parametrize("game", GAMES)
@story()
async def test_a_solo_hand_is_a_picture_over_four_lines_with_no_clock(club, game):
    person = await solo(club, game)
    assert club.table(person.dm).terms.clock is None
    for _ in range(4 if game == "doubt" else 8):
        await club.turn([person])
        hand = club.hand(person)
        assert hand.photo and len(hand.text.partition("\n🎓")[0].splitlines()) <= 4
        await club.move(person)


@story()
async def test_a_solo_game_has_a_clock_if_one_is_asked_for(club):
    person = await solo(club, "khval clock=60")
    assert club.table(person.dm).terms.clock == 60


@story(refusals=True)
async def test_settings_change_one_persons_hand_at_once_and_are_kept(club):
    group, people = await club.gather(2)
    await club.match(group, people, "holdem clock=off")
    await choose(club, people[0], "button-text")
    assert [bool(club.hand(each).photo) for each in people] == [False, True]
    await club.restart()
    await choose(club, people[0], "button-large-cards", "button-four-colours", "button-pictures")
    assert club.hand(people[0]).photo
    assert isinstance(club.picture, SeatPicture) and club.picture.large and club.picture.four_colours


@story()
async def test_with_confirming_on_a_move_waits_for_a_yes(club):
    group, people = await club.gather(2)
    await club.match(group, people, "holdem clock=off")
    mover = await club.turn(people)
    await choose(club, mover, "button-confirm-moves")
    fold = game_buttons(club.hand(mover))["fold"]
    for _twice in range(2):
        await club.press(mover, club.hand(mover), fold.data)
    assert club.table(group).moves == 0 and fold.text in club.hand(mover).text
    yes = find(club.hand(mover), button("button-confirm-move"))
    await club.tap(mover, club.hand(mover), button("button-cancel-move"))
    assert not offered(club.hand(mover), button("button-cancel-move"))
    await club.press(mover, club.hand(mover), yes.data)
    assert club.table(group).moves == 0, "a yes that was withdrawn asks again"
    await club.tap(mover, club.hand(mover), button("button-confirm-move"))
    assert club.table(group).moves == 1


@story(refusals=True)
async def test_when_photos_fail_the_hand_is_text_and_play_goes_on(club):
    club.telegram.mischief = lambda method, params: (
        ServerError() if method in ("sendPhoto", "editMessageMedia") else None
    )
    person = await solo(club, "khval")
    await club.turn([person])
    before = club.table(person.dm).moves
    assert not club.hand(person).photo
    await club.move(person)
    assert club.table(person.dm).moves > before


@pytest.mark.parametrize("choice", ["fold", "check"])
@story()
async def test_a_double_tap_makes_one_move(club, choice):
    """Heads-up, the big blind who folds to a raise or checks is at once on the clock again."""
    group, people = await club.gather(2)
    await club.match(group, people, "holdem limit=fixed clock=off")
    opener = await club.turn(people)
    shown = game_buttons(club.hand(opener))
    raising = next(each for name, each in shown.items() if name.startswith("bet"))
    await club.press(opener, club.hand(opener), (raising if choice == "fold" else shown["call"]).data)
    blind = await club.turn(people)
    await club.press(blind, club.hand(blind), game_buttons(club.hand(blind))[choice].data, wait=0.15)
    again = game_buttons(club.hand(blind))[choice].data
    assert club.on_turn(people) is blind and ":d2:" in again
    tap = await club.press(blind, club.hand(blind), again, wait=1)
    assert says(tap.text, "too-soon") and club.table(group).moves == 2
    await club.press(blind, club.hand(blind), again)
    assert club.table(group).moves == 3


@pytest.mark.parametrize("key", ["button-rules", "button-score"])
@story()
async def test_what_is_asked_for_on_ones_turn_does_not_bury_the_hand(club, key):
    person = await solo(club, "russian")
    await club.turn([person])
    await club.tap(person, club.hand(person), button(key))
    assert posts(person.dm)[-1] is club.hand(person) and YOUR_TURN in club.hand(person).text


@story()
async def test_a_score_sheet_does_not_outlive_its_match(club):
    person = await solo(club, "russian")
    await club.play([person], lambda: club.table(person.dm).moves > 20)
    await club.say(person, person.dm, "/score")
    assert any(each.text.startswith("📋") for each in posts(person.dm))
    await club.play_out(person.dm, [person])
    assert not any(each.text.startswith("📋") for each in posts(person.dm))


@story()
async def test_the_last_showdown_is_shown_before_the_result(club):
    person = await solo(club, "holdem hands=5 stack=200")
    seen = []
    club.telegram.watchers.append(lambda message: seen.append((message.text, club.picture)))
    await club.play_out(person.dm, [person])
    (last_text, last_picture), (result_text, _) = seen[-2:]
    assert says(last_text, "ending-finished") and isinstance(last_picture, SeatPicture)
    assert result_text == results(person.dm)[-1].text


@pytest.mark.parametrize("clock", [10, 60])
@story()
async def test_a_reminder_or_a_time_out_brings_a_cleared_chat_a_fresh_hand(club, clock):
    group, people = await club.gather(4)
    await club.match(group, people, f"khval clock={clock}")
    mover = await club.turn(people)
    club.telegram.clear_chat(mover)
    assert not club.hand(mover)
    hand = await club.until(lambda: club.hand(mover), clock + 1)
    assert says(hand.text, "status-hurry", time="15 с") if clock == 60 else says(hand.text, "you-missed")


@story()
async def test_a_held_lay_stops_asking_and_its_cancelling_is_told(club):
    group, people = await club.gather(3)
    await club.match(group, people, "doubt clock=off")
    await club.move(await club.turn(people))
    holder = await club.turn(people)
    await club.move(holder)
    hand = club.hand(holder)
    assert club.table(group).held and YOUR_TURN not in hand.text and says(hand.text, "move-held")
    assert not any(choice.startswith("as:") for choice in game_buttons(hand))
    doubter = next(each for each in people if each is not holder and "doubt" in game_buttons(club.hand(each)))
    await club.press(doubter, club.hand(doubter), game_buttons(club.hand(doubter))["doubt"].data)
    assert says(club.hand(holder).text, "held-move-cancelled")
