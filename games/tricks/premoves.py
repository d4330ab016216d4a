"""A card picked ahead of its player's turn."""

from collections.abc import Callable
from typing import Protocol, TypeVar

from games.engine.cards import Card, Cards, Suit
from games.engine.premove import PreMove
from games.engine.state import View
from games.tricks.pairs import Ranking
from games.tricks.play import TrickTable


class RankedTable(TrickTable, Protocol):
    @property
    def ranking(self) -> Ranking: ...


Public = TypeVar("Public", bound=RankedTable)


def is_following(table: TrickTable, seat: int) -> bool:
    """Whether a trick has been led, and still lacks the seat's card."""
    return bool(table.plays) and all(play.seat != seat for play in table.plays)


def cards_ahead(
    table: TrickTable, seat: int, cards: Cards, held: int, suit_in_play: Callable[[Card], Suit | None]
) -> list[PreMove]:
    """For those `cards` that the seat could play, out of the `held` that it has.

    One that is picked before the lead is meant to follow suit. It is never led, discarded or used to trump.
    """
    if held < 2:
        return []
    if not is_following(table, seat):
        return [PreMove(f"{card} {held}", None, card=card) for card in cards]
    led = suit_in_play(table.plays[0].card)
    return [
        PreMove(f"{card} {held}" + ("" if suit_in_play(card) == led else " off"), f"play {card}", card=card)
        for card in cards
    ]


def cards_of_pairs(
    view: View[Public, Cards], on_turn: int | None, legal: Callable[[View[Public, Cards]], Cards]
) -> list[PreMove]:
    """For a game in which a deal is nothing but tricks. Whoever is to lead picks no card ahead."""
    table = view.public
    if not table.plays and on_turn in (view.seat, None):
        return []
    cards = legal(view) if is_following(table, view.seat) else view.own
    return cards_ahead(table, view.seat, cards, len(view.own), table.ranking.suits.__getitem__)
