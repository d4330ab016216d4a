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
    groups: dict[Suit | None, list[Card]] = {suit: [] for suit in (None, trump, *SUITS)}
    for card in sorted(hand, key=strength, reverse=True):
        groups[suit_in_play(card)].append(card)
    return [tuple(cards) for cards in groups.values() if cards]
