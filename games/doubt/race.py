"""What a hand is worth: the chance of going out by its best plan before any other seat does."""

from functools import cache
from math import prod

from games.doubt.plans import Plan, plans, ranks_ahead
from games.doubt.rules import Public
from games.doubt.trail import at_least
from games.doubt.watchers import Watchers
from games.engine.cards import Cards

# A rival needs about PACE * cards ** EASING turns to go out. STEADINESS is how closely it keeps to that.
PACE, EASING, STEADINESS = 1.55, 0.75, 3.0
SETBACK = 0.9  # The share of its chances that a caught bluff costs a plan.
COUNTABLE = 0.85  # The rest of the copies that a seat lacks will be in the pile, where nobody counts them.
LONGEST = 13  # Turns in a plan.


class Race:
    """The race as one seat sees it from a table, for any hand that it may have on its next turn."""

    def __init__(self, table: Public, seat: int, watchers: Watchers) -> None:
        self._most, self._ahead = table.pack.copies, ranks_ahead(table, seat)
        # Those who lay before the seat does have a turn more.
        place = (seat - table.on_turn) % table.seats
        rivals = [
            (count, (other - table.on_turn) % table.seats < place)
            for other, count in enumerate(table.counts)
            if other != seat
        ]
        self._in_time = [
            prod(_still_in(count, turns + early) for count, early in rivals) for turns in range(LONGEST)
        ]
        self._watchers, self._counts = watchers, [count for count, _ in rivals]
        self._routes: dict[tuple[tuple[int, ...], int], float] = {}
        self._bluffs: dict[int, list[float]] = {}

    def chance(self, cards: Cards) -> float:
        return self.best(cards)[0]

    def best(self, cards: Cards) -> tuple[float, Plan | None]:
        # Even a hand with no plan may be saved by a pile.
        best, chosen = self._in_time[-1] * (1 - SETBACK) ** (1 + len(cards) / 4), None
        for plan in plans(cards, self._ahead, self._most):
            in_time = self._in_time[len(plan.ranks) - 1]
            if in_time <= best:
                break
            chance = in_time * self._route(tuple(sorted(plan.true[:-1])), plan.junk)
            if chance > best:
                best, chosen = chance, plan
        return best, chosen

    def _route(self, true: tuple[int, ...], junk: int) -> float:
        """What is left of a plan's worth once its junk is shared among its groups in the safest way.

        `true` is the true cards of each group but the last, fewest first. A group with none needs a
        false one even when the junk has run out.
        """
        if not true or (true[0] and not junk):
            return float(not junk)
        if (true, junk) not in self._routes:
            held, later, best = true[0], true[1:], 0.0
            least = max(not held, junk - self._most * len(later) + sum(later))
            for false, kept in enumerate(self._padded(held)[least : max(junk, 1) + 1], least):
                if kept > best:
                    best = max(best, kept * self._route(later, max(junk - false, 0)))
            self._routes[true, junk] = best
        return self._routes[true, junk]

    def _padded(self, held: int) -> list[float]:
        """What is left of a plan's worth after laying `held` true cards with each number of false ones."""
        if held not in self._bluffs:
            lacking, whole = self._most - held, sum(self._counts)
            holdings = [at_least(lacking, COUNTABLE * count / whole) for count in self._counts]
            self._bluffs[held] = [1.0]
            for false in range(1, lacking + 1):
                exposure = min(1, sum(holding[lacking - false + 1] for holding in holdings))
                self._bluffs[held].append(1 - SETBACK * self._watchers.risk(held + false, exposure))
        return self._bluffs[held]


@cache
def _still_in(count: int, turns: int) -> float:
    """The chance that a rival with so many cards is not out after so many turns."""
    return float(1 / (1 + (turns / (PACE * count**EASING)) ** STEADINESS))
