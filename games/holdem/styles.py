"""A rival's style, from how they have played so far in the match."""

from functools import lru_cache
from math import exp, log
from statistics import fmean
from typing import NamedTuple

from games.holdem.betting import PREFLOP
from games.holdem.reflexes import Reflexes, reflexes_of
from games.holdem.table import Career, Habits


class Style(NamedTuple):
    """How often a player departs from what the cards and the pot odds say."""

    bluffs: float  # Bets a hand that is not worth a bet.
    traps: float  # Does not bet one that is.
    sticks: float  # Calls with a hand that is not worth a call.
    yields: float  # Folds one that is.
    waits: float  # Not a rate: by how much a hand must be better than usual for them to bet it.
    reflexes: Reflexes = Reflexes(0, 0, 0, 0, 0)
    appetite: float = 0  # The share of their hands that they bet.


class _Character(NamedTuple):
    share: float  # Of all players.
    bets: float  # Of their moves.
    folds: float  # Of their moves with something to call.
    style: Style


_CHARACTERS = {
    "sound": _Character(0.48, 0.32, 0.33, Style(0.12, 0.20, 0.05, 0.0, 0.0)),
    "patient": _Character(0.18, 0.09, 0.25, Style(0.01, 0.65, 0.08, 0.0, 0.12)),
    "loose": _Character(0.09, 0.22, 0.12, Style(0.08, 0.30, 0.30, 0.0, 0.03)),
    "tight": _Character(0.08, 0.15, 0.60, Style(0.02, 0.35, 0.01, 0.10, 0.08)),
    "pushy": _Character(0.08, 0.55, 0.25, Style(0.42, 0.10, 0.15, 0.0, 0.0)),
    "wild": _Character(0.05, 0.88, 0.02, Style(0.95, 0.02, 0.95, 0.0, 0.0)),
    "always calls": _Character(0.03, 0.02, 0.02, Style(0.001, 0.92, 0.95, 0.0, 0.15)),
    "away": _Character(0.01, 0.01, 0.97, Style(0.001, 0.90, 0.01, 0.85, 0.15)),
}

# People change gear, so however long the match, its moves count for no more than this many.
_MEMORY = 24


def style_of(career: Career, street: int) -> Style:
    return _style(career, street == PREFLOP)


@lru_cache(maxsize=1024)
def _style(career: Career, early: bool) -> Style:
    """The characters' styles, each weighed by how well it explains what the reflexes do not."""
    habits = career.preflop if early else career.postflop
    reflexes, trust = reflexes_of(career, habits), _MEMORY / max(habits.moves, _MEMORY)
    moves, bets = _considered(habits, reflexes)

    def fit(rate: float, times: float, chances: float) -> float:
        return trust * (times * log(rate) + (chances - times) * log(1 - rate))

    weights = {
        each.style: each.share
        * exp(fit(each.bets, bets, moves) + fit(each.folds, habits.folds, habits.faced))
        for each in _CHARACTERS.values()
    }

    def mean(trait: str) -> float:
        return fmean([getattr(style, trait) for style in weights], list(weights.values()))

    appetite = (habits.bets + 0.6) / (habits.moves + 2)
    return Style(
        mean("bluffs"), mean("traps"), mean("sticks"), mean("yields"), mean("waits"), reflexes, appetite
    )


def _considered(habits: Habits, reflexes: Reflexes) -> tuple[float, float]:
    """The moves and the bets that were no reflex."""
    moves = (
        habits.moves - reflexes.stabs * habits.checked_to - (reflexes.leads + reflexes.lurks) * habits.firsts
    )
    return moves, habits.bets - reflexes.stabs * habits.stabs - (
        reflexes.leads + reflexes.lurks
    ) * habits.leads
