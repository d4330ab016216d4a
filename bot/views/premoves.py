"""The pre-moves that one player may choose, or has chosen. Nobody else is shown any of this."""

from collections.abc import Mapping
from typing import NamedTuple

from bot.tables.premoves import AHEAD, UNWISH, offered
from bot.tables.table import Table
from games.engine.cards import Card
from games.engine.premove import PreMove
from games.engine.screen import Button
from games.engine.voice import Voice


class PreMovesView(NamedTuple):
    passing: tuple[Button, ...]  # They come and go with the turn.
    standing: tuple[Button, ...]  # They are there all through the match.
    wishes: tuple[Button, ...]  # They are there for as long as they can come true.
    cards: Mapping[Card, str]  # The choice that picks each card ahead, or puts it back.
    picked: Card | None


_NONE = PreMovesView((), (), (), {}, None)


def premoves_view(table: Table, seat: int, say: Voice) -> PreMovesView:
    """On their own turn a player has real moves in their place."""
    chosen, is_on_turn = table.seats[seat].premove, seat == table.turn.seat
    wish, listed = table.seats[seat].wish, offered(table, seat)
    if not listed:
        return _NONE
    usual = (each for each in listed if not each.is_wish)
    shown = [each for each in usual if each.stands or each.name == chosen or not is_on_turn]
    # Once a wish has a move, the hand has a button for that.
    wishes = (
        _button(say.tell(each.label), AHEAD + (UNWISH if each.name == wish else "") + each.name)
        for each in listed
        if each.is_wish and each.label and (each.name == wish or not each.move)
    )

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
        wishes=tuple(wishes),
        cards={each.card: choice(each) for each in shown if each.card},
        picked=next((each.card for each in shown if each.name == chosen), None),
    )


def _button(label: str, choice: str) -> Button:
    if choice == AHEAD or choice.startswith(AHEAD + UNWISH):
        return Button(f"☑ {label}", choice, "primary", "hand")
    return Button(f"☐ {label}", choice, lasts="hand")
