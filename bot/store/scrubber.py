"""Getting what has been erased out of the database's files: at once if possible, and otherwise soon."""

import asyncio
from contextlib import suppress

from bot.store import meta, pages
from bot.store.database import Database, StorageError, Transaction

RETRY_SECONDS = 0.5
# By then a forgotten person's last table has closed, and written its last row.
SETTLING_SECONDS = 10
_FACT = "scrub owed"


class Scrubber:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._is_owed = asyncio.Event()

    async def note_erasure(self, transaction: Transaction) -> None:
        """In the erasure's own transaction, so that a restart cannot lose the debt."""
        await meta.write(transaction, _FACT, "yes")
        self._is_owed.set()

    async def scrub(self, insist: bool) -> None:
        """Unless it insists, it gives up where a reader, such as a backup, is in the way."""
        start = 0
        while (goes_on := await self._database.wipe(start)) is not False:
            if goes_on:
                start += pages.STEP_BYTES
            elif insist:
                await asyncio.sleep(RETRY_SECONDS)
            else:
                return

    async def run(self) -> None:
        if await meta.read(self._database, _FACT):
            self._is_owed.set()
        while True:
            await self._is_owed.wait()
            await asyncio.sleep(SETTLING_SECONDS)
            self._is_owed.clear()
            await self.scrub(insist=True)
            with suppress(StorageError):
                async with self._database.transaction() as transaction:
                    await meta.write(transaction, _FACT, "yes" if self._is_owed.is_set() else "")
