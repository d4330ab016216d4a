"""People's time for their moves. `Table.on_clock` and `Table.also_awaited` say whose is running."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from bot.base.tasks import now
from bot.sessions.state import SessionState
from bot.sessions.windows import TimeIsShort, Windows
from bot.tables.moments import turn_seconds_spent

# A reminder comes with this share of the clock left. A very short clock has none: it would come too late.
REMINDER_SHARE = 0.25
SHORTEST_REMINDED_CLOCK = 20
# A redraw may take this long at an ordinary pace. Giving that back too would let quick taps stop the clock.
USUAL_LAG_SECONDS = 2


class Clock:
    def __init__(self, state: SessionState, windows: Windows, person: int) -> None:
        self._state = state
        self._windows = windows
        self._person = person
        self._step: asyncio.Future[bool] | None = None
        self._held_up_since = 0.0
        self._time = state.turn_time

    def allow_for(self, step: asyncio.Future[bool]) -> None:
        """The person cannot go on until this step of their move shows, so its delay is given back."""
        if self._step is None or self._step.done():
            self._held_up_since = now()
        self._step = step
        step.add_done_callback(self._give_back)

    def _give_back(self, _: object) -> None:
        self._time.owed += max(0, now() - self._held_up_since - USUAL_LAG_SECONDS)
        self._held_up_since = now()

    async def run_out(self, seconds: int) -> None:
        """What is left of so many seconds."""
        windows, person = self._windows, self._person
        left, reminder = seconds - self._time.spent, seconds * REMINDER_SHARE
        allowed_already = 0.0
        with self._running():
            if seconds >= SHORTEST_REMINDED_CLOCK and not self._state.time_left:
                await windows.sleep([person], left - reminder)
                left = min(left, reminder)
                self._state.time_left = max(1, round(left))
                allowed_already = await self._remind()
            await windows.run_out(person, left)
            await self._run_out_what_is_owed(late_by=max(0, -left) + allowed_already)
            # Only until a window has failed them once, or reopening it would stop the clock for ever.
            if not self._time.was_handed_back:
                await windows.hear_from(person)

    async def _remind(self) -> float:
        """Gives how long that took to show. In a cleared chat it is their first sight of the turn."""
        table, asked_at = self._state.table, now()
        # Those whose clocks run together have been reminded with the first of them.
        if self._state.time_left > 1 or not self._time.ran_together:
            for person in (self._person, *(table.seats[seat].person or 0 for seat in table.also_awaited)):
                self._windows.show(TimeIsShort(person, self._state.time_left))
        await self._windows.has_shown(self._person)
        return now() - asked_at

    async def wait(self, seconds: int) -> None:
        """The same where there is no clock: with no reminder, and no need for proof of life."""
        with self._running():
            await self._windows.sleep([self._person], seconds - self._time.spent)

    @contextmanager
    def _running(self) -> Iterator[None]:
        elapsed = self._time.running = self._windows.stopwatch(self._person)
        try:
            yield
        finally:
            self._time.spent += elapsed()
            self._time.running = float

    async def _run_out_what_is_owed(self, late_by: float) -> None:
        expired = now() - late_by
        while self._step and await self._step:
            left = expired + self._time.owed - now()
            if left <= 0:
                return
            await self._windows.run_out(self._person, left)


class SideClocks:
    """The clocks of people who are waited for together. Each keeps running until its seat comes on turn."""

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
