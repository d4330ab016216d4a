"""All that happens at a table unasked: computers move, clocks run out, invitations arrive, tables close.

Each of these is a task that is kept only while the table still calls for it. Tasks are cancelled under
the table's lock, so never in the middle of a commit, and one that is late simply never happens.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.sessions.committer import Committer, Transition
from bot.sessions.turns.wait import TurnWait
from bot.sessions.windows import Windows
from bot.store.database import RETRY_SECONDS, StorageError
from bot.tables import lobby
from bot.tables.moments import seconds_left
from bot.tables.table import DAY, Table
from games.engine.voice import Refusal

log = logging.getLogger(__name__)

OBJECTION_SECONDS = 120

Timer = Callable[[], Awaitable[None]]


class Timers:
    def __init__(
        self, committer: Committer, windows: Windows, new_turn: Callable[[], TurnWait], close: Timer
    ) -> None:
        self.turn: TurnWait | None = None
        self._committer = committer
        self._windows = windows
        self._new_turn = new_turn
        self._close = close
        self._running: dict[Hashable, asyncio.Task[None]] = {}
        self._stopped = False

    def update(self, restart_turn: bool = False) -> None:
        """Under the lock: start what the table now calls for, and cancel what it no longer does."""
        table = self._committer.table
        wanted = {} if self._stopped else self._called_for(table)
        turn = ("turn", table.awaited)
        for key in list(self._running):
            if key not in wanted or (restart_turn and key == turn):
                self._running.pop(key).cancel()
        if turn not in self._running:
            self.turn = self._new_turn() if turn in wanted else None
        elif self.turn:
            self.turn.reconsider()
        for key, timer in wanted.items():
            if key not in self._running:
                self._running[key] = asyncio.create_task(self._run(timer))

    def _called_for(self, table: Table) -> dict[Hashable, Timer]:
        if table.ending:
            return {"closing": self._show_ending_and_close}
        timers: dict[Hashable, Timer] = {}
        if table.gathering.starts_at:
            timers["start"] = self._wait_for_start
        elif table.notice and not table.halt.is_closing:
            timers["warning"] = self._warn_of_expiry
        else:
            timers["expiry", table.patience] = self._expire
        if lobby.is_ready_to_deal(table):
            timers["deal"] = self._deal
        if table.in_play and not table.halted:
            timers["turn", table.awaited] = self._take_turn
        if table.stopping:
            timers["stop"] = self._stop_unopposed
        for person, seat in table.people.items():
            if table.seats[seat].arrival == "invited":
                timers["arrival", person] = partial(self._welcome, person)
        return timers

    async def stop(self) -> None:
        """For a shutdown. What is in the middle of a commit is let finish."""
        async with self._committer.lock:
            self._stopped = True
            self.update()

    async def wait_for_arrivals(self, seconds: float) -> None:
        """Wait a little for the invitations that are on their way."""
        keys = (("arrival", person) for person in self._committer.table.people)
        if tasks := [self._running[key] for key in keys if key in self._running]:
            await asyncio.wait(tasks, timeout=seconds)

    async def _run(self, timer: Timer) -> None:
        while True:
            try:
                return await timer()
            except StorageError:
                pass
            except Exception:
                log.exception("%s: a fault closes it", self._committer)
                with suppress(StorageError, Refusal):
                    await self._committer.end("fault")
            await asyncio.sleep(RETRY_SECONDS)

    async def _take_turn(self) -> None:
        if self.turn:
            await self.turn.play()

    async def _welcome(self, person: int) -> None:
        reached = await self._windows.has_shown(person)
        await self._committer.change(
            lambda table: table.with_person(person, arrival="here" if reached else "expected"),
            by_person=False,
        )

    async def _wait_for_start(self) -> None:
        # In steps, since the calendar may be put right meanwhile.
        while (left := self._committer.seconds_to_start) > 0:  # noqa: ASYNC110
            await asyncio.sleep(min(left, 60))
        await self._committer.change(lobby.call_the_roll)

    async def _deal(self) -> None:
        async with self._committer.locked():
            await self._committer.deal()

    async def _stop_unopposed(self) -> None:
        table = self._committer.table
        waited = self._committer.uptime.total - table.moments.stop_asked
        await self._windows.warn_of_stop()
        await self._windows.sleep(
            table.people, seconds_left(DAY if table.slow else OBJECTION_SECONDS, waited)
        )
        await self._committer.end("stopped")

    async def _warn_of_expiry(self) -> None:
        table = self._committer.table
        limit = table.patience - table.notice

        def warned(table: Table) -> Table:
            # However late the warning, all of its notice is still to come.
            moments = replace(table.moments, touched=self._committer.uptime.total - limit)
            return replace(table, moments=moments).with_halt(is_closing=True)

        await self._once_idle_for(limit, warned)

    async def _expire(self) -> None:
        await self._windows.warn_of_stop()
        await self._once_idle_for(self._committer.table.patience, lambda table: table.ended("expired"))

    async def _once_idle_for(self, limit: int, transition: Transition) -> None:
        """It goes on until the transition has been made, which cancels it."""
        committer = self._committer

        def unless_touched(table: Table) -> Table:
            return table if committer.idle_seconds < limit else transition(table)

        left = seconds_left(limit, committer.idle_seconds)
        while True:
            await self._windows.sleep(committer.table.people, left)
            await committer.change(unless_touched, by_person=False)
            left = max(limit - committer.idle_seconds, 1)

    async def _show_ending_and_close(self) -> None:
        await self._windows.show_ending()
        # On its own, so that a full disk repeats only the closing, and not the result.
        await self._run(self._close)
