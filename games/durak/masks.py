"""Cards as bits, from the cheapest up: the plain ones rank by rank, and then the trumps."""

from collections.abc import Iterable
from functools import cache

from games.engine.cards import SHORT_RANKS, SUITS, Card, Suit

_RANKS, _PLAIN_SUITS = len(SHORT_RANKS), len(SUITS) - 1
PLAIN = (1 << _RANKS * _PLAIN_SUITS) - 1
ALL = (1 << _RANKS * len(SUITS)) - 1


def _bit(rank: int, suit: int) -> int:
    """The last suit is the trump."""
    return 1 << (rank * _PLAIN_SUITS + suit if suit < _PLAIN_SUITS else _RANKS * _PLAIN_SUITS + rank)


def _beaters(rank: int, suit: int) -> int:
    higher = sum(_bit(above, suit) for above in range(rank + 1, _RANKS))
    return higher | ALL ^ PLAIN if suit < _PLAIN_SUITS else higher


_CARDS = [(rank, suit) for rank in range(_RANKS) for suit in range(len(SUITS))]
BEATERS = {_bit(*card): _beaters(*card) for card in _CARDS}
SAME_RANK = {_bit(rank, suit): sum(_bit(rank, each) for each in range(len(SUITS))) for rank, suit in _CARDS}
BELOW_ACES = PLAIN & ~SAME_RANK[_bit(_RANKS - 1, 0)]


@cache
def numbering(trump: Suit) -> dict[Card, int]:
    suits = sorted(SUITS, key=lambda suit: (suit == trump, suit))
    return {SHORT_RANKS[rank] + suits[suit]: _bit(rank, suit) for rank, suit in _CARDS}


def mask_of(cards: Iterable[Card], trump: Suit) -> int:
    return sum(numbering(trump)[card] for card in cards)
