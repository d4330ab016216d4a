"""What a rival of some style is likely to do with a hand of some grade."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import sqrt, tanh
from typing import NamedTuple

from games.holdem.betting import PREFLOP, Action
from games.holdem.reflexes import KEPT_TO
from games.holdem.strength import TOP_GRADE
from games.holdem.styles import Style

USUAL_SIZE, ALL_IN_SIZE = 0.75, 1000  # In pots.
_NEGLIGIBLE = 0.05  # A chance of a reflex.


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
    follows: bool = False  # Someone has moved before them on this street.


def habitual_size(style: Style, spot: Spot) -> float:
    """The bet to expect, in pots."""
    if style.reflexes.shoves > 0.5:
        return ALL_IN_SIZE
    return 0 if style.reflexes.least > 0.5 and not spot.odds else USUAL_SIZE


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
    grades, reflexes = list(grades), style.reflexes
    found = _by_judgement(style, spot, grades)
    if not spot.odds and (always := reflexes.stabs if spot.follows else reflexes.leads) > _NEGLIGIBLE:
        found = [_blend(leaning, Leaning(0, 1 - KEPT_TO, KEPT_TO), always) for leaning in found]
    if not spot.odds and not spot.follows and reflexes.lurks > _NEGLIGIBLE:
        found = [_blend(leaning, Leaning(0, KEPT_TO, 1 - KEPT_TO), reflexes.lurks) for leaning in found]
    if reflexes.shoves > _NEGLIGIBLE:
        shoving = (_all_in_or_fold(style, spot, grade) for grade in grades)
        found = [_blend(*both, reflexes.shoves) for both in zip(found, shoving, strict=True)]
    return found


def _blend(usual: Leaning, other: Leaning, share: float) -> Leaning:
    return Leaning(*(one + share * (another - one) for one, another in zip(usual, other, strict=True)))


def _all_in_or_fold(style: Style, spot: Spot, grade: int) -> Leaning:
    """They go with their best hands, as many as they have been seen to, and now and then with any."""
    spread = 0.24 if spot.street == PREFLOP else 0.7  # From the worst hands' chance to the best hands'.
    bar = 0.5 + spread * (0.5 - style.appetite)
    is_good = (1 + tanh((grade / TOP_GRADE - bar) / (spread / 8))) / 2
    goes = 0.85 * is_good + 0.15 * style.appetite
    return Leaning(1 - goes, 0, goes) if spot.odds else Leaning(0, 1 - goes, goes)


def _by_judgement(style: Style, spot: Spot, grades: Iterable[int]) -> list[Leaning]:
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
