"""The pre-moves that one player may choose, or has chosen. Nobody else is shown any of this."""

from collections.abc import Mapping
from typing import NamedTuple

from bot.tables.premoves import AHEAD, offered
from bot.tables.table import Table
from games.engine.cards import Card
from games.engine.premove import PreMove
from games.engine.screen import Button
from games.engine.voice import Voice


class PreMovesView(NamedTuple):
    passing: tuple[Button, ...]  # They come and go with the turn.
    standing: tuple[Button, ...]  # They are there all through the match.
    cards: Mapping[Card, str]  # The choice that picks each card ahead, or puts it back.
    picked: Card | None


def premoves_view(table: Table, seat: int, say: Voice) -> PreMovesView:
    """On their own turn a player has real moves in their place."""
    chosen, is_on_turn = table.seats[seat].premove, seat == table.turn.seat
    shown = [each for each in offered(table, seat) if each.stands or each.name == chosen or not is_on_turn]

    def choice(premove: PreMove) -> str:
        return AHEAD if premove.name == chosen else AHEAD + premove.name

    def buttons(stands: bool) -> tuple[Button, ...]:
        return tuple(
            _button(say.tell(each.label), choice(each))
            for each in shown
            if each.label and each.stands == stands
        )

    return PreMovesView(
        passing=buttons(stands=False),
        standing=buttons(stands=True),
        cards={each.card: choice(each) for each in shown if each.card},
        picked=next((each.card for each in shown if each.name == chosen), None),
    )


def _button(label: str, choice: str) -> Button:
    if choice == AHEAD:
        return Button(f"☑ {label}", choice, "primary", "hand")
    return Button(f"☐ {label}", choice, lasts="hand")
