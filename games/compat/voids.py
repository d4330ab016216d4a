"""What the cards played told release 0.1's computer players."""

from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

from games.search.layout import above
from games.tricks.play import Play, TrickTable, rounds_so_far

Choice = TypeVar("Choice")


def passed_over(card: int, *owed: int) -> int:
    """The owed suits that come before the card's own. Whoever played it has none of them."""
    suits = 0
    for suit in owed:
        if card & suit:
            break
        suits |= suit
    return suits


def voids(table: TrickTable, seats: int, ruled_out: Callable[[Play, Play], int]) -> list[int]:
    """The cards that each seat cannot hold. `ruled_out` is given a lead and an answer to it."""
    lacking = [0] * seats
    for plays in rounds_so_far(table):
        for answer in plays[1:]:
            lacking[answer.seat] |= ruled_out(plays[0], answer)
    return lacking


def standing_in_suit(card: int, suit: int, rivals: int) -> tuple[int, int]:
    """Equal for two cards of a hand with no rival card between them, which win and lose the same tricks."""
    return suit, rivals & suit & above(card)


def one_of_each(choices: Iterable[Choice], kind_of: Callable[[Choice], Hashable]) -> list[Choice]:
    """The first choice of each kind."""
    firsts: dict[Hashable, Choice] = {}
    for choice in choices:
        firsts.setdefault(kind_of(choice), choice)
    return list(firsts.values())
