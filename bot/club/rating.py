"""How a match moves the ratings of the people in it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from copy import deepcopy
from math import lcm
from statistics import fmean

from openskill.models import PlackettLuce, PlackettLuceRating

from bot.store.results import Contender, Side, Skill
from bot.tables.outcome import has_deserted
from bot.tables.table import Sitter

_MODEL = PlackettLuce()
UNKNOWN = Skill(_MODEL.mu, _MODEL.sigma)
# Until it rests on so many matches a rating is provisional.
SETTLED_MATCHES = 5


def rating_of(mu: float) -> int:
    """The friendly number: everyone starts at 1000."""
    return round(1000 + 20 * (mu - UNKNOWN.mu))


def rate(
    sides: Sequence[Sequence[Sitter]],
    places: Sequence[int],
    skills: Mapping[int, Skill],
    *,
    evens_ties: bool = True,
) -> dict[int, Skill]:
    """Each side has a person on it. A computer partner counts as a player of whom nothing is known.

    A deserter is rated as if their side had come last, which a partner who stayed does not share.
    Release 0.1 left ties to the model, so its matches are worked out again without `evens_ties`.
    """
    last = max(places) + 1
    ranks = [last if has_deserted(side) else place for side, place in zip(sides, places, strict=True)]
    rated = {}
    for at, side in enumerate(sides):
        for index, sitter in enumerate(side):
            if sitter.person:
                own_ranks = [*ranks[:at], last if sitter.deserted else ranks[at], *ranks[at + 1 :]]
                rated[sitter.person] = _after(sides, own_ranks, skills, evens_ties)[at][index]
    return rated


def _after(
    sides: Sequence[Sequence[Sitter]], ranks: Sequence[int], skills: Mapping[int, Skill], evens_ties: bool
) -> list[list[Skill]]:
    teams = [[_MODEL.rating(*skills.get(sitter.person or 0, UNKNOWN)) for sitter in side] for side in sides]
    orders = _tie_breaks(ranks) if evens_ties else [[float(rank) for rank in ranks]]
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


def rate_sides(sides: Sequence[Side], evens_ties: bool = True) -> dict[int, Skill]:
    """As `rate`, by seat."""
    contenders = [each for side in sides for each in side.contenders]
    sitters = [list(map(_as_sitter, side.contenders)) for side in sides]
    skills = {each.seat + 1: each.skill for each in contenders if each.skill}
    rated = rate(sitters, [side.place for side in sides], skills, evens_ties=evens_ties)
    return {number - 1: skill for number, skill in rated.items()}


def _as_sitter(contender: Contender) -> Sitter:
    return (
        Sitter(computer=1) if contender.is_computer else Sitter(contender.seat + 1, left=contender.deserted)
    )
