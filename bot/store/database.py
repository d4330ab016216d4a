"""The one SQLite file, and whole transactions on it."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Any, Protocol

from bot import metrics
from bot.store.files import DatabaseFiles

log = logging.getLogger(__name__)

LOCK_PATIENCE_SECONDS = 1
_REPLACED = "its files have been replaced or removed. Stop the bot, run kartishki restore FILE, and start it"


class NotStored(Exception):
    """The database could not do it, most likely for want of disk. Nothing of the transaction was kept."""


class Connection(Protocol):
    """The part of aiosqlite that we use. The simulation has one without a thread."""

    def execute_fetchall(self, sql: str, parameters: Iterable[Any], /) -> Awaitable[Iterable[Any]]: ...
    def executemany(self, sql: str, rows: Iterable[Iterable[Any]], /) -> Awaitable[object]: ...
    def commit(self) -> Awaitable[None]: ...
    def rollback(self) -> Awaitable[None]: ...


class Writer(Protocol):
    async def write(self, sql: str, *parameters: object) -> None: ...


class Transaction:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self.wrote = False

    async def rows(self, sql: str, *parameters: object) -> Sequence[Any]:
        return list(await self._connection.execute_fetchall(sql, parameters))

    async def write(self, sql: str, *parameters: object) -> None:
        self.wrote = True
        await self._connection.execute_fetchall(sql, parameters)

    async def write_many(self, sql: str, rows: Iterable[Iterable[object]]) -> None:
        self.wrote = True
        await self._connection.executemany(sql, rows)


class Database:
    def __init__(self, connection: Connection, files: DatabaseFiles | None = None) -> None:
        self._connection = connection
        self._files = files
        # Tasks that share a connection share its transaction, so they take turns.
        self._lock = asyncio.Lock()
        self.healthy = True
        self.is_checked = True
        self.on_trouble: Callable[[str], object] = lambda cause: None

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        """All or nothing. sqlite3 begins the transaction itself, at the first write."""
        async with self._lock:
            transaction = Transaction(self._connection)
            try:
                yield transaction
                if transaction.wrote:
                    await self._commit()
            except BaseException as error:
                with suppress(sqlite3.Error):
                    await self._connection.rollback()
                if not isinstance(error, sqlite3.Error):
                    raise
                await self._note_failure(error)
                raise NotStored from error

    async def _commit(self) -> None:
        if self._files and await self._files.are_replaced():
            raise sqlite3.OperationalError(_REPLACED)
        await self._connection.commit()
        if self._files:
            self._files.note_own_write()
        if not self.healthy:
            self.healthy = True
            log.info("the database takes changes again")
            await self._wait_for_locks(LOCK_PATIENCE_SECONDS)

    async def _note_failure(self, error: sqlite3.Error) -> None:
        metrics.STORE_FAILURES.inc()
        if self.healthy:
            self.healthy = False
            log.error("the database refuses changes, and so moves are refused: %s", error)
            self.on_trouble(str(error))
            # Everyone's requests stand in one line, so each wait for a lock would be added to all the rest.
            await self._wait_for_locks(0)

    async def _wait_for_locks(self, seconds: float) -> None:
        with suppress(sqlite3.Error):
            await self._connection.execute_fetchall(f"PRAGMA busy_timeout = {seconds * 1000:.0f}", ())

    async def rows(self, sql: str, *parameters: object) -> Sequence[Any]:
        async with self.transaction() as transaction:
            return await transaction.rows(sql, *parameters)

    async def write(self, sql: str, *parameters: object) -> None:
        async with self.transaction() as transaction:
            await transaction.write(sql, *parameters)

    async def scrub(self) -> bool:
        """Empty the write-ahead log, which holds rows as they were. False if a reader is in the way."""
        rows = await self._maintain("PRAGMA wal_checkpoint(TRUNCATE)")
        return rows is not None and not rows[0][0]

    async def rebuild(self) -> bool:
        """Write every page anew: moving rows between pages leaves copies that no deletion overwrites."""
        return await self._maintain("VACUUM") is not None

    async def _maintain(self, sql: str) -> list[Any] | None:
        """Its failure refuses nobody's move, so it is no sign of ill health."""
        async with self._lock:
            with suppress(sqlite3.Error):
                if not (self._files and await self._files.are_replaced()):
                    rows = list(await self._connection.execute_fetchall(sql, ()))
                    if self._files:
                        self._files.note_own_write()
                    return rows
        return None
