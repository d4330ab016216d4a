"""The clocks of people who are waited for together. Each keeps running until its seat comes on turn."""

import asyncio
from collections.abc import Callable
from dataclasses import replace

from bot.sessions.state import SessionState
from bot.sessions.windows import Windows
from bot.tables.moments import turn_seconds_spent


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
        if table.in_play and table.halted:
            self._stopwatches = {wait: _Stopwatch(each.read()) for wait, each in before.items()}
            return
        if table.on_clock is not None and (running := before.get(self._wait_of(table.on_clock))):
            self._state.turn_time.spent = running.read()
            self._state.turn_time.ran_together = True
        waits = map(self._wait_of, table.also_awaited)
        self._stopwatches = {wait: before.get(wait) or _Stopwatch(0) for wait in waits}
        for (seat, _), stopwatch in self._stopwatches.items():
            stopwatch.start_once_shown(self._windows, table.seats[seat].person or 0)

    def resume(self, uptime: float) -> None:
        """After a restart each has as much left as a turn that began when its wait did."""
        table = self._state.table
        for seat, began in table.waits:
            as_turn = replace(table, moments=replace(table.moments, turn_began=began))
            self._stopwatches[self._wait_of(seat)] = _Stopwatch(turn_seconds_spent(as_turn, uptime))
        self.follow()
        # No reminder is known to have been given.
        self._state.turn_time.ran_together = False

    def restart(self, seat: int) -> None:
        """Its person may not have seen that they are waited for."""
        self._stopwatches = {wait: each for wait, each in self._stopwatches.items() if wait[0] != seat}

    def _wait_of(self, seat: int) -> tuple[int, int]:
        return seat, self._state.table.decision_began(seat)


class _Stopwatch:
    def __init__(self, earlier: float) -> None:
        self._earlier = earlier
        self._since_shown: Callable[[], float] = float
        self._is_started = False

    def read(self) -> float:
        return self._earlier + self._since_shown()

    def start_once_shown(self, windows: Windows, person: int) -> None:
        def start(shown: asyncio.Future[bool]) -> None:
            if shown.result():
                self._since_shown = windows.stopwatch(person)

        if not self._is_started:
            self._is_started = True
            windows.has_shown(person).add_done_callback(start)
