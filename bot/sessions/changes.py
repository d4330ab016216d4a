"""What a session tells its windows. A window that simply redraws on each of these is correct."""

from dataclasses import dataclass
from typing import TypeAlias

from bot.tables.table import Table


@dataclass(frozen=True)
class Committed:
    """The table has a new value, which is already stored."""

    before: Table | None  # Nothing for a table that has just been opened.
    mover: int | None = None  # A seat, if the change was a move.


@dataclass(frozen=True)
class Resumed:
    """The bot has started again."""

    dormant: bool  # Nobody has played here lately.


@dataclass(frozen=True)
class Relocated:
    """The table's group has a new id."""


@dataclass(frozen=True)
class DraftChanged:
    person: int
    awaited: bool  # They cannot go on until they see it.


@dataclass(frozen=True)
class TurnRestarted:
    """The person is owed their turn afresh, and will be asked about again."""

    person: int


@dataclass(frozen=True)
class Attended:
    """The person is looking at one window, and needs nothing from the others."""

    person: int
    is_awaited: bool  # But something still waits on what the others were about to show them.


@dataclass(frozen=True)
class HandedBack:
    """That is over, and the other windows owe them the table as it is now."""

    person: int
    is_renewed: bool  # Their turn starts again, since they may not have seen it.


@dataclass(frozen=True)
class WaitingForPeople:
    """All has been shown, and a clock or a pause is running."""


@dataclass(frozen=True)
class TimeIsShort:
    person: int
    seconds: int


@dataclass(frozen=True)
class Overdue:
    """A turn with no clock has lasted a day."""


Change: TypeAlias = (
    Committed
    | Resumed
    | Relocated
    | DraftChanged
    | TurnRestarted
    | Attended
    | HandedBack
    | WaitingForPeople
    | TimeIsShort
    | Overdue
)
