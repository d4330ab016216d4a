"""The order in which a player holds the cards."""

from collections.abc import Callable

from games.engine.cards import SUITS, Card, Cards, Suit


def in_suits(
    hand: Cards,
    suit_in_play: Callable[[Card], Suit | None],
    strength: Callable[[Card], int],
    trump: Suit | None,
) -> list[Cards]:
    """Cards of no suit, then trumps, then the other suits, each from its strongest card down."""
    strongest_first = sorted(hand, key=strength, reverse=True)
    suits = (None, *sorted(SUITS, key=lambda suit: suit != trump))
    groups = (tuple(card for card in strongest_first if suit_in_play(card) == suit) for suit in suits)
    return [cards for cards in groups if cards]
