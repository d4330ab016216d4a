"""The cards of Сомневаюсь: one short deck for a small table, two full ones for a large."""

from dataclasses import dataclass

from games.engine.cards import PACK_36, PACK_52, RANKS, SHORT_RANKS, Cards, Rank


@dataclass(frozen=True, slots=True)
class Pack:
    cards: Cards
    ranks: tuple[Rank, ...]  # In the order in which they fall due: aces first, then downwards.
    copies: int  # Of each rank, and so the size of the largest group.


_SMALL = Pack(PACK_36, tuple(reversed(SHORT_RANKS)), 4)
_LARGE = Pack(PACK_52 * 2, tuple(reversed(RANKS)), 8)


def pack_for(seats: int) -> Pack:
    return _SMALL if seats <= 5 else _LARGE
