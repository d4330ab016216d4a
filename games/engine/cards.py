"""Cards, in the notation of records: a rank and a suit, as in `Th`."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

Card: TypeAlias = str
Cards: TypeAlias = tuple[Card, ...]
Rank: TypeAlias = str
Suit: TypeAlias = str

RANKS = "23456789TJQKA"
SHORT_RANKS = "6789TJQKA"
SUITS = "scdh"

# The shuffle starts from these orders, so changing one would change what every secret deals.
PACK_24: Cards = tuple(rank + suit for suit in SUITS for rank in "9TJQKA")
PACK_36: Cards = tuple(rank + suit for suit in SUITS for rank in SHORT_RANKS)
PACK_52: Cards = tuple(rank + suit for suit in SUITS for rank in RANKS)
JOKERS: Cards = ("X1", "X2")
PACK_54: Cards = PACK_52 + JOKERS


def rank_of(card: Card) -> Rank:
    return card[0]


def suit_of(card: Card) -> Suit:
    """The printed suit. A game may rule that a card belongs to another, or to none."""
    return card[1]


def height(card: Card) -> int:
    """The rank as a number, the two lowest and the ace highest. A printed joker has none."""
    return RANKS.index(card[0])


def without(hand: Cards, cards: Iterable[Card]) -> Cards:
    """The hand less one copy of each of the cards, which it must hold."""
    left = list(hand)
    for card in cards:
        left.remove(card)
    return tuple(left)


def left_of(seat: int, seats: int) -> int:
    return (seat + 1) % seats


def clockwise(first: int, seats: int) -> tuple[int, ...]:
    """Every seat once, beginning with `first`, which may be one past the last."""
    return tuple((first + step) % seats for step in range(seats))


def deal_out(cards: Sequence[Card], seats: int, dealer: int, at_a_time: int = 1) -> tuple[Cards, ...]:
    """Deal all of `cards`, starting left of the dealer. The hands come back by seat."""
    hands: list[list[Card]] = [[] for _ in range(seats)]
    for position, card in enumerate(cards):
        hands[(dealer + 1 + position // at_a_time) % seats].append(card)
    return tuple(map(tuple, hands))
