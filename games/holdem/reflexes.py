"""Habits so fixed that a player's cards have no say in them, and how soon to believe in one."""

from math import exp, log
from typing import NamedTuple

from games.holdem.table import Career, Habits

KEPT_TO = 0.96  # How often someone with a reflex acts on it.

# For betting unopposed: how many players always do, and how often the others do.
ALWAYS_BETS, USUAL_BETS = 0.04, 0.5
USUAL_LEADS = 0.35  # How often the others bet when first to speak.
ANOTHER = 0.4  # The share of those with one reflex who have a given other.
USUAL_LEAST = 0.35  # The share of the others' bets that are the least allowed.

# For going all-in or else giving up: how many players do, and the rates of theirs and of the others'.
SHOVES = 0.02
ALL_INS, CALLS = (0.92, 0.07), (0.08, 0.4)


class Reflexes(NamedTuple):
    """The chance of each."""

    stabs: float  # Bets whenever checked to.
    leads: float  # Bets whenever first to speak.
    least: float  # Their unopposed bets are the least allowed.
    shoves: float  # All-in or fold.
    lurks: float  # Checks whenever first to speak.


def reflexes_of(career: Career, habits: Habits) -> Reflexes:
    unopposed = habits.stabs + habits.leads
    sameness = _evidence(habits.least_bets, unopposed, KEPT_TO, USUAL_LEAST)
    # A bet that is always the same speaks for a reflex, but a reflex may bet any amount.
    support = log((1 + exp(min(sameness, 30))) / 2)
    stabs = _belief(ALWAYS_BETS, _always(habits.stabs, habits.checked_to, support))
    # Whoever has one such reflex is likely to have another for speaking first.
    share = ALWAYS_BETS + stabs * ANOTHER
    leads = _belief(share, _always(habits.leads, habits.firsts, support))
    lurks = _belief(share, _evidence(habits.leads, habits.firsts, 1 - KEPT_TO, USUAL_LEADS))
    return Reflexes(
        stabs=stabs,
        leads=leads,
        lurks=lurks * (1 - leads),
        least=_belief(ALWAYS_BETS, sameness),
        shoves=_belief(SHOVES, _shoving(career.preflop) + _shoving(career.postflop)),
    )


def _always(bets: int, chances: int, support: float) -> float:
    # The sizes of bets made elsewhere may hint at it, but only these chances can show it.
    return _evidence(bets, chances, KEPT_TO, USUAL_BETS) + min(support, bets)


def _shoving(habits: Habits) -> float:
    calls = habits.faced - habits.folds - habits.raises
    return _evidence(habits.all_ins, habits.bets, *ALL_INS) + calls * log(CALLS[0] / CALLS[1])


def _evidence(times: int, chances: int, rate: float, usual: float) -> float:
    """The logarithm of how much better the rate explains what was seen than the usual one does."""
    return times * log(rate / usual) + (chances - times) * log((1 - rate) / (1 - usual))


def _belief(share: float, evidence: float) -> float:
    odds = share / (1 - share) * exp(min(evidence, 30))
    return odds / (1 + odds)
