"""All that happens at a table unasked: computers move, clocks run out, invitations arrive, tables close.

Each of these is a task that is kept only while the table still calls for it. Tasks are cancelled under
the session's lock, so never in the middle of a commit, and one that is late simply never happens.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from bot.delivery.canvas import Outcome, Receipt
from bot.store.database import NotStored
from bot.tables.scene import awaited
from bot.tables.table import DAY, HOUR, Table
from bot.tables.turns import Round
from games.engine.voice import Refusal

if TYPE_CHECKING:
    from bot.tables.session import Session

log = logging.getLogger(__name__)

OBJECTION_SECONDS = 120
RETRY_SECONDS = 2

Duty = Callable[[], Awaitable[None]]


class Conductor:
    def __init__(self, session: "Session") -> None:
        self._session = session
        self._duties: dict[Hashable, asyncio.Task[None]] = {}
        self._round: Round | None = None
        self._dismissed = False

    @property
    def hearing(self) -> bool:
        """Whether the next move is held back, so that the last may be challenged."""
        return self._round is not None and self._round.hearing

    def waive(self, seat: int) -> None:
        if self._round:
            self._round.waive(seat)

    def allow_for(self, step: Receipt) -> None:
        if self._round:
            self._round.allow_for(step)

    def cue(self, again: bool = False) -> None:
        """Under the lock: start what the table now calls for, and cancel what it no longer does."""
        wanted = {} if self._dismissed else self._called_for(self._session.table)
        turn = ("turn", awaited(self._session.table))
        for key in [key for key in self._duties if key not in wanted or (again and key == turn)]:
            self._duties.pop(key).cancel()
        if turn not in self._duties:
            self._round = Round(self._session) if turn in wanted else None
        elif self._round:
            self._round.stir()
        for key, duty in wanted.items():
            if key not in self._duties:
                self._duties[key] = asyncio.create_task(self._perform(duty))

    def _called_for(self, table: Table) -> dict[Hashable, Duty]:
        if table.ending:
            return {"closing": self._close}
        duties: dict[Hashable, Duty] = {("expiry", table.patience): self._expire}
        if table.in_play and not table.halted:
            duties["turn", awaited(table)] = self._take_turn
        if table.stoppers:
            duties["stop"] = self._stop_unopposed
        for person, seat in table.people.items():
            if table.seats[seat].arrival == "invited":
                duties["arrival", person] = partial(self._welcome, person)
        return duties

    async def dismiss(self) -> None:
        """For a shutdown. What is in the middle of a commit is let finish."""
        async with self._session.lock:
            self._dismissed = True
            self.cue()

    async def arrivals(self, seconds: float) -> None:
        """Wait a little for the invitations that are on their way."""
        keys = (("arrival", person) for person in self._session.table.people)
        if tasks := [self._duties[key] for key in keys if key in self._duties]:
            await asyncio.wait(tasks, timeout=seconds)

    async def _perform(self, duty: Duty) -> None:
        while True:
            try:
                return await duty()
            except NotStored:
                pass
            except Exception:
                log.exception("%s: a fault closes it", self._session)
                with suppress(NotStored, Refusal):
                    await self._session.change(lambda table: table.ended("fault"), by_person=False)
            await asyncio.sleep(RETRY_SECONDS)

    async def _take_turn(self) -> None:
        if self._round:
            await self._round.play()

    async def _welcome(self, person: int) -> None:
        reached = await self._session.display.receipts[person].wait() is Outcome.SHOWN
        await self._session.change(
            lambda table: table.with_person(person, arrival="here" if reached else "expected"),
            by_person=False,
        )

    async def _stop_unopposed(self) -> None:
        session = self._session
        for receipt in list(session.display.receipts.values()):
            await receipt.wait()
        await session.house.line.sleep(DAY if session.table.slow else OBJECTION_SECONDS)
        await session.change(lambda table: table.ended("stopped"), by_person=False)

    async def _expire(self) -> None:
        session = self._session

        def left(table: Table) -> float:
            return table.touched + table.patience - session.house.calendar()

        # After downtime people get an hour to come back, however long ago they were last seen.
        await session.house.line.sleep(max(left(session.table), HOUR))
        while True:
            await session.change(
                lambda table: table.ended("expired") if left(table) <= 0 else table, by_person=False
            )
            await session.house.line.sleep(max(left(session.table), 1))

    async def _close(self) -> None:
        await self._session.display.show_ending()
        await self._perform(self._session.close)
