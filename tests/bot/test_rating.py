"""Ratings, against the Plackett-Luce update worked out here from its formula (Weng and Lin, 2011)."""

from itertools import pairwise
from math import exp, sqrt

import pytest

from bot.services.rating import UNKNOWN, rate_sides, rating_of
from bot.store.results import Contender, Side, Skill
from bot.tables.occupants import Occupant

ANYA, BORIS, VERA, GLEB = (Occupant(person) for person in (1, 2, 3, 4))
ROBOT = Occupant(computer=1)


def gain(own, own_side, other_side, won):
    """For two sides. A side's strength is the sum of its means, and its doubt the sum of their variances."""

    def variance(skill):
        return skill.sigma**2 + (25 / 300) ** 2

    scale = sqrt(sum(map(variance, (*own_side, *other_side))) + 2 * (25 / 6) ** 2)
    lead = sum(skill.mu for skill in own_side) - sum(skill.mu for skill in other_side)
    return variance(own) / scale * (won - 1 / (1 + exp(-lead / scale)))


def rate(sides, places, skills):
    """By person, whose id stands for a seat's number."""

    def contender(occupant):
        return Contender(
            occupant.person, bool(occupant.computer), occupant.deserted, skills.get(occupant.person)
        )

    return rate_sides(
        [Side(place, tuple(map(contender, side))) for side, place in zip(sides, places, strict=True)]
    )


def shown(sides, places, skills=None):
    return {person: rating_of(skill.mu) for person, skill in rate(sides, places, skills or {}).items()}


def test_two_newcomers():
    assert round(20 * gain(UNKNOWN, [UNKNOWN], [UNKNOWN], won=True)) == 53
    assert shown([[ANYA], [BORIS]], [1, 2]) == {1: 1053, 2: 947}
    assert shown([[ANYA], [BORIS]], [1, 1]) == {1: 1000, 2: 1000}


def test_pairs_with_a_computer_partner():
    skills = {1: Skill(31, 3), 2: Skill(22, 5), 3: Skill(27, 2)}
    after = rate([[ANYA, ROBOT], [BORIS, VERA]], [2, 1], skills)
    first, second = [skills[1], UNKNOWN], [skills[2], skills[3]]
    assert after[1].mu == pytest.approx(31 + gain(skills[1], first, second, won=False))
    assert after[2].mu == pytest.approx(22 + gain(skills[2], second, first, won=True))
    assert set(after) == {1, 2, 3}


@pytest.mark.parametrize(
    ("conduct", "last"),
    [
        ({"left": True}, True),
        ({"own_moves": 5, "missed_moves": 3}, True),
        ({"own_moves": 6, "missed_moves": 3}, False),
    ],
)
def test_whoever_left_or_missed_over_a_third_of_their_moves_is_rated_last(conduct, last):
    sides = [[Occupant(1, **conduct)], [BORIS], [VERA]]
    assert shown(sides, [1, 2, 3]) == shown([[ANYA], [BORIS], [VERA]], [3, 1, 2] if last else [1, 2, 3])


def test_a_deserters_partner_keeps_the_win():
    after = shown([[Occupant(1, left=True), VERA], [BORIS, GLEB]], [1, 2])
    assert after[1] == after[2] == after[4] < 1000 < after[3]


@pytest.mark.parametrize("places", [(1, 1, 3, 4, 5, 6), (1, 2, 2, 2, 5, 5, 7), (1, 1, 1, 4), (1, 2, 3, 3)])
def test_among_equals_a_better_place_gains_more_and_a_shared_one_the_same(places):
    after = shown([[Occupant(person)] for person in range(1, len(places) + 1)], places)
    for person, (place, below) in enumerate(pairwise(places), 1):
        assert after[person] == after[person + 1] if place == below else after[person] > after[person + 1]
