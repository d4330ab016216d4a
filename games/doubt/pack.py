"""The cards of Сомневаюсь: one short deck for a small table, two full ones for a large."""

from collections.abc import Iterable
from dataclasses import dataclass

from games.engine.cards import PACK_36, PACK_52, RANKS, SHORT_RANKS, SUITS, Card, Cards, Rank, rank_of


@dataclass(frozen=True, slots=True)
class Pack:
    cards: Cards
    ranks: tuple[Rank, ...]  # In the order in which they fall due: aces first, then downwards.
    copies: int  # Of each rank, and so the size of the largest group.


_SMALL = Pack(PACK_36, tuple(reversed(SHORT_RANKS)), 4)
_LARGE = Pack(PACK_52 * 2, tuple(reversed(RANKS)), 8)
_PLACES = {card: place for place, card in enumerate(rank + suit for rank in _LARGE.ranks for suit in SUITS)}


def pack_for(seats: int) -> Pack:
    return _SMALL if seats <= 5 else _LARGE


def in_order(cards: Iterable[Card]) -> Cards:
    """By rank from the aces down. A sorted hand also forgets who put which card on a pile that it took."""
    return tuple(sorted(cards, key=_PLACES.__getitem__))


def of_rank(cards: Cards, rank: Rank) -> Cards:
    return tuple([card for card in cards if rank_of(card) == rank])


def count_of(cards: Cards, rank: Rank) -> int:
    # No rank is spelled like a suit, and computer players ask this for every seat after every group.
    return "".join(cards).count(rank)


def all_of(cards: Cards, rank: Rank) -> bool:
    return count_of(cards, rank) == len(cards)
