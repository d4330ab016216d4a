"""Taps in quick succession in the chat: each is carried out in order, or refused in words."""

from dataclasses import replace

import pytest

from games.durak.table import Attack, Bout
from tests.bot.stories.club import story
from tests.simulation.fingers import game_buttons

ATTACKER = ("7c", "7d", "8c", "Jc", "Qc", "Kc")
DEFENDER = ("9c", "9d", "Tc", "8d", "6h", "Ah")


async def bout(club, *attacks, clock="off"):
    """Gives a group, an attacker and a defender, with spades as trumps and those cards led."""
    group, people = await club.gather(2)
    await club.match(group, people, f"durak clock={clock}")
    (session,) = club.sessions.of(group.id)

    def arranged(table):
        hands = (tuple(card for card in ATTACKER if card not in attacks), DEFENDER)
        led = Bout(0, 1, 5, tuple(Attack(0, card) for card in attacks))
        public = replace(
            table.public, bottom="6s", bout=led, counts=tuple(map(len, hands)), known=((), ()), stock=2
        )
        return replace(table, state=replace(table.state, public=public, private=hands, hidden=("7s", "6s")))

    await session.change(arranged)
    await club.wait()
    return group, *sorted(people, key=lambda each: session.table.people[each.id])


def screen(club, person):
    """Gives what taps the buttons that they see now, however the hand is redrawn later."""
    shown = game_buttons(club.hand(person))
    return lambda choice, wait=0.15: club.press(person, club.hand(person), shown[choice].data, wait)


def moves(club):
    return [move[2:] for (move,) in club.rows("SELECT move FROM moves WHERE number ORDER BY number")]


@pytest.mark.parametrize("is_redrawn", [False, True])
@story()
async def test_two_cards_of_a_rank_are_both_led(club, is_redrawn):
    _, attacker, _ = await bout(club)
    tap = screen(club, attacker)
    await tap("attack 7c")
    await (screen(club, attacker) if is_redrawn else tap)("attack 7d")
    assert moves(club) == ["attack 7c", "attack 7d"]


@story()
async def test_the_second_card_counts_though_the_first_is_already_beaten(club):
    _, attacker, defender = await bout(club)
    tap = screen(club, attacker)
    await tap("attack 7c", wait=3)
    await screen(club, defender)("with 9c")
    await tap("attack 7d")
    assert moves(club) == ["attack 7c", "beat 7c 9c", "attack 7d"]


@story()
async def test_two_cards_are_beaten_from_one_screen(club):
    _, _, defender = await bout(club, "7c", "7d")
    tap = screen(club, defender)
    await tap("with 9c")
    await tap("with 9d")
    assert moves(club) == ["beat 7c 9c", "beat 7d 9d"]


@story()
async def test_a_card_and_a_pass_are_made_from_one_screen(club):
    _, attacker, defender = await bout(club, "7c")
    await screen(club, defender)("take", wait=5)
    tap = screen(club, attacker)
    await tap("attack 7d")
    await tap("pass")
    assert moves(club) == ["take", "attack 7d", "pass"]


@pytest.mark.parametrize("choice", ["with 9d", "take"])
@story()
async def test_an_old_screen_does_not_answer_a_card_that_it_never_showed(club, choice):
    _, attacker, defender = await bout(club, "7c")
    tap = screen(club, defender)
    await tap("with 9c", wait=3)
    await screen(club, attacker)("attack 7d")
    assert (await tap(choice)).text
    assert moves(club) == ["beat 7c 9c", "attack 7d"]


@story()
async def test_a_tap_that_comes_twice_makes_one_move_and_is_told_so(club):
    _, attacker, _ = await bout(club)
    tap = screen(club, attacker)
    await tap("attack 7c")
    assert "уже сходили" in (await tap("attack 7c")).text
    assert moves(club) == ["attack 7c"]


@story()
async def test_a_screen_does_not_outlast_its_bout(club):
    _, attacker, defender = await bout(club)
    tap = screen(club, attacker)
    await tap("attack 7c", wait=3)
    await screen(club, defender)("take", wait=5)
    await screen(club, attacker)("pass")
    assert "заход закончен" in (await tap("attack Kc")).text
    assert len(moves(club)) == 3


@story()
async def test_a_screen_does_not_outlast_a_move_by_the_clock(club):
    _, attacker, _ = await bout(club, clock=30)
    tap = screen(club, attacker)
    await club.until(lambda: moves(club))
    other = "attack 7d" if moves(club) == ["attack 7c"] else "attack 7c"
    assert "время вышло" in (await tap(other)).text
    assert len(moves(club)) == 1


@story()
async def test_another_move_straight_after_ones_own_is_no_double_tap(club):
    """Heads-up, the big blind who checks is at once on the clock again."""
    group, people = await club.gather(2)
    await club.match(group, people, "holdem limit=fixed clock=off")
    await screen(club, await club.turn(people))("call", wait=7)
    blind = await club.turn(people)
    await screen(club, blind)("check")
    bet = next(choice for choice in game_buttons(club.hand(blind)) if choice.startswith("bet"))
    await screen(club, blind)(bet)
    assert moves(club) == ["call", "check", bet]
