"""Seating, points and the tie-break."""

from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from bot.tables.tournament import Entrant, Heat, Tournament, champions, places, scores, seat_round
from games.catalog import GAMES


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_everyone_gets_one_seat_at_tables_of_about_one_size(game):
    for count in range(2, 41):
        tables = seat_round(game, {}, range(count), [], Random(count))
        sizes = [sum(each is not None for each in table) for table in tables]
        assert sorted(each for table in tables for each in table if each is not None) == list(range(count))
        assert all(len(table) in game.seats for table in tables)
        assert max(sizes) - min(sizes) <= 1 and min(sizes) >= 2


@pytest.mark.parametrize("count", [4, 8, 14, 40])
def test_nobody_has_a_partner_twice_in_three_rounds(count):
    tables, rng = [], Random(count)
    for _ in range(3):
        tables += seat_round(GAMES["khval"], {}, range(count), tables, rng)
    pairs = Counter(frozenset(table[side::2]) for table in tables for side in (0, 1))
    assert max(pairs.values()) == 1


def test_sixteen_meet_nobody_twice_in_three_rounds():
    tables, rng = [], Random(5)
    for _ in range(3):
        tables += seat_round(GAMES["georgian"], {}, range(16), tables, rng)
    assert max(Counter(pair for table in tables for pair in combinations(sorted(table), 2)).values()) == 1


def played(*rounds):
    """Each round is its tables, and each table the points of its entrants."""
    heats = tuple(
        tuple(Heat("", tuple(table), tuple(table.values())) for table in tables) for tables in rounds
    )
    entrants = tuple(Entrant(number + 1) for number in range(6))
    return Tournament("", "holdem", {}, len(rounds), 1, 0, entrants, heats, "finished")


def test_level_points_go_to_first_places_and_then_to_the_opposition():
    tournament = played(
        [{0: 100, 1: 50, 2: 0}, {3: 100, 4: 50, 5: 0}],
        [{1: 50, 3: 0, 5: 100}, {0: 0, 2: 50, 4: 100}],
    )
    assert [(points, firsts, opposition / 10**6) for points, firsts, opposition in scores(tournament)] == [
        (100, 1, 37.5),
        (100, 0, 37.5),
        (50, 0, 50),
        (100, 1, 62.5),
        (150, 1, 50),
        (100, 1, 62.5),
    ]
    assert places(tournament) == (4, 5, 6, 2, 1, 2)
    assert champions(tournament) == [4]


def test_a_true_tie_shares_the_cup_unless_nothing_was_played():
    tournament = played([{0: 100, 1: 0}, {2: 100, 3: 67, 4: 33, 5: 0}])
    assert champions(tournament) == [0, 2]
    called_off = Heat("", (0, 1, 2), (50, 50, 50), is_counted=False)
    deserted = Heat("", (3, 4, 5), (0, 0, 0))
    assert champions(replace(tournament, rounds=((called_off, deserted),))) == []


@pytest.mark.parametrize("options", [{"teams": "on"}, {"deck": "24"}, {"teams": "on", "deck": "24"}])
def test_tables_are_of_sizes_that_the_options_allow(options):
    game = GAMES["durak"]
    for count in range(2, 41):
        tables = seat_round(game, options, range(count), [], Random(count))
        assert {len(table) for table in tables} <= set(game.seat_counts(options))
    assert len(seat_round(game, options, range(count), tables, Random(1))) == len(tables)
