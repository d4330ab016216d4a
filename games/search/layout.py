"""Cards as bits: a card is one bit, and a hand the sum of its cards.

Each rank takes four bits, one for a suit, from the lowest rank up, and two jokers come above them. So the
highest bit of any set of cards is its highest rank. A move is one bit too: a card, a way to declare a joker,
or a bid, where bit N bids N. Tables are indexed by `bit_length()`.
"""

RANKS = 13
FIRST_SUIT = sum(1 << 4 * rank for rank in range(RANKS))
SUITS = tuple(FIRST_SUIT << place for place in range(4))
ORDINARY = (1 << 52) - 1
JOKERS = 3 << 52

# A declaration is one of these, shifted by the suit that a lead names.
LOW, HIGH = 1 << 54, 1 << 58
LOWS, HIGHS = 15 * LOW, 15 * HIGH
INDEXES = 63


def card_at(rank: int, suit: int) -> int:
    return 1 << 4 * rank + suit


def bits(cards: int) -> list[int]:
    """The cards of a hand one by one, from the lowest."""
    found = []
    while cards:
        card = cards & -cards  # As `lowest`, without a call for each card.
        found.append(card)
        cards ^= card
    return found


def highest(cards: int) -> int:
    """The top card of a hand, or 0 if it is empty."""
    return 1 << (cards.bit_length() - 1) if cards else 0


def lowest(cards: int) -> int:
    """The bottom card of a hand, or 0 if it is empty."""
    # Negation flips every bit above the lowest one that is set.
    return cards & -cards


def above(card: int) -> int:
    """Every bit that is higher than the card's. It is negative, so mask it with a suit or a hand."""
    return -(card << 1)


def rank_of(card: int) -> int:
    """The four cards of its rank."""
    return 15 << (card.bit_length() - 1 & ~3)
