"""Moves that are made unasked: those with no choice, pre-moves, and computers' throw-ins."""

from dataclasses import replace

import pytest

from bot.base.tasks import now
from tests.bot.stories.club import find, labels, offered, story
from tests.bot.stories.test_durak import made, seated
from tests.bot.stories.words import button, says
from tests.bot.web.test_two_windows import move, opened, shown_in
from tests.simulation.fingers import YOUR_TURN, premove_buttons
from tests.simulation.pages import LIVE

PASS_AHEAD, CHECK_OR_FOLD = button("durak-pass-ahead"), button("holdem-check-or-fold")


def watch(club, person):
    """Gives a list that gathers every text shown to them from now on."""
    texts = []
    club.telegram.watchers.append(lambda message: message.chat is person.dm and texts.append(message.text))
    return texts


def moves(club):
    return club.rows("SELECT substr(move, 3), made_by FROM moves WHERE number ORDER BY number")


async def in_order(club, command, count):
    """The people of a new match, from the one on turn."""
    group, people = await club.gather(count)
    board = await club.match(group, people, command)
    table = club.table(group)
    return board, sorted(people, key=lambda each: (table.people[each.id] - table.on_clock) % count)


@story()
async def test_against_computers_a_pass_with_nothing_to_throw_in_plays_itself(club):
    _, (anya,) = await seated(club, ("6s 9d Td", "7s 8c Jc"), people=1)
    assert not premove_buttons(club.hand(anya))
    await club.tap(anya, club.hand(anya), "6", wait=0.5)
    texts = watch(club, anya)
    await club.until(lambda: len(made(club)) == 3, 5)
    assert made(club)[2] == "0 pass by forced"
    assert not [text for text in texts if YOUR_TURN in text or says(text, "status-forced")]


@story()
async def test_so_it_does_where_one_is_only_among_those_waited_for(club):
    hands = ("9d Td", "Jc Qc", "6s Ad", "7s Kc")
    group, (anya,) = await seated(club, hands, people=1)
    texts = watch(club, anya)

    def led_by_computer(table):
        bout = replace(table.public.bout, attacker=2, defender=3)
        return replace(table, state=replace(table.state, public=replace(table.public, bout=bout)), moves=91)

    await club.sessions.of(group.id)[0].change(led_by_computer)
    await club.until(lambda: "0 pass by forced" in made(club), 7)
    assert not [text for text in texts if YOUR_TURN in text]


@pytest.mark.parametrize(("hand", "people"), [("6s 7d", 1), ("6s 9d", 2)], ids=["a choice", "a person"])
@story()
async def test_otherwise_it_is_asked_for_and_toasts_its_own_word(club, hand, people):
    _, (anya, *_) = await seated(club, (hand, "7s 8c Jc"), ["0 attack 6s", "1 beat 6s 7s"], people=people)
    await club.wait(10)
    assert club.on_turn([anya]) and not made(club)
    assert says(
        (await club.tap(anya, club.hand(anya), button("durak-button-done"))).text, "durak-said", move="done"
    )


@story(refusals=True)
async def test_a_standing_pass_lasts_and_is_played_during_anothers_turn(club):
    hands = ("6s 9d Kd", "7s 8c Jc Qc", "Td Ad 9c")
    _, (anya, boris, vera) = await seated(club, hands, ["0 attack 6s"])
    rows = [len(row) for row in club.hand(vera).buttons]
    await club.tap(vera, club.hand(vera), PASS_AHEAD)
    assert [len(row) for row in club.hand(vera).buttons] == rows
    await club.restart()
    texts = watch(club, vera)
    await club.tap(boris, club.hand(boris), "7", wait=0.7)
    assert len(made(club)) == 1
    await club.wait(0.6)
    assert made(club)[1:] == ["2 pass by person"] and not [text for text in texts if YOUR_TURN in text]
    await club.tap(anya, club.hand(anya), button("durak-button-done"))
    assert find(club.hand(vera), PASS_AHEAD).style == "primary"


