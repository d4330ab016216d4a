"""Where the copies of one rank may be, followed through all the play that a seat remembers.

It is Bayes' rule over a guess at how people lay: what they hold of the rank that is due, sometimes with
a card or two more, and otherwise the cards that they will not need soon. No legal play is ruled out.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from heapq import nlargest
from itertools import accumulate
from math import comb, exp
from typing import TypeAlias

from games.bluffing.groups import Group, count_of
from games.doubt.history import History, Laid, Taken
from games.doubt.plans import turns_until
from games.doubt.rules import Seen
from games.engine.cards import Rank

# How many copies each seat has, then the pile, then those that nothing has placed yet.
Spread: TypeAlias = tuple[int, ...]
PILE, UNPLACED = -2, -1

# Given the copies that a holder has: how many it may put on the pile, each with the chance of what was seen.
Habit: TypeAlias = Callable[[int], Iterable[tuple[int, float]]]

# Of a player who holds the rank that is due: lays just those, adds one card, does anything else.
HONEST, PADS, ODD = 0.72, 0.15, 0.01
PADS_MORE = 0.4  # For each further card.
FALSE_SHARE = 0.45  # Of all the cards that are laid.
# How readily a card goes into a bluff, by the turns that it would otherwise wait.
SHED = (0.1, 0.2, 0.4, 0.8, 1.2, 1.6)


@cache
def _claims(held: int, true: int, size: int, copies: int) -> float:
    """How likely a player with `held` copies of the rank due is to lay `size` cards, `true` of them those."""
    if not held:
        sizes = [each * exp(-each / (0.27 * copies)) for each in range(1, copies + 1)]
        return sizes[size - 1] / sum(sizes)
    if true < held:
        return ODD
    return HONEST if size == held else PADS * PADS_MORE ** (size - held - 1)


@lru_cache(maxsize=4096)
def _scatter(copies: int, share: float) -> tuple[float, ...]:
    """The chance of a holder getting none, one and so on of the copies, if it gets each with `share`."""
    return tuple(comb(copies, got) * share**got * (1 - share) ** (copies - got) for got in range(copies + 1))


@lru_cache(maxsize=4096)
def at_least(copies: int, share: float) -> tuple[float, ...]:
    """Likewise, the chance of its getting at least so many."""
    return tuple(accumulate(reversed(_scatter(copies, share))))[::-1]


def _moved(spread: Spread, count: int, source: int, target: int) -> Spread:
    if not count:
        return spread
    places = list(spread)
    places[source] -= count
    places[target] += count
    return tuple(places)


class Trail:
    """`breadth` is how many of the likeliest spreads it keeps. The seat's own copies are in none of them."""

    def __init__(self, view: Seen, history: History, rank: Rank, breadth: int) -> None:
        self._seat, self._rank, self._breadth = view.seat, rank, breadth
        self._seats, self._copies = view.public.seats, view.public.pack.copies
        self._sizes = [*history.counts, 0, 0]
        # The chance that the newest claim of this rank was true.
        self.truth = 1.0
        self._forget(self._copies - self._held_at_first(view, history))
        for step in history.steps:
            if isinstance(step, Taken):
                self._take(step)
            else:
                self._lay(step)

    def exposure(self, size: int) -> float:
        """The chance that some other seat has so many copies that it knows a claim of `size` to be false."""
        enough, whole = self._copies - size + 1, sum(self._unread) or 1

        def exposed(spread: Spread) -> float:
            chances = (
                at_least(spread[UNPLACED], unread / whole)[max(enough - placed, 0)]
                for placed, unread in zip(spread[:PILE], self._unread, strict=False)
                if placed + spread[UNPLACED] >= enough
            )
            return min(1, sum(chances))

        return sum(chance * exposed(spread) for spread, chance in self._spreads.items())

    def _held_at_first(self, view: Seen, history: History) -> int:
        held = count_of(view.own.cards, self._rank)
        for step in history.steps:
            if isinstance(step, Taken):
                held -= count_of(step.cards or (), self._rank)
            elif step.group.seat == self._seat:
                held += count_of(step.cards or (), self._rank)
        return held

    def _forget(self, copies: int) -> None:
        self._spreads: dict[Spread, float] = {(0,) * (self._seats + 1) + (copies,): 1}
        # Unplaced copies lie among the cards that nothing has told about: so many with each holder.
        self._unread = [0.0 if seat == self._seat else size for seat, size in enumerate(self._sizes)]

    def _lay(self, laid: Laid) -> None:
        group, copies = laid.group, self._copies
        seen = None if laid.cards is None else count_of(laid.cards, self._rank)
        if group.seat == self._seat:
            self._change_pile(seen or 0)
        elif group.rank == self._rank:

            def claim(held: int) -> Iterable[tuple[int, float]]:
                counts = (true for true in range(min(held, group.size) + 1) if seen in (None, true))
                return ((true, _claims(held, true, group.size, copies)) for true in counts)

            self.truth = self._watch(group.seat, claim).get(group.size, 0)
        elif seen:
            self._watch(group.seat, lambda held: [(seen, 1)] if held >= seen else [])
        elif seen is None:
            self._leak(group)
        self._sizes[group.seat] -= group.size
        self._sizes[PILE] += group.size

    def _leak(self, group: Group) -> None:
        """A group that was called something else may have had some of the copies in it."""
        wait = turns_until(self._seats, group.rank, self._rank)
        share = group.size / self._sizes[group.seat]
        chance = min(0.9, FALSE_SHARE * share * SHED[-1 if wait is None else min(wait, len(SHED)) - 1])

        def shed(held: int) -> Iterable[tuple[int, float]]:
            most = min(held, group.size)
            return [(0, 1 - chance if most else 1), *((count, chance / most) for count in range(1, most + 1))]

        if any(spread[group.seat] for spread in self._spreads):
            self._keep(self._after(group.seat, shed)[0])
        self._unread[PILE] += self._unread[group.seat] * chance
        self._unread[group.seat] *= 1 - chance

    def _take(self, taken: Taken) -> None:
        if taken.cards is None:
            moved: dict[Spread, float] = defaultdict(float)
            for spread, chance in self._spreads.items():
                moved[_moved(spread, spread[PILE], PILE, taken.taker)] += chance
            self._spreads = moved
            self._unread[taken.taker] += self._unread[PILE]
        else:
            found = count_of(taken.cards, self._rank)
            self._watch(PILE, lambda held: [(0, 1)] if held == found else [])
            self._change_pile(-found)
        self._sizes[taken.taker] += self._sizes[PILE]
        self._unread[PILE] = self._sizes[PILE] = 0

    def _change_pile(self, by: int) -> None:
        self._spreads = {
            (*spread[:PILE], spread[PILE] + by, spread[UNPLACED]): chance
            for spread, chance in self._spreads.items()
        }

    def _watch(self, holder: int, habit: Habit) -> dict[int, float]:
        """Learn from what a holder did. Gives the chance of each number of copies having gone to the pile."""
        copies = sum(next(iter(self._spreads)))
        self._place(holder)
        spreads, laid = self._after(holder, habit)
        if not spreads:
            # The truth was among the spreads that were dropped as unlikely.
            self._forget(copies)
            self._place(holder)
            spreads, laid = self._after(holder, habit)
        self._keep(spreads)
        return {count: chance / sum(laid.values()) for count, chance in laid.items()}

    def _place(self, holder: int) -> None:
        """Split each spread by how many of the unplaced copies the holder has."""
        share = self._unread[holder] / (sum(self._unread) or 1)
        self._unread[holder] = 0
        placed: dict[Spread, float] = defaultdict(float)
        for spread, chance in self._spreads.items():
            for count, part in enumerate(_scatter(spread[UNPLACED], share)):
                if part and spread[holder] + count <= self._sizes[holder]:
                    placed[_moved(spread, count, UNPLACED, holder)] += chance * part
        self._spreads = placed

    def _after(self, holder: int, habit: Habit) -> tuple[dict[Spread, float], dict[int, float]]:
        spreads: dict[Spread, float] = defaultdict(float)
        laid: dict[int, float] = defaultdict(float)
        habits = [list(habit(held)) for held in range(self._copies + 1)]
        for spread, chance in self._spreads.items():
            for count, part in habits[spread[holder]]:
                spreads[_moved(spread, count, holder, PILE)] += chance * part
                laid[count] += chance * part
        return spreads, laid

    def _keep(self, spreads: dict[Spread, float]) -> None:
        kept = nlargest(self._breadth, spreads, key=spreads.__getitem__)
        whole = sum(spreads[spread] for spread in kept)
        self._spreads = {spread: spreads[spread] / whole for spread in kept}
