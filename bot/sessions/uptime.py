"""Whether people's taps can reach the bot. Clocks count only that time, which is carried from run to run."""

import asyncio
from contextlib import suppress

from bot.base.tasks import now, within
from bot.store import meta
from bot.store.database import Database, StorageError

# After an outage a turn has at least this long left, since taps made during it may have expired.
FRESH_START_SECONDS = 60
# A clock this near its end asks for the connection to be tried at that moment. No poll may be longer.
LAST_SECONDS = 5
# A kill loses at most this much, to the players' gain. Each save also tries the database, for /healthz.
SAVE_SECONDS = 30
_FACT = "uptime"


class Uptime:
    def __init__(self) -> None:
        self._open = asyncio.Event()
        self._lost_at = now()
        self._lost_seconds = 0.0
        self._regained_at = now()
        self._heard = asyncio.Event()
        self._clock_ends: list[float] = []  # In `total`, of those in their last seconds.
        self.started_at = now()
        self.earlier_runs = 0.0  # Their seconds of uptime.

    @property
    def total(self) -> float:
        """In seconds, over all runs."""
        until = now() if self.up else self._lost_at
        return self.earlier_runs + until - self.started_at - self._lost_seconds

    @property
    def in_demand(self) -> bool:
        """Whether a clock will soon need to know that the connection works."""
        return bool(self._clock_ends)

    @property
    def proofs_due(self) -> list[float]:
        """In how many seconds each such clock will need it. One that is waiting already has 0 or less."""
        return [end - self.total for end in self._clock_ends]

    @property
    def up(self) -> bool:
        return self._open.is_set()

    def lose(self, since: float) -> None:
        if self.up:
            self._lost_at = since
            self._open.clear()

    def regain(self) -> None:
        """The other end has just been heard from."""
        self._heard.set()
        self._heard.clear()
        if not self.up:
            self._lost_seconds += now() - self._lost_at
            self._regained_at = now()
            self._open.set()

    async def sleep(self, seconds: float, unless: asyncio.Event | None = None) -> None:
        """Sleep through this many seconds of uptime, or until the event."""
        await self._open.wait()
        deadline, lost = now() + seconds, self._lost_seconds
        while not await _woken(deadline - now(), unless):
            await self._open.wait()
            outage = self._lost_seconds - lost
            if not outage:
                return
            deadline, lost = deadline + outage, self._lost_seconds
            if outage > FRESH_START_SECONDS:
                deadline = max(deadline, self._regained_at + min(seconds, FRESH_START_SECONDS))

    async def run_out(self, seconds: float) -> None:
        """Sleep, and then wait for proof of life: a dead connection looks like a quiet one."""
        await self.sleep(seconds - LAST_SECONDS)
        last_seconds, lost = min(seconds, LAST_SECONDS), None
        while lost != self._lost_seconds:
            end = self.total + last_seconds
            self._clock_ends.append(end)
            try:
                await self.sleep(last_seconds)
                lost = self._lost_seconds
                await self._heard.wait()
            finally:
                self._clock_ends.remove(end)


async def _woken(seconds: float, by: asyncio.Event | None) -> bool:
    # Every open table sleeps twice over, and an event that nobody sets would cost it a kilobyte each time.
    return await (within(seconds, by) if by else asyncio.sleep(seconds, False))


async def load_uptime(uptime: Uptime, database: Database) -> None:
    uptime.earlier_runs = float(await meta.read(database, _FACT) or 0)


async def save_uptime(uptime: Uptime, database: Database) -> None:
    with suppress(StorageError):
        await meta.write(database, _FACT, str(uptime.total))


async def keep_saving_uptime(uptime: Uptime, database: Database) -> None:
    while True:
        await asyncio.sleep(SAVE_SECONDS)
        await save_uptime(uptime, database)