@story()
async def test_a_standing_pass_asks_when_there_is_something_to_throw_in(club):
    _, (anya, boris) = await seated(club, ("6s 7d", "7s 8c Jc"), ["0 attack 6s"])
    await club.tap(anya, club.hand(anya), PASS_AHEAD)
    await club.tap(boris, club.hand(boris), "7")
    assert club.on_turn([anya]) and len(made(club)) == 1


@story(refusals=True, **LIVE)
async def test_check_or_fold_is_private_survives_a_restart_and_is_ones_own_move(club):
    board, (first, second, third) = await in_order(club, "holdem", 3)
    page = await opened(club, third)
    await club.wait()
    before = shown_in(board.chat), shown_in(first.dm), len(page.heard)
    choice = find(club.hand(second), CHECK_OR_FOLD).data
    assert says((await club.press(second, club.hand(second), choice)).text, "premove-chosen")
    assert says((await club.press(second, club.hand(second), choice)).text, "premove-already-chosen")
    assert (shown_in(board.chat), shown_in(first.dm), len(page.heard)) == before
    await club.restart()
    page, texts = await opened(club, third), watch(club, second)
    await club.tap(first, club.hand(first), button("holdem-raise"), wait=0.5)
    assert len(moves(club)) == 1 and page.frame["clock"]["seat"] == club.table(board.chat).people[second.id]
    await club.wait(1)
    assert moves(club)[1] == ("fold", "person") and not [text for text in texts if YOUR_TURN in text]


@pytest.mark.parametrize("then", ["a call", "a raise", "taken back", "taken back in the beat"])
@story()
async def test_a_call_is_for_that_much_only(club, then):
    _, (first, second, _) = await in_order(club, "holdem clock=30", 3)
    await club.tap(second, club.hand(second), button("holdem-call"))
    take_back = find(club.hand(second), button("holdem-call")).data
    if then == "taken back":
        await club.press(second, club.hand(second), take_back)
    await club.tap(
        first, club.hand(first), button("holdem-raise" if then == "a raise" else "holdem-call"), wait=0
    )
    if then == "taken back in the beat":
        await club.press(second, club.hand(second), take_back, wait=0)
    began = now()
    await club.until(lambda: len(moves(club)) == 2)
    assert moves(club)[1] == (("call", "person") if then == "a call" else ("fold", "clock"))
    assert now() - began < 1.2 if then == "a call" else now() - began > 29.5


@pytest.mark.parametrize("game", ["khval", "belka"])
@story(**LIVE)
async def test_a_card_is_picked_ahead_on_the_page_and_the_chat_can_put_it_back(club, game):
    board, (first, second, third, _) = await in_order(club, game, 4)
    await club.move(first)
    page = await opened(club, third)
    card = next(card for card in page.frame["hand"]["cards"] if "ahead" in card)
    pick = {"choice": card["ahead"], "stamp": page.frame["hand"]["ahead_stamp"]}
    await page.act(pick)
    assert [each["card"] for each in page.frame["hand"]["cards"] if each.get("picked")] == [card["card"]]
    page.close()
    await club.wait()
    await club.tap(third, club.hand(third), button("button-take-back"))
    assert not offered(club.hand(third), button("button-take-back"))
    assert (await (await opened(club, third)).act(pick))["ok"]
    await club.move(second, wait=2)
    assert moves(club)[2] == (f"play {card['card']}", "person")
    assert not any(each.premove for each in club.table(board.chat).seats)


