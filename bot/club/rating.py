"""How a match moves the ratings of the people in it."""

from collections.abc import Mapping, Sequence

from openskill.models import PlackettLuce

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
    rated = _MODEL.rate(teams, ranks=[float(rank) for rank in ranks])
    return [[Skill(player.mu, player.sigma) for player in team] for team in rated]
