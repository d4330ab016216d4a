"""Which hand is better, at a million hands a second.

A card's code holds counters for its rank and its suit, so a hand is just the sum of its codes.
A hand's value is a number that orders hands: its category's place, then the ranks of its five cards.
"""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from functools import cache
from itertools import combinations

from games.engine.cards import PACK_36, PACK_52, SUITS, Card, Cards, height, suit_of

TWO, ACE = 2, 14
RANKS_DOWN = range(ACE, TWO - 1, -1)
SHORT_DECK, FULL_DECK = len(PACK_36), len(PACK_52)

# From the lowest bit: three for each rank's count, four for each suit's count, one for each card.
_SUITS_AT, _CARDS_AT = 39, 55
RANK_COUNTS = (1 << _SUITS_AT) - 1
# Adding three to each suit's count carries into its top bit just where there are five or more.
_ONE_EACH = 0x1111 << _SUITS_AT
_THREE_EACH, _TOP_BITS = 3 * _ONE_EACH, 8 * _ONE_EACH


class Category(StrEnum):
    """From the bottom, with 36 cards and `straight=low`."""

    HIGH_CARD = "high-card"
    PAIR = "pair"
    TWO_PAIR = "two-pair"
    STRAIGHT = "straight"
    THREE = "three"
    FULL_HOUSE = "full-house"
    FLUSH = "flush"
    FOUR = "four"
    STRAIGHT_FLUSH = "straight-flush"


# The sizes of the groups of one rank that make up a category's five cards.
_SHAPES = {
    Category.HIGH_CARD: (1, 1, 1, 1, 1),
    Category.PAIR: (2, 1, 1, 1),
    Category.TWO_PAIR: (2, 2, 1),
    Category.THREE: (3, 1, 1),
    Category.FULL_HOUSE: (3, 2),
    Category.FOUR: (4, 1),
}


def pips(card: Card) -> int:
    """The rank as a number, from 2 to 14."""
    return TWO + height(card)


def _code(card: Card) -> int:
    rank, suit = pips(card) - TWO, SUITS.index(suit_of(card))
    return 1 << 3 * rank | 1 << _SUITS_AT + 4 * suit | 1 << _CARDS_AT + 13 * suit + rank


CODES = {card: _code(card) for card in PACK_52}
# Two codes share a card if they have one of these bits in common.
CARD_BITS = (1 << FULL_DECK) - 1 << _CARDS_AT


def code_of(cards: Iterable[Card]) -> int:
    return sum(map(CODES.__getitem__, cards))


def rank_counts(code: int) -> dict[int, int]:
    """How many cards there are of each rank that is present, from the ace down."""
    return {rank: count for rank in RANKS_DOWN if (count := code >> 3 * (rank - TWO) & 7)}


def four_of_a_suit(code: int) -> bool:
    return bool(code + 4 * _ONE_EACH & _TOP_BITS)


def ranks_in(value: int) -> tuple[int, ...]:
    """The ranks of a value's cards in the order in which they count: the pair first, then its kickers."""
    return tuple(rank for shift in (16, 12, 8, 4, 0) if (rank := value >> shift & 15))


class Ranking:
    """Values hands of two to seven cards. Its tables fill as hands come up, so it costs nothing to make."""

    def __init__(self, straight_high: bool, deck: int = SHORT_DECK) -> None:
        self.pack = PACK_52 if deck == FULL_DECK else PACK_36
        self.straights = _straights(min(map(pips, self.pack)))
        swap = {Category.STRAIGHT: Category.THREE, Category.THREE: Category.STRAIGHT} if straight_high else {}
        if deck == FULL_DECK:
            swap |= {Category.FLUSH: Category.FULL_HOUSE, Category.FULL_HOUSE: Category.FLUSH}
        self.order = tuple(swap.get(category, category) for category in Category)
        self._by_ranks: dict[int, int] = {}
        self._by_suit: dict[int, int] = {}

    def value(self, code: int) -> int:
        if flush := code + _THREE_EACH & _TOP_BITS:
            # Seven cards with a flush hold no full house or four of a kind, so other suits do not matter.
            suit = (flush.bit_length() - _SUITS_AT) // 4 - 1
            held = code >> _CARDS_AT + 13 * suit & 0x1FFF
            return self._by_suit.get(held) or self._by_suit.setdefault(held, self._suited(held))
        counts = code & RANK_COUNTS
        return self._by_ranks.get(counts) or self._by_ranks.setdefault(counts, self._unsuited(counts))

    def value_of(self, cards: Iterable[Card]) -> int:
        return self.value(code_of(cards))

    def category(self, value: int) -> Category:
        return self.order[value >> 20]

    def best_five(self, cards: Cards) -> Cards:
        """The five cards that play, in the order in which they count."""
        five = max(combinations(cards, 5), key=self.value_of)
        ranks = ranks_in(self.value_of(five))
        return tuple(sorted(five, key=lambda card: ranks.index(pips(card))))

    def _suited(self, held: int) -> int:
        ranks = [rank for rank in RANKS_DOWN if held >> rank - TWO & 1]
        run = self._straight_among(ranks)
        return self._packed(Category.STRAIGHT_FLUSH, run) if run else self._packed(Category.FLUSH, ranks[:5])

    def _unsuited(self, code: int) -> int:
        counts = rank_counts(code)
        for category in reversed(self.order):
            if category is Category.STRAIGHT and (run := self._straight_among(counts)):
                return self._packed(category, run)
            if category in _SHAPES and (ranks := _grouped(counts, _SHAPES[category])):
                return self._packed(category, ranks)
        raise ValueError("a hand has at least one card")

    def _packed(self, category: Category, ranks: Sequence[int]) -> int:
        return self.order.index(category) << 20 | sum(rank << 16 - 4 * at for at, rank in enumerate(ranks))

    def _straight_among(self, ranks: Iterable[int]) -> tuple[int, ...]:
        """The highest, if there is one."""
        return next(filter(set(ranks).issuperset, self.straights), ())


def _straights(lowest: int) -> tuple[tuple[int, ...], ...]:
    """From the highest, and each from its top card down. In the last the ace is below the lowest rank."""
    ladder = (*range(ACE, lowest - 1, -1), ACE)
    return tuple(ladder[top : top + 5] for top in range(len(ladder) - 4))


def _grouped(counts: dict[int, int], shape: tuple[int, ...]) -> list[int]:
    """The highest ranks that fill a shape, if any do. A hand of under five cards may go without kickers."""
    ranks: list[int] = []
    for size in shape:
        rank = next((rank for rank, count in counts.items() if count >= size and rank not in ranks), None)
        if rank is None:
            return ranks if size == 1 else []
        ranks += [rank] * size
    return ranks


@cache
def ranking(straight_high: bool, deck: int = SHORT_DECK) -> Ranking:
    return Ranking(straight_high, deck)
