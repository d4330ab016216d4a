"""Хвал in bit masks."""

from functools import cache

from games.engine.cards import Card, Suit
from games.khval.ranking import ranking
from games.tricks.playouts import PLAIN_SUITS, SUIT, TRUMPS, Playouts, bits_of

__all__ = ["PACK", "PLAIN_SUITS", "SUIT", "TRUMPS", "Model", "model", "numbering"]

PACK = (1 << 36) - 1


@cache
def numbering(trump: Suit, ten_high: bool) -> dict[Card, int]:
    return bits_of(ranking(trump, ten_high))


class Model(Playouts):
    def __init__(self, ten_high: bool) -> None:
        super().__init__(ranking("c", ten_high))


@cache
def model(ten_high: bool) -> Model:
    return Model(ten_high)
