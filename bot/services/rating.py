"""How a match moves the ratings of the people in it."""

from collections import Counter
from collections.abc import Sequence
from functools import cache, partial
from math import lcm
from statistics import fmean

from openskill.models import PlackettLuce, PlackettLuceRating

from bot.store.results import Side, Skill
from games.engine.state import put

_MODEL = PlackettLuce()
UNKNOWN = Skill(_MODEL.mu, _MODEL.sigma)
# Until it rests on so many matches a rating is provisional.
SETTLED_MATCHES = 5


def rating_of(mu: float) -> int:
    """The friendly number: everyone starts at 1000."""
    return round(1000 + 20 * (mu - UNKNOWN.mu))


def rate_sides(sides: Sequence[Side], evens_ties: bool = True) -> dict[int, Skill]:
    """By seat. Each side has a person on it. A computer partner counts as a player of whom nothing is known.

    A deserter is rated as if their side had come last, which a partner who stayed does not share.
    Release 0.1 left ties to the model, so its matches are worked out again without `evens_ties`.
    """
    last = max(side.place for side in sides) + 1
    ranks = tuple(last if _has_deserted(side) else side.place for side in sides)
    after = cache(partial(_after, sides, evens_ties))
    return {
        contender.seat: after(put(ranks, at, last) if contender.deserted else ranks)[at][index]
        for at, side in enumerate(sides)
        for index, contender in enumerate(side.contenders)
        if not contender.is_computer
    }


def _has_deserted(side: Side) -> bool:
    return all(each.deserted for each in side.contenders if not each.is_computer)


def _after(sides: Sequence[Side], evens_ties: bool, ranks: Sequence[int]) -> list[list[Skill]]:
    def teams() -> list[list[PlackettLuceRating]]:
        return [[_MODEL.rating(*each.skill or UNKNOWN) for each in side.contenders] for side in sides]

    orders = _tie_breaks(ranks) if evens_ties else [[float(rank) for rank in ranks]]
    # For each side, its team as it comes out of each order.
    outcomes = zip(*(_MODEL.rate(teams(), ranks=order) for order in orders), strict=True)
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
