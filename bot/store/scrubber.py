"""Getting what has been erased out of the database's files: at once if possible, and otherwise soon."""

import asyncio
from contextlib import suppress

from bot.store import facts
from bot.store.database import Database, NotStored, Transaction
from bot.tasks import now

RETRY_SECONDS = 2
# By then a forgotten person's last table has closed, and written its last row.
SETTLING_SECONDS = 10
# A rebuild holds every table still, so it is followed by a rest this many times as long.
REST_FACTOR = 100
_FACT = "scrub owed"


class Scrubber:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._is_owed = asyncio.Event()
        self._rested_at = 0.0

    async def note_erasure(self, transaction: Transaction) -> None:
        """In the erasure's own transaction, so that a restart cannot lose the debt."""
        await facts.write(transaction, _FACT, "yes")
        self._is_owed.set()

    async def scrub_now(self) -> bool:
        started = now()
        is_rebuilt = started >= self._rested_at and await self._database.rebuild()
        if is_rebuilt:
            self._rested_at = now() + (now() - started) * REST_FACTOR
        return await self._database.scrub() and is_rebuilt

    async def run(self) -> None:
        if await facts.read(self._database, _FACT):
            self._is_owed.set()
        while True:
            await self._is_owed.wait()
            await asyncio.sleep(SETTLING_SECONDS)
            await self._wait_for_a_chance()
            self._is_owed.clear()
            if await self.scrub_now():
                await self._note_payment()
            else:
                self._is_owed.set()

    async def _wait_for_a_chance(self) -> None:
        await asyncio.sleep(self._rested_at - now())
        while not await self._database.scrub():  # noqa: ASYNC110 - Nothing tells when a backup has finished.
            await asyncio.sleep(RETRY_SECONDS)

    async def _note_payment(self) -> None:
        with suppress(NotStored):
            async with self._database.transaction() as transaction:
                await facts.write(transaction, _FACT, "yes" if self._is_owed.is_set() else "")
