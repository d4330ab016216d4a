"""The clocks of people who are waited for together. Each keeps running until its seat comes on turn."""

import asyncio
from collections.abc import Callable

from bot.sessions.state import SessionState
from bot.sessions.windows import Windows


class SideClocks:
    __slots__ = ("_state", "_stopwatches", "_windows")

    def __init__(self, state: SessionState, windows: Windows) -> None:
        self._state = state
        self._windows = windows
        # By seat, and the move at which its decision began.
        self._stopwatches: dict[tuple[int, int], _Stopwatch] = {}

    def follow(self) -> None:
        """After a step that the windows have been told of, and before its turn begins."""
        table, before = self._state.table, self._stopwatches
        if table.on_clock is not None and (
            running := before.get((table.on_clock, table.decision_began(table.on_clock)))
        ):
            self._state.turn_time.spent = running.read()
            self._state.turn_time.ran_together = True
        waits = ((seat, table.decision_began(seat)) for seat in table.also_awaited)
        self._stopwatches = {
            wait: before.get(wait) or _Stopwatch(self._windows, table.seats[wait[0]].person or 0)
            for wait in waits
        }

    def restart(self, seat: int) -> None:
        """Its person may not have seen that they are waited for."""
        self._stopwatches = {wait: each for wait, each in self._stopwatches.items() if wait[0] != seat}


class _Stopwatch:
    def __init__(self, windows: Windows, person: int) -> None:
        self.read: Callable[[], float] = float

        def start(shown: asyncio.Future[bool]) -> None:
            if shown.result():
                self.read = windows.stopwatch(person)

        windows.has_shown(person).add_done_callback(start)
