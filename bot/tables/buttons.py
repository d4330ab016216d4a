"""What a table's buttons carry.

A game's button is `g:TABLE:STAMP:CHOICE`, and one of the table's own is `t:TABLE:ACTION:ARGUMENT`.
The stamp says how long the button is good: `d` and a decision's number, `c` and a claim's, or `h`.
"""

from typing import NamedTuple

from bot.tables.table import Table
from games.engine.screen import Button, Keyboard, Lasts, Style
from games.engine.voice import Voice

GAME, TABLE = "g", "t"
JOIN_LINK = "j"


class Pressed(NamedTuple):
    """Any button's data, in four parts of which the last may hold colons. Missing parts are empty."""

    kind: str
    first: str = ""
    second: str = ""
    rest: str = ""


def read(data: str) -> Pressed:
    return Pressed(*data.split(":", 3))


def action(
    table: Table, label: str, name: str, argument: str | int = "", style: Style | None = None
) -> Button:
    return Button(label, f"{TABLE}:{table.id}:{name}:{argument}", style)


def plain_action(table: Table, say: Voice, name: str, style: Style | None = None) -> Button:
    """One whose words are `button-NAME`."""
    return action(table, say(f"button-{name}"), name, style=style)


def stamp(table: Table, lasts: Lasts) -> str:
    if lasts == "decision":
        return f"d{table.moves}"
    if lasts == "claim":
        return f"c{table.turn.claim.number}" if table.turn.claim else "c"
    return "h"


def stamped(table: Table, keyboard: Keyboard) -> Keyboard:
    return tuple(
        tuple(
            Button(
                button.label, f"{GAME}:{table.id}:{stamp(table, button.lasts)}:{button.choice}", button.style
            )
            for button in row
        )
        for row in keyboard
    )


def bot_link(username: str, payload: str = "") -> str:
    return f"https://t.me/{username}" + (f"?start={payload}" if payload else "")


def join_link(username: str, table: Table) -> str:
    return bot_link(username, JOIN_LINK + table.id)


def keyboard(*rows: tuple[Button | None, ...]) -> Keyboard:
    """Without the buttons that are absent, and the rows that this leaves empty."""
    return tuple(kept for row in rows if (kept := tuple(button for button in row if button)))