@pytest.mark.parametrize("waited_for", ["the defender", "an attacker"])
@story()
async def test_a_computer_throws_in_during_a_persons_turn_after_their_moment(club, waited_for):
    _, (anya, boris) = await seated(
        club, ("6s 9d", "7s 8c Jc", "7c Ad" if "att" in waited_for else "6c Ad"), people=2
    )
    await club.tap(anya, club.hand(anya), "6", wait=0)
    if waited_for == "an attacker":
        await club.wait(2)
        await club.tap(boris, club.hand(boris), "7", wait=0)
    began, count = now(), len(made(club))
    await club.until(lambda: len(made(club)) > count, 10)
    assert made(club)[-1].startswith("2 attack") and now() - began > 3.8


@story(**LIVE)
async def test_a_bet_needs_four_rows_and_no_move_comes_where_a_premove_was(club):
    _, (first, second, _) = await in_order(club, "holdem advice=on", 3)
    waiting = club.hand(second).buttons[::-1]
    (row,) = (at for at, row in enumerate(waiting) if premove_buttons(club.hand(second))[0] in row)
    asked = club.hand(first).buttons[::-1]
    assert len(asked) == 4 and max(map(len, asked)) <= 5, labels(club.hand(first))
    assert not [key for key in asked[row] if key.data.split(":")[3].startswith(("fold", "call", "bet"))]
    assert offered(club.hand(first), button("holdem-ranking-button"))


@story(**LIVE)
async def test_a_turn_that_is_played_on_the_page_ends_in_the_chat_too(club):
    _, (first, *_) = await in_order(club, "khval", 4)
    await move(club, await opened(club, first))
    await club.wait()
    assert not club.on_turn([first])


@story()
async def test_a_turn_that_is_resumed_with_a_second_left_is_reminded(club):
    board, (first, second, *_) = await in_order(club, "khval clock=40", 4)
    session = club.sessions.of(board.chat.id)[0]
    await club.until(lambda: session.turn_seconds > 38.8)
    await club.say(second, board.chat, "/pause")
    old = club.hand(first).id
    club.telegram.say(second, board.chat, "/resume")
    await club.until(lambda: club.hand(first).id != old and says(club.hand(first).text, "status-hurry"), 5)
    assert session.state.time_left == 1 and not moves(club)


async def waiting_together(club, clock):
    hands = ("6s 9d", "7s 8s 9s", "Tc Td", "Jc Jd")
    group, people = await seated(club, hands, ["0 attack 6s"], f"clock={clock}")
    await club.tap(people[1], club.hand(people[1]), "7", wait=0)
    return group, people


@pytest.mark.parametrize("halt", ["a pause", "a restart"])
@story(refusals=True)
async def test_clocks_that_run_together_still_do_after(club, halt):
    group, people = await waiting_together(club, 40)
    await club.wait(25)
    if halt == "a pause":
        await club.say(people[1], group, "/pause")
        await club.wait(100)
        await club.say(people[1], group, "/resume")
    else:
        await club.restart()
    await club.until(lambda: len(made(club)) == 4, 18 if halt == "a pause" else 45)
    assert made(club)[1:] == [f"{seat} pass by clock" for seat in (0, 2, 3)]


@story(refusals=True)
async def test_a_restart_keeps_what_long_clocks_have_spent_together(club, long_polls):
    _, people = await waiting_together(club, 3600)
    await club.wait(2400)
    await club.tap(people[0], club.hand(people[0]), button("durak-button-done"))
    await club.restart()
    await club.wait(1100)
    assert len(made(club)) == 2
    await club.until(lambda: len(made(club)) == 4, 200)


@story(refusals=True)
async def test_a_pre_move_whose_tap_comes_again_after_a_kill_is_not_chosen_again(club):
    _, (mover, waiting) = await in_order(club, "holdem clock=off", 2)
    await club.tap(waiting, club.hand(waiting), CHECK_OR_FOLD)
    await club.tap(mover, club.hand(mover), button("holdem-fold"))
    await club.kill()
    club.telegram.repeat_update(2)
    before = club.rows("SELECT snapshot FROM tables"), moves(club)
    await club.restart()
    assert (club.rows("SELECT snapshot FROM tables"), moves(club)) == before
