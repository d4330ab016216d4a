"""What buttons carry. Posted ones stay in chats for good, so none of these forms may change.

A game's button is `g:TABLE:STAMP:CHOICE`, and one of the table's own is `t:TABLE:ACTION:ARGUMENT`.
"""

from typing import NamedTuple

from bot.tables.stamps import stamp
from bot.tables.table import Table
from games.engine.screen import Button, Keyboard, Style
from games.engine.voice import Voice

# The first part of a button's data.
GAME, TABLE = "g", "t"
NEW, RULES, STATS, SETTINGS, FORGET, CLOSE = "n", "r", "b", "s", "f", "x"
COMMAND, OWNER, HISTORY, TOURNAMENT, REVIEW = "c", "o", "h", "u", "v"
INVITE, TALK, FORMS = "i", "k", "m"


class ButtonData(NamedTuple):
    """Any button's data, in four parts of which the last may hold colons. Missing parts are empty."""

    kind: str
    first: str = ""
    second: str = ""
    rest: str = ""


def read(data: str) -> ButtonData:
    return ButtonData(*data.split(":", 3))


def action(
    table: Table, label: str, name: str, argument: str | int = "", style: Style | None = None
) -> Button:
    return Button(label, f"{TABLE}:{table.id}:{name}:{argument}", style)


def plain_action(table: Table, say: Voice, name: str, style: Style | None = None) -> Button:
    """One whose words are `button-NAME`."""
    return action(table, say(f"button-{name}"), name, style=style)


def review_button(table_id: str, say: Voice) -> Button:
    return Button(say("button-review"), f"{REVIEW}:{table_id}")


def stamped(table: Table, keyboard: Keyboard, seat: int | None = None) -> Keyboard:
    """A game's buttons as they are sent: to that seat, or with none to the group."""

    def addressed(button: Button) -> Button:
        data = f"{GAME}:{table.id}:{stamp(table, button.lasts, seat)}:{button.choice}"
        return Button(button.label, data, button.style)

    return tuple(tuple(map(addressed, row)) for row in keyboard)


def keyboard(*rows: tuple[Button | None, ...]) -> Keyboard:
    """Without the buttons that are absent, and the rows that this leaves empty."""
    return tuple(kept for row in rows if (kept := tuple(button for button in row if button)))
