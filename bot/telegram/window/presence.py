"""Where each player is: idle, on the live table, tapping twice, or cut off from their private chat."""

import asyncio

from bot.base.tasks import now
from bot.tables.table import Table
from bot.telegram.delivery.live_message import Receipt
from bot.telegram.delivery.painter import Painter

DRIFT_SECONDS = 60
# Someone may have the page open on one screen, and play in the chat on another.
AFTER_TAP_SECONDS = 60
# A double tap is over by then, and nobody has read a new screen and chosen the same so soon.
AFTER_MOVE_SECONDS = 0.6
AFTER_SCREEN_SECONDS = 0.4
# A shorter wait is over before the group could be told of it.
WORTH_TELLING_SECONDS = 10
# A claim waits this long for someone who may challenge it. After a longer ban they can do so in the group.
CHALLENGERS_PATIENCE_SECONDS = 60


class IdleTracker:
    """Its stopwatch runs only while the table waits for people: a slow bot is no sign that they have gone."""

    def __init__(self) -> None:
        self._elapsed = 0.0
        self._running_since: float | None = None
        self._touched_at: dict[int, float] = {}
        self._buried: frozenset[int] = frozenset()  # Those whose hand has other messages under it.

    def _reading(self) -> float:
        return self._elapsed + (0 if self._running_since is None else now() - self._running_since)

    def wait_for(self, *, people: bool) -> None:
        self._elapsed = self._reading()
        self._running_since = now() if people else None

    def touch(self, person: int) -> None:
        self._touched_at[person] = self._reading()

    def bury(self, person: int) -> None:
        self._buried |= {person}

    def unbury(self, person: int) -> None:
        self._buried -= {person}

    def is_buried(self, person: int) -> bool:
        return person in self._buried

    def has_drifted(self, person: int) -> bool:
        idle = self._reading() - self._touched_at.get(person, 0)
        return idle >= DRIFT_SECONDS or self.is_buried(person)


class OnPage:
    __slots__ = ("_until",)

    def __init__(self) -> None:
        self._until: dict[int, float] = {}  # By person, for how long their hand is wanted all the same.

    def __contains__(self, person: int) -> bool:
        return person in self._until and now() >= self._until[person]

    def add(self, person: int) -> None:
        self._until[person] = 0

    def discard(self, person: int) -> None:
        self._until.pop(person, None)

    def notice_tap(self, person: int) -> None:
        if person in self._until:
            self._until[person] = now() + AFTER_TAP_SECONDS


class DoubleTaps:
    def __init__(self) -> None:
        self._deaf_until: dict[int, float] = {}

    def notice_move(self, person: int, next_turn: Receipt | None) -> None:
        """`next_turn` is for their hand, if the move has left them on the clock again."""
        self._deafen(person, AFTER_MOVE_SECONDS)
        if next_turn:
            next_turn.then(lambda _: self._deafen(person, AFTER_SCREEN_SECONDS))

    def is_too_soon(self, person: int) -> bool:
        return now() < self._deaf_until.get(person, 0)

    def _deafen(self, person: int, seconds: float) -> None:
        self._deaf_until[person] = max(self._deaf_until.get(person, 0), now() + seconds)


def _needed_at(table: Table) -> int | None:
    return None if table.on_clock is None or table.held else table.seats[table.on_clock].person


class Floods:
    """A DM that Telegram has closed to us for minutes, which must not bring its table to a stand."""

    __slots__ = ("_challengers", "_painter", "is_told")

    def __init__(self, painter: Painter) -> None:
        self.is_told = False  # The group's table says that the player on the clock is cut off.
        self._painter = painter
        self._challengers: dict[int, asyncio.Future[bool]] = {}

    def wait_of(self, person: int) -> float:
        """For how many more seconds the person is cut off; 0 if they are not."""
        seconds = self._painter.held_for(person)
        return seconds if seconds > WORTH_TELLING_SECONDS else 0

    def wait_at(self, table: Table) -> float:
        """The same, for the person whose move the table needs."""
        person = _needed_at(table)
        return self.wait_of(person) if person else 0

    def holds_up(self, table: Table) -> bool:
        """Even for the last few seconds, in which the group's table still says so."""
        person = _needed_at(table)
        return person is not None and self._painter.held_for(person) > 0

    def watch_challenger(self, person: int, has_shown: asyncio.Future[bool]) -> None:
        """The answer becomes no if they are cut off for long."""
        self._challengers[person] = has_shown
        self.notice(person)

    def notice(self, person: int) -> None:
        has_shown = self._challengers.get(person)
        if has_shown and not has_shown.done() and self.wait_of(person) > CHALLENGERS_PATIENCE_SECONDS:
            has_shown.set_result(False)
