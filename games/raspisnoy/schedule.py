"""The deals of a match, and what each of them scores."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, TypeAlias

Kind: TypeAlias = Literal["plain", "dark", "golden", "misere", "notrump", "blind", "least", "most"]

# What a missed bid is paid for: `short` is the base game's way, and the others are the Georgian.
Miss: TypeAlias = Literal["short", "taken", "bid"]

# The deals without bids, and what a trick is worth in each.
TRICK_PRICES: dict[Kind, int] = {"golden": 20, "misere": -10, "least": -10, "most": 10}


@dataclass(frozen=True, slots=True)
class Deal:
    size: int
    kind: Kind = "plain"

    @property
    def has_bids(self) -> bool:
        return self.kind not in TRICK_PRICES


Schedule: TypeAlias = tuple[Deal, ...]


def ladder(seats: int, largest: int, specials: Iterable[Kind], repeats: int) -> Schedule:
    """Up from one card, the largest hand once for each dealer, down again, and then the special deals."""
    sizes = (*range(1, largest), *[largest] * seats, *range(largest - 1, 0, -1))
    return (*map(Deal, sizes), *(Deal(largest, kind) for kind in specials for _ in range(repeats)))


def georgian(seats: int) -> Schedule:
    opening = {5: 7, 6: 6}.get(seats, 8)
    return tuple(map(Deal, (opening, *[9] * 4, *range(8, 0, -1), *[9] * 4)))


def points(kind: Kind, miss: Miss, bid: int | None, taken: int) -> int:
    if bid is None:
        return TRICK_PRICES[kind] * taken
    if miss != "short":
        return 50 * (bid + 1) if taken == bid else 10 * (taken if miss == "taken" else bid)
    if taken == bid:
        return 10 * bid or 5
    return taken if taken > bid else 10 * (taken - bid)
