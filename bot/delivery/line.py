"""Whether people's taps can reach us, and time that passes only while they can."""

import asyncio

from bot.errands import now, within

# After an outage a turn has at least this long left, since taps made during it may have expired.
FRESH_START_SECONDS = 60


class Line:
    def __init__(self) -> None:
        self._open = asyncio.Event()
        self._lost_at = now()
        self._lost_seconds = 0.0
        self._regained_at = now()

    @property
    def up(self) -> bool:
        return self._open.is_set()

    def lose(self, since: float) -> None:
        if self.up:
            self._lost_at = since
            self._open.clear()

    def regain(self) -> None:
        if not self.up:
            self._lost_seconds += now() - self._lost_at
            self._regained_at = now()
            self._open.set()

    async def sleep(self, seconds: float, unless: asyncio.Event | None = None) -> None:
        """Sleep through this many seconds of a working line, or until the event."""
        unless = unless or asyncio.Event()
        await self._open.wait()
        deadline, lost = now() + seconds, self._lost_seconds
        while not await within(deadline - now(), unless):
            await self._open.wait()
            outage = self._lost_seconds - lost
            if not outage:
                return
            deadline, lost = deadline + outage, self._lost_seconds
            if outage > FRESH_START_SECONDS:
                deadline = max(deadline, self._regained_at + min(seconds, FRESH_START_SECONDS))
