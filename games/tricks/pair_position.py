"""A deal between two pairs as the search takes it."""

from collections.abc import Callable

from games.engine.cards import Card, Cards
from games.search.knowledge import Made, position_of
from games.search.layout import INDEXES, SUITS, card_at
from games.search.position import WHOLE, Position, Stakes, Terms
from games.search.worth import CERTAIN
from games.tricks.pairs import ALL_POINTS, BEST_JACK, SEATS, PairTable, Ranking, points
from games.tricks.play import plays_so_far


def numbering(order: Ranking) -> dict[Card, int]:
    """The trumps are the last suit, and each suit's cards are ranked as they beat each other."""
    suits = sorted(set(order.suits.values()), key=lambda suit: (suit == order.trump, suit))
    upward = sorted(order.suits, key=order.strengths.__getitem__)
    return {
        card: card_at(rank, place)
        for place, suit in enumerate(suits)
        for rank, card in enumerate(card for card in upward if order.suits[card] == suit)
    }


def pair_terms(order: Ranking) -> Terms:
    bit, trump = numbering(order), SUITS[-1]
    value = [0] * INDEXES
    for card, number in bit.items():
        value[number.bit_length()] = points([card])
    size, pack = len(bit) // SEATS, sum(bit.values())
    # The мать has no points either, but is like no other card.
    low = (card for card in bit if not points([card]) and order.strengths[card] < order.strengths[BEST_JACK])
    pointless = sum(map(bit.__getitem__, low))
    return Terms(SEATS, size, pack, trump, [trump] * INDEXES, value, pointless=pointless, in_pairs=1)


def pair_stakes(chance: Callable[[int], float], score: Callable[[int], int]) -> Stakes:
    """Both are of the card points that the pair ends on: what they do for the match, and what they score."""
    endings = range(ALL_POINTS + 1)
    return Stakes(
        [round(CERTAIN * chance(taken)) for taken in endings], [WHOLE * score(taken) for taken in endings]
    )


def pair_position(table: PairTable, seat: int, hand: Cards, stakes: Stakes) -> Position:
    bit, plays = numbering(table.ranking), list(plays_so_far(table))
    terms = pair_terms(table.ranking)
    known = {seat: sum(bit[card] for card in hand)}
    if table.holder is not None:
        terms.known_trump, terms.known_holder = bit[BEST_JACK], table.holder
        if table.holder != seat and all(play.card != BEST_JACK for play in plays):
            known[table.holder] = bit[BEST_JACK]
    made = (Made(bit[play.card], bit[play.card]) for play in plays)
    return position_of(terms, stakes, seat, plays[0].seat if plays else seat, made, known)
