"""What a session tells its windows and asks of them. A window that redraws on every change is correct."""

import asyncio
from collections.abc import Callable, Coroutine, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Protocol, TypeAlias, TypeVar

from bot.sessions.uptime import Uptime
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


@dataclass(frozen=True)
class Excluded:
    """The person may no longer look at the table: they have left its group, or are being forgotten."""

    person: int


@dataclass(frozen=True)
class Said:
    """A player's remark, as plain text. It is never stored."""

    person: int
    text: str = field(repr=False)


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
    | Excluded
    | Said
)


class Window(Protocol):
    def show(self, change: Change) -> None:
        """Take note, and draw later: this is called under the session's lock."""

    def has_shown(self, person: int) -> asyncio.Future[bool]:
        """Yes once the person has been shown the table as it is now; no once it is clear that they won't."""

    async def warn_of_stop(self) -> None:
        """Returns once people have been shown that the table is to be stopped, or cannot be."""

    def uptime_for(self, person: int) -> Uptime:
        """Whether the person's acts can come through this window."""

    async def show_ending(self) -> None:
        """The table stays in the store as open until this returns, so a crash loses no result."""


Kind = TypeVar("Kind", bound=Window)


class Windows:
    def __init__(self) -> None:
        self._windows: list[Window] = []
        self.attended: dict[int, Window] = {}  # By person, the one window that they are looking at.

    def add(self, window: Window) -> None:
        self._windows.append(window)

    def find(self, kind: type[Kind]) -> Kind:
        return next(window for window in self._windows if isinstance(window, kind))

    def show(self, change: Change) -> None:
        for window in self._windows:
            window.show(change)

    def has_shown(self, person: int) -> asyncio.Future[bool]:
        """True as soon as any window has shown them the table, and False once none can."""
        verdict: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        asked = [self.attended[person]] if person in self.attended else self._windows
        answers = [window.has_shown(person) for window in asked]

        def weigh(_: object = None) -> None:
            given = [answer.result() for answer in answers if answer.done()]
            if not verdict.done() and (any(given) or len(given) == len(answers)):
                verdict.set_result(any(given))

        for answer in answers:
            answer.add_done_callback(weigh)
        weigh()
        return verdict

    async def sleep(self, people: Iterable[int], seconds: float, unless: asyncio.Event | None = None) -> None:
        """Until some window has been open to one of the people for this long, or until the event."""
        await _first_of([uptime.sleep(seconds, unless) for uptime in self._uptimes(people)])

    async def run_out(self, person: int, seconds: float) -> None:
        """As `sleep`, with proof at the end that the window still works."""
        await _first_of([uptime.run_out(seconds) for uptime in self._uptimes([person])])

    async def hear_from(self, person: int) -> None:
        """Wait for proof that the window which they are looking at, if there is one, still works."""
        if window := self.attended.get(person):
            await window.uptime_for(person).run_out(0)

    def stopwatch(self, person: int) -> Callable[[], float]:
        """Gives what reads the time since now, as `sleep` counts it."""
        started = {uptime: uptime.total for uptime in self._uptimes([person])}
        return lambda: max((uptime.total - then for uptime, then in started.items()), default=0)

    async def warn_of_stop(self) -> None:
        await asyncio.gather(*(window.warn_of_stop() for window in self._windows))

    async def show_ending(self) -> None:
        await asyncio.gather(*(window.show_ending() for window in self._windows))

    def _uptimes(self, people: Iterable[int]) -> list[Uptime]:
        uptimes = (window.uptime_for(person) for person in people for window in self._windows)
        return list(dict.fromkeys(uptimes))


async def _first_of(waits: Sequence[Coroutine[object, object, None]]) -> None:
    # Every open table has two such waits, and an extra task for each would cost kilobytes.
    if len(waits) == 1:
        return await waits[0]
    if not waits:
        await asyncio.Event().wait()
    tasks = [asyncio.create_task(wait) for wait in waits]
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
