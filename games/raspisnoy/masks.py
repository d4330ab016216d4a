"""Cards as bits, for the computer players.

Each rank takes four bits, one for a suit, from the two up; the jokers come above the aces. So the highest
bit of any set of cards is its highest rank. A move is its card's bit with flags for a declaration.
"""

from functools import cache

from games.engine.cards import RANKS, SUITS, Card, height, suit_of
from games.engine.worlds import bits
from games.raspisnoy import plays
from games.raspisnoy.variants import DECKS
from games.tricks.play import Play

SUIT_MASKS = {
    suit: sum(1 << 4 * rank + place for rank in range(len(RANKS))) for place, suit in enumerate(SUITS)
}
SUIT = {card: mask for mask in SUIT_MASKS.values() for card in bits(mask)}
RANK = {card: 0xF << (card.bit_length() - 1 & ~3) for card in SUIT}
ORDINARY = (1 << 52) - 1
JOKERS = 3 << 52
CARDS = ORDINARY | JOKERS

HIGH = 1 << 54  # A joker without it is low.
NAMED = {mask: 1 << 55 + place for place, mask in enumerate(SUIT_MASKS.values())}


@cache
def numbering(deck: str) -> dict[Card, int]:
    pack, jokers = DECKS[deck]
    return {
        card: 1
        << (52 + jokers.index(card) if card in jokers else 4 * height(card) + SUITS.index(suit_of(card)))
        for card in pack
    }


def encoded(deck: str, play: Play) -> int:
    named = NAMED[SUIT_MASKS[play.named]] if play.named else 0
    return numbering(deck)[play.card] | (HIGH if play.mode == plays.HIGH else 0) | named
