"""What a rival is likely to do with a hand of some grade, given how they have played so far."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import exp, log, sqrt, tanh
from typing import NamedTuple

from games.holdem.betting import PREFLOP, Action
from games.holdem.strength import TOP_GRADE
from games.holdem.table import Career, Habits


class Style(NamedTuple):
    """How often a player departs from what the cards and the pot odds say."""

    bluffs: float  # Bets a hand that is not worth a bet.
    traps: float  # Does not bet one that is.
    sticks: float  # Calls with a hand that is not worth a call.
    yields: float  # Folds one that is.
    waits: float  # Not a rate: by how much a hand must be better than usual for them to bet it.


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

USUAL_SIZE = 0.75

# People change gear, so however long the match, its moves count for no more than this many.
_MEMORY = 24


def style_of(career: Career, street: int) -> Style:
    return _style(career.preflop if street == PREFLOP else career.postflop)


@lru_cache(maxsize=1024)
def _style(habits: Habits) -> Style:
    """The characters' styles, each weighed by how well it explains the habits."""
    trust = _MEMORY / max(habits.moves, _MEMORY)

    def fit(rate: float, times: int, chances: int) -> float:
        return times * log(rate) + (chances - times) * log(1 - rate)

    weights = {
        style: share
        * exp(trust * (fit(bets, habits.bets, habits.moves) + fit(folds, habits.folds, habits.faced)))
        for share, bets, folds, style in _CHARACTERS.values()
    }
    total = sum(weights.values())
    traits = zip(*([weight * trait for trait in style] for style, weight in weights.items()), strict=True)
    return Style(*(sum(trait) / total for trait in traits))


def size_of(bet: Action) -> float:
    """In pots. Past a few, one huge bet says no more than another."""
    return min((bet.total - bet.price) / (bet.pot + bet.owed), 4)


@dataclass(frozen=True)
class Spot:
    """What a player has to go on, besides their cards."""

    street: int
    rivals: int
    odds: float  # The share of showdowns that a call must win; 0 with nothing to call.
    pressure: float  # How much the others' bets say for their hands.
    size: float = USUAL_SIZE  # Of their own bet, if they make one, in pots.


def pressure_on(seat: int, street: int, actions: Iterable[Action]) -> float:
    """A bet says more the larger and the more recent it is, and little before the flop."""
    total = 0.0
    for action in actions:
        if action.verb == "bet" and action.seat != seat:
            weight = 0.2 if action.street != street else 0.28 if street == PREFLOP else 0.8
            total += weight * sqrt(size_of(action))
    return total


class Leaning(NamedTuple):
    """The chances of each kind of move. To stay is to check or to call."""

    fold: float
    stay: float
    bet: float


def leanings(style: Style, spot: Spot, grades: Iterable[int]) -> Sequence[Leaning]:
    early, raising = spot.street == PREFLOP, bool(spot.odds and spot.pressure)
    power, even = spot.rivals**0.75 * (1 + spot.pressure), 1 / (spot.rivals + 1)
    # Starting hands run close together, so there a small difference decides.
    blur = 0.05 if early else 0.11
    # Betting more than the pot takes a better hand, and so does raising.
    daring = raising + max(spot.size - 1, 0) * 2 / 3
    to_bet = even + (0.11 + 0.05 * daring + style.waits) * (0.45 if early else 1)
    to_call = min(spot.odds, 1.15 * even) + 0.02
    # Few will dare that with nothing, unless they do so all the time.
    bluffs = style.bluffs ** (1 + 0.7 * daring)
    found = []
    for grade in grades:
        chance = (grade / TOP_GRADE) ** power
        worth_a_bet = (1 + tanh((chance - to_bet) / blur)) / 2
        bet = worth_a_bet * (1 - style.traps) + (1 - worth_a_bet) * bluffs
        worth_a_call = (1 + tanh((chance - to_call) / blur)) / 2
        calls = worth_a_call * (1 - style.yields) + (1 - worth_a_call) * style.sticks if spot.odds else 1
        found.append(Leaning((1 - bet) * (1 - calls), (1 - bet) * calls, bet))
    return found
