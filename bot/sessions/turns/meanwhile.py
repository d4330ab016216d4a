"""Moves that are made unasked beside the turn: wishes, others' pre-moves, and computers cutting in."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress

from bot.base.tasks import now
from bot.sessions.committer import Committer
from bot.sessions.turns.computers import Computers
from bot.sessions.turns.wait import give_a_moment
from bot.sessions.windows import Windows
from bot.store.database import StorageError
from bot.tables import play
from bot.tables.table import Table
from games.engine.voice import Refusal

log = logging.getLogger(__name__)


class Meanwhile:
    """Nothing hangs on it: a move that it fails to make is made when its seat comes on turn."""

    __slots__ = ("_committer", "_computers", "_is_running", "_position", "_task", "_windows")

    def __init__(
        self, committer: Committer, windows: Windows, computers: Computers, is_running: Callable[[], bool]
    ) -> None:
        self._committer = committer
        self._windows = windows
        self._computers = computers
        self._is_running = is_running
        self._position: object = None
        self._task: asyncio.Task[None] | None = None

    def follow(self) -> None:
        """Under the lock, so that no commit is cut short, and after the turn has been updated."""
        table = self._committer.table
        may_cut_in = table.turn.others and table.is_waiting_for(table.turn.seat or 0)
        is_wanted = self._is_running() and (may_cut_in or table.due_at_once)
        position = (table.moves, table.unasked, table.due_at_once) if is_wanted else None
        if position != self._position:
            if self._task:
                self._task.cancel()
            self._position = position
            self._task = asyncio.create_task(self._run(table)) if is_wanted else None

    async def _run(self, table: Table) -> None:
        try:
            with suppress(Refusal, StorageError):
                await self._play(table)
        except Exception:
            log.exception("%s: no move could be made out of turn", self._committer)

    async def _play(self, table: Table) -> None:
        started = now()
        if table.due_at_once:
            seat, move = next(iter(table.due_at_once.items()))
            await self._make(seat, move, "person" if table.seats[seat].person else "computer")
        elif table.unasked:
            seat, move = next(iter(table.unasked.items()))
            await self._computers.finish_beat(table, started)
            await self._make(seat, move, play.unasked_by(table, seat))
        elif seats := table.computers_cutting_in:
            await self._computers.finish_beat(table, started)
            await give_a_moment(
                self._windows, table, (table.turn.seat or 0, *table.also_awaited), self._computers.delay
            )
            for seat in seats:
                if self._is_running() and (cut_in := await self._computers.cut_in(table, seat)):
                    await self._make(seat, cut_in, "computer")
                    return

    async def _make(self, seat: int, move: str, by: play.By) -> None:
        async with self._committer.locked():
            if self._is_running():
                await self._committer.move(seat, move, by)
