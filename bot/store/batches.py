"""Many tables' steps in one commit.

Each statement is a trip to SQLite's thread and back through a busy event loop, and transactions take turns.
One by one they would bound the bot to some 60 moves a second.
"""

import asyncio
from collections import defaultdict

from bot.store.database import Database


class Writes:
    """Statements that are kept for later. Those of different steps must not depend on each other."""

    def __init__(self) -> None:
        self.statements: list[tuple[str, tuple[object, ...]]] = []

    async def write(self, sql: str, *parameters: object) -> None:
        self.statements.append((sql, parameters))


class Batches:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: defaultdict[str, list[tuple[object, ...]]] = defaultdict(list)
        self._next: asyncio.Task[None] | None = None

    async def commit(self, writes: Writes) -> None:
        """Returns once they are stored, with whatever else came while the last transaction was under way."""
        for sql, parameters in writes.statements:
            self._waiting[sql].append(parameters)
        self._next = self._next or asyncio.create_task(self._commit_waiting())
        await asyncio.shield(self._next)

    async def _commit_waiting(self) -> None:
        async with self._database.transaction() as transaction:
            batch, self._waiting, self._next = self._waiting, defaultdict(list), None
            for sql, rows in batch.items():
                await transaction.write_many(sql, rows)
