"""A group of cards laid face down, and the move that lays it."""

from collections.abc import Iterable
from dataclasses import dataclass

from games.engine.cards import PACK_52, RANKS, SUITS, Card, Cards, Rank, rank_of
from games.engine.voice import Refusal

_PLACES = {card: place for place, card in enumerate(rank + suit for rank in RANKS[::-1] for suit in SUITS)}


@dataclass(frozen=True, slots=True)
class Group:
    """What everyone knows of cards laid face down."""

    seat: int
    rank: Rank  # As named.
    size: int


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


def lay_move(rank: Rank, cards: Cards) -> str:
    return " ".join(("lay", rank, *cards))


def parts_of(lay: str) -> tuple[Rank, Cards]:
    """The rank and the cards of a move that is known to be a lay."""
    _, rank, *cards = lay.split(" ")
    return rank, tuple(cards)


def checked_lay(move: str, hand: Cards, ranks: tuple[Rank, ...], most: int) -> tuple[Rank, Cards]:
    """The same for any text, or a `Refusal`. `ranks` are the pack's, and `most` is the largest group."""
    words = move.split(" ")
    if len(words) < 2 or words[0] != "lay" or len(words[1]) != 1 or words[1] not in RANKS:
        raise Refusal("malformed-move")
    rank, cards = parts_of(move)
    if rank not in ranks:
        raise Refusal("bluffing-rank-not-in-pack", rank=rank)
    if not 1 <= len(cards) <= most:
        raise Refusal("bluffing-group-size", most=most)
    for card in cards:
        if card not in hand:
            raise Refusal("card-not-held", card=card) if card in PACK_52 else Refusal("malformed-move")
        if cards.count(card) > hand.count(card):
            raise Refusal("bluffing-card-repeated", card=card)
    return rank, in_order(cards)
