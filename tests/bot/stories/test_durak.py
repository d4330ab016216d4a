"""A game in which everyone may act at once."""

from dataclasses import replace

import pytest

from bot.base.tasks import now
from tests.bot.stories.club import find, story
from tests.bot.stories.words import button, says
from tests.games.durak.positions import position

SIX = ("6s 9d", "7s 8s 9s", "6c Td", "6d Jd", "7c Qd", "7d Kd")


async def seated(club, hands, moves=(), terms="", people=None):
    """Seat 0 is to lead, or the moves have been made."""
    group, people = await club.gather(people or len(hands))
    await club.lobby(group, people, f"durak {terms}")
    for _ in hands[len(people) :]:
        await club.say(people[0], group, "/addbot simple")
    await club.say(people[0], group, "/deal")
    state = position(*hands, moves=moves)
    await club.sessions.of(group.id)[0].change(
        lambda table: replace(table, state=state, moves=90, decisions=())
    )
    for person in people:
        club.telegram.say(person, person.dm, "/hand")
    await club.wait(2)
    return group, people


def tap(club, person, label):
    return club.telegram.tap(person, club.hand(person), find(club.hand(person), label).data)


def made(club):
    return [f"{move} by {by}" for move, by in club.rows("SELECT move, made_by FROM moves WHERE number > 90")]


@pytest.mark.parametrize(
    ("typed", "transfer"),
    [
        ("дурак", "off"),
        ("переводной", "on"),
        ("сыграем в переводного дурака", "on"),
        ("дурак подкидной", "off"),
    ],
)
@story()
async def test_its_forms_go_by_their_names(club, typed, transfer):
    group, people = await club.gather(1)
    await club.say(people[0], group, f"/new {typed}")
    assert (club.table(group).game_id, club.table(group).terms.options["transfer"]) == ("durak", transfer)


@story()
async def test_six_people_finish_a_game_with_transfers_inside_telegrams_limits(club):
    group, people = await club.gather(6)
    await club.match(group, people, "переводной")
    result = await club.play_out(group, people)
    assert says(result.text, "durak-is") or says(result.text, "result-draw")
    assert not club.rows("SELECT 1 FROM moves WHERE made_by = 'clock'")


@story()
async def test_five_throw_ins_at_once_stop_at_the_limit_and_the_late_are_told_why(club):
    hands = ("6s 6h", *SIX[1:])
    group, people = await seated(club, hands, ["0 attack 6s", "1 beat 6s 7s"])
    taps = [
        tap(club, people[seat], label) for seat, label in ((0, "6"), (2, "6"), (3, "6"), (4, "7"), (5, "7"))
    ]
    await club.wait(1)
    assert len(club.table(group).public.bout.attacks) == 3
    assert [says(each.text, "durak-bout-is-full", count=3) for each in taps] == [False] * 2 + [True] * 3


@story()
async def test_a_throw_in_stays_good_through_others_moves_but_not_into_the_next_bout(club):
    _, people = await seated(club, ("6s 9d", "7s 8s 9s", "6c Td", "6d Jd"), ["0 attack 6s"])
    in_time, late = (find(club.hand(person), "6").data for person in people[2:])
    await club.tap(people[1], club.hand(people[1]), button("durak-button-take"), wait=2)
    await club.press(people[2], club.hand(people[2]), in_time, wait=2)
    for person in (people[0], *people[2:]):
        await club.tap(person, club.hand(person), button("durak-button-pass"), wait=2)
    assert says((await club.press(people[3], club.hand(people[3]), late)).text, "durak-too-late")
    assert made(club)[:2] == ["1 take by person", "2 attack 6c by person"] and len(made(club)) == 5


@story()
async def test_the_attackers_clocks_run_together(club):
    _, people = await seated(club, SIX, ["0 attack 6s"], "clock=40")
    await club.tap(people[1], club.hand(people[1]), "7", wait=2)
    began = now()
    assert [bool(club.on_turn([each])) for each in people] == [True, False, True, True, True, True]
    await club.until(lambda: len(made(club)) == 6)
    assert 37 < now() - began < 50
    assert made(club)[1:] == [f"{seat} pass by clock" for seat in (0, 2, 3, 4, 5)]


@pytest.mark.parametrize("computers_hand", ["6c Td", "Tc Td"])
@story()
async def test_a_computer_gives_people_a_moment_whatever_it_holds(club, computers_hand):
    _, people = await seated(club, ("6s 9d", "7s 8s 9s", computers_hand), ["0 attack 6s"], people=2)
    state = club.sessions.of(people[0].id)[0].table.state
    led_by_computer = replace(state.public, bout=replace(state.public.bout, attacker=2))
    await club.sessions.of(people[0].id)[0].change(
        lambda table: replace(table, state=replace(state, public=led_by_computer))
    )
    await club.tap(people[1], club.hand(people[1]), "7", wait=0)
    began = now()
    await club.until(lambda: len(made(club)) == 2)
    assert now() - began == pytest.approx(4, abs=0.2)


@pytest.mark.parametrize(("answer", "wins"), [("7s", 0), ("7d 8d", 1)], ids=["a draw", "a loss"])
@story()
async def test_an_escape_is_a_win_and_a_draw_is_nobodys(club, answer, wins):
    group, people = await seated(club, ("6s", answer))
    await club.play_out(group, people)
    assert club.rows("SELECT total(wins), total(games) FROM tallies WHERE day = 0") == [(wins, 2)]
    board = await club.say(people[0], group, "/stats дурак")
    assert says(board, "feat-durak") == says(board, "stats-record", names="Борис", count=1) == bool(wins)
    has_medal = {line.partition(":")[0].lstrip("🏅 "): "🏅" in line for line in board.splitlines()}
    assert not wins or (has_medal["Не остались в дураках"] and not has_medal["В дураках"])
