"""Seating a tournament's round, so that people meet as many others as they can."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from math import ceil
from random import Random

from bot.tables.tournament import Seating
from games.engine.game import AnyGame

# Tables of four or five are the best company, and end at about the same time.
BEST_SIZE = 4.5
SWAPS = 1500
# The same partner twice, a computer included, is worse than the same face at the table.
PARTNER_WEIGHT = 10

_Meeting = tuple[bool, int, int]  # Whether as partners, and the two, a computer being -1.


def seat_round(
    game: AnyGame, entrants: Sequence[int], earlier: Iterable[Seating], rng: Random
) -> list[Seating]:
    """From a random seating, by swaps that repeat no more meetings than before."""
    met = Counter(meeting for seating in earlier for meeting in _meetings(game, seating))
    shuffled = rng.sample(entrants, len(entrants))
    count = max(ceil(len(entrants) / game.seats[-1]), round(len(entrants) / BEST_SIZE))
    tables = [_filled(game, shuffled[first::count]) for first in range(count)]
    places = [(table, seat) for table in tables for seat, entrant in enumerate(table) if entrant is not None]

    def repeats(*changed: list[int | None]) -> int:
        meetings = (meeting for table in changed for meeting in _meetings(game, table))
        return sum(met[meeting] ** 2 * (PARTNER_WEIGHT if meeting[0] else 1) for meeting in meetings)

    for _ in range(SWAPS if met else 0):
        (one, first), (other, second) = rng.sample(places, 2)
        before = repeats(one, other)
        one[first], other[second] = other[second], one[first]
        if repeats(one, other) > before:
            one[first], other[second] = other[second], one[first]
    return list(map(tuple, tables))


def _filled(game: AnyGame, entrants: list[int]) -> list[int | None]:
    """Computers come last, which in a game of pairs leaves a person on each side."""
    return [*entrants, *[None] * (game.seats[0] - len(entrants))]


def _meetings(game: AnyGame, seating: Sequence[int | None]) -> Iterator[_Meeting]:
    for first, second in combinations(sorted(each for each in seating if each is not None), 2):
        yield False, first, second
    for side in game.sides(len(seating)) if game.pairs else ():
        first, second = sorted(-1 if (entrant := seating[seat]) is None else entrant for seat in side)
        yield True, first, second
