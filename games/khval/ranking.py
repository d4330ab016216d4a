"""Which card beats which in Хвал."""

from functools import cache

from games.engine.cards import PACK_36, Card, Suit
from games.tricks import pairs
from games.tricks.pairs import BEST_JACK, JACKS_UPWARD

KHVAL = BEST_JACK


class Ranking(pairs.Ranking):
    @property
    def mother(self) -> Card:
        return "6" + self.trump


@cache
def ranking(trump: Suit, ten_high: bool) -> Ranking:
    return Ranking.of(PACK_36, trump, "6789QKTA" if ten_high else "6789TQKA", (*JACKS_UPWARD, "6" + trump))
