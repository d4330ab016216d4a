"""The search plays by the rules, imagines only deals that can be, and finds what there is to find."""

from collections import Counter
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from games.catalog import GAMES
from games.engine.selfplay import play_on
from games.engine.shuffle import decks_from
from games.raspisnoy import GEORGIAN
from games.raspisnoy.position import position_in
from games.search import deals, endings, moves, sense
from games.search.knowledge import present, size_of
from games.search.values import Trials
from games.search.weights import BIT
from games.tricks.pairs import pair_of, points
from tests.games.raspisnoy.positions import DECKS, after, on_clock
from tests.games.search.tables import EVERY_TABLE, PAIR_TABLES, steps


def worlds(position, count):
    Trials(position, Random(1), 2000)
    for _ in range(count):
        deals.next_world(position)
        yield tuple(position.world[: position.terms.seats + 1])


@EVERY_TABLE
def test_the_bits_allow_and_take_what_the_rules_do(table):
    for step in steps(table):
        position, legal = step.position, step.player.legal(step.view)
        terms, now = position.terms, present(position)
        if (
            "aces=held" not in table
        ):  # Imagined players do not know that rule; the seat's own choice obeys it.
            assert moves.legal(terms, now) == sum(set(legal.values()))
        assert now.turn == step.seat
        moves.make(terms, now, legal[step.move])
        if not now.place and step.move.startswith("play"):
            assert now.winner == step.after.public.last_trick.winner


@EVERY_TABLE
def test_the_true_deal_is_always_possible_and_every_imagined_one_fits(table):
    for number, step in enumerate(steps(table)):
        position = step.position
        holders = range(position.terms.seats + 1)
        for seat in holders[:-1]:
            assert not step.hand(seat) & ~position.possible[seat]
            assert not step.cards(seat) or size_of(position, seat) == len(step.cards(seat))
        for world in worlds(position, 5) if number % 23 == 0 else ():
            assert sum(world) == present(position).out
            assert [hand.bit_count() for hand in world] == [size_of(position, each) for each in holders]
            assert not any(hand & ~possible for hand, possible in zip(world, position.possible, strict=False))
            assert not step.cards(step.seat) or world[step.seat] == step.hand(step.seat)


@EVERY_TABLE
def test_a_seed_repeats_a_move_and_the_least_effort_still_gives_a_legal_one(table):
    for step in steps(table)[::13]:
        move = step.game.minds["strong"].move
        assert move(step.view, Random(1), 0.01) == move(step.view, Random(1), 0.01)
        assert move(step.view, Random(1), 1e-9) in step.player.legal(step.view)


def test_the_largest_hands_fit():
    for seats, deck in ((2, "54"), (10, "54")):
        game = GAMES["raspisnoy"]
        match = game.rules.start(game.setup(seats, 0, {"deck": deck}), DECKS)
        house = match.public.house
        largest = max(house.schedule, key=lambda deal: deal.size)
        match = game.rules._next_deal(replace(match.public, house=replace(house, schedule=(largest,))), DECKS)
        while (seat := game.rules.turn(match.public).seat) is not None:
            match = game.play(
                match, seat, game.minds["strong"].move(match.view(seat), Random(1), 0.002), DECKS
            )
        assert sum(match.public.results[0].taken) == 54 // seats


def test_a_high_bid_suggests_a_strong_hand():
    start = GEORGIAN.rules.start(GEORGIAN.setup(4, 3, {}), DECKS)

    def mean_strength(bid):
        position = position_in(on_clock(after(start, f"bid {bid}")))
        return (
            sum(moves.strength_of(position.terms, world[0]) for world in worlds(position, 400)) / 400 / 1024
        )

    assert mean_strength(3) > mean_strength(1) + 0.7


def test_a_deal_comes_about_as_often_as_it_explains_the_play():
    """With few cards left every deal can be counted."""
    positions = (
        step.position for step in steps("khval 4 target=6", "simple") if len(step.cards(step.seat)) == 2
    )
    compared = 0
    for position in (each for each in positions if present(each).place == 1):
        seen = Counter(worlds(position, 1500))
        surprises = {
            world: sum(
                deals._surprise(position, *each, 9999)
                for each in enumerate(world)
                if each[0] != position.seat
            )
            for world in seen
        }
        weights = {world: 2 ** (-surprise / BIT) for world, surprise in surprises.items()}
        assert sum(abs(seen[world] / 1500 - weights[world] / sum(weights.values())) for world in seen) < 0.3
        compared += max(weights.values()) > 4 * min(weights.values())
        if compared == 2:
            return
    pytest.fail("no play told anything")


def test_logarithms_are_close():
    assert all(
        abs(sense.logarithm(round(2 ** (step / 4))) - step * BIT / 4) <= 2.5 for step in range(24, 124)
    )


@pytest.mark.parametrize("table", PAIR_TABLES[:3])
def test_an_ending_with_open_cards_is_exact(table):
    game = GAMES[table.split()[0]]

    @cache
    def best_points(state, pair, deal):
        """By trying everything under the real rules."""
        seat = game.rules.turn(state.public).seat
        found = []
        for card in game.rules.legal_cards(state.view(seat)):
            later = game.play(state, seat, f"play {card}", decks_from(b"next"))
            is_over = len(later.public.results) > deal
            last = later.public.last_trick
            gained = points(last.cards) if is_over and pair_of(last.winner) == pair else 0
            found.append(state.public.taken(pair) + gained if is_over else best_points(later, pair, deal))
        return max(found) if pair_of(seat) == pair else min(found)

    late = [step for step in steps(table, "simple") if len(step.cards(step.seat)) == 3]
    for step in late[::2]:
        position, pair = step.position, pair_of(step.seat)
        now = present(position)
        now.hands[:4] = map(step.hand, range(4))
        endings.play_exactly(position, position.past)
        assert now.taken[pair] + now.taken[pair + 2] == best_points(
            step.before, pair, len(step.before.public.results)
        )
    assert len(late) > 3


@pytest.mark.parametrize("name", ["khval", "belka"])
def test_a_strong_pair_beats_a_random_one(name):
    game, rng, decks = GAMES[name], Random(1), decks_from(b"strong")
    state = game.rules.start(game.setup(4, 0, {"target": "6"}), decks)
    *_, (_, _, end) = play_on(game, state, decks, ("strong", "random") * 2, rng, 0.02)
    assert game.rules.standings(end).leaders == (0, 2)
