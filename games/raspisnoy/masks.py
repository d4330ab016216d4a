"""The cards in the search's layout, and moves as `simple` has them: a card with flags to declare it."""

from functools import cache

from games.engine.cards import SUITS, Card, height, suit_of
from games.raspisnoy import plays
from games.raspisnoy.variants import DECKS
from games.search import layout
from games.search.layout import JOKERS, bits, card_at, rank_of
from games.tricks.play import Play

SUIT_MASKS = dict(zip(SUITS, layout.SUITS, strict=True))
SUIT = {card: mask for mask in SUIT_MASKS.values() for card in bits(mask)}
RANK = {card: rank_of(card) for card in SUIT}

HIGH = 1 << 54  # A joker without it is low.
NAMED = {mask: 1 << 55 + place for place, mask in enumerate(SUIT_MASKS.values())}


@cache
def numbering(deck: str) -> dict[Card, int]:
    pack, jokers = DECKS[deck]
    ordinary = {
        card: card_at(height(card), SUITS.index(suit_of(card))) for card in pack if card not in jokers
    }
    return ordinary | dict(zip(jokers, bits(JOKERS), strict=False))


def encoded(deck: str, play: Play) -> int:
    named = NAMED[SUIT_MASKS[play.named]] if play.named else 0
    return numbering(deck)[play.card] | (HIGH if play.mode == plays.HIGH else 0) | named
