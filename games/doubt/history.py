"""The play that a seat remembers, step by step, with every card that it saw."""

from dataclasses import dataclass
from itertools import takewhile

from games.bluffing.groups import Group
from games.doubt.rules import Seen, latest
from games.engine.cards import Cards


@dataclass(frozen=True, slots=True)
class Laid:
    group: Group
    cards: Cards | None  # If they were the seat's own, or were turned over.


@dataclass(frozen=True, slots=True)
class Taken:
    taker: int
    cards: Cards | None  # If it was the seat that took them.


@dataclass(frozen=True, slots=True)
class History:
    """It begins with an empty pile: at the deal, or after a pickup that the table no longer keeps."""

    counts: tuple[int, ...]  # Cards in each hand at that time.
    steps: tuple[Laid | Taken, ...]

    @property
    def pile(self) -> list[Laid]:
        """The groups that are on the table now, oldest first."""
        newest = takewhile(lambda step: isinstance(step, Laid), reversed(self.steps))
        return [step for step in newest if isinstance(step, Laid)][::-1]


def recall(view: Seen) -> History:
    table, counts = view.public, list(view.public.counts)
    laid = iter(latest(view.own.laid, sum(group.seat == view.seat for group in table.remembered)))
    taken = iter(latest(view.own.taken, sum(pickup.taker == view.seat for pickup in table.pickups)))
    steps: list[Laid | Taken] = []

    def lay(groups: tuple[Group, ...]) -> None:
        for group in groups:
            counts[group.seat] += group.size
            steps.append(Laid(group, next(laid) if group.seat == view.seat else None))

    for pickup in table.pickups:
        lay(pickup.groups)
        if pickup.shown:
            steps[-1] = Laid(pickup.groups[-1], pickup.shown)
        counts[pickup.taker] -= pickup.size
        steps.append(Taken(pickup.taker, next(taken) if pickup.taker == view.seat else None))
    lay(table.pile)
    return History(tuple(counts), tuple(steps))
