"""A DM that Telegram has closed to us for minutes, and keeping its table from standing still meanwhile."""

import asyncio

from bot.tables.table import Table
from bot.telegram.delivery.painter import Painter

# A shorter wait is over before the group could be told of it.
WORTH_TELLING_SECONDS = 10
# A claim waits this long for someone who may challenge it. After a longer ban they can do so in the group.
CHALLENGERS_PATIENCE_SECONDS = 60


def _needed_at(table: Table) -> int | None:
    return None if table.on_clock is None or table.held else table.seats[table.on_clock].person


class Floods:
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
