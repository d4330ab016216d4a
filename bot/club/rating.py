"""How a match moves the ratings of the people in it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from copy import deepcopy
from math import lcm
from statistics import fmean

from openskill.models import PlackettLuce, PlackettLuceRating

from bot.store.ledger import Skill
from bot.tables.outcome import has_deserted
from bot.tables.table import Sitter

_MODEL = PlackettLuce()
UNKNOWN = Skill(_MODEL.mu, _MODEL.sigma)


def rating_of(mu: float) -> int:
    """The friendly number: everyone starts at 1000."""
    return round(1000 + 20 * (mu - UNKNOWN.mu))


def rate(
    sides: Sequence[Sequence[Sitter]], places: Sequence[int], skills: Mapping[int, Skill]
) -> dict[int, Skill]:
    """Each side has a person on it. A computer partner counts as a player of whom nothing is known.

    A deserter is rated as if their side had come last, which a partner who stayed does not share.
    """
    last = max(places) + 1
    ranks = [last if has_deserted(side) else place for side, place in zip(sides, places, strict=True)]
    rated = {}
    for at, side in enumerate(sides):
        for index, sitter in enumerate(side):
            if sitter.person:
                own_ranks = [*ranks[:at], last if sitter.deserted else ranks[at], *ranks[at + 1 :]]
                rated[sitter.person] = _after(sides, own_ranks, skills)[at][index]
    return rated


def _after(
    sides: Sequence[Sequence[Sitter]], ranks: Sequence[int], skills: Mapping[int, Skill]
) -> list[list[Skill]]:
    teams = [[_MODEL.rating(*skills.get(sitter.person or 0, UNKNOWN)) for sitter in side] for side in sides]
    orders = _tie_breaks(ranks)
    # For each side, its team as it comes out of each order.
    outcomes = zip(*(_MODEL.rate(deepcopy(teams), ranks=order) for order in orders), strict=True)
    return [[_mean(player) for player in zip(*side, strict=True)] for side in outcomes]


def _tie_breaks(ranks: Sequence[int]) -> list[list[float]]:
    """Orders with no tie, in which each tied side takes each of the tie's places equally often.

    The model's own way with ties gives two who share first place less than it gives the third.
    """
    sizes = Counter(ranks)
    ahead = {rank: sum(other < rank for other in ranks) for rank in sizes}
    return [
        [float(ahead[rank] + (ranks[:at].count(rank) + turn) % sizes[rank]) for at, rank in enumerate(ranks)]
        for turn in range(lcm(*sizes.values()))
    ]


def _mean(outcomes: Sequence[PlackettLuceRating]) -> Skill:
    return Skill(fmean(each.mu for each in outcomes), fmean(each.sigma for each in outcomes))
