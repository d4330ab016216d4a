"""The one SQLite file: whole transactions on it, long reads beside them, and many moves in one commit."""

import asyncio
import logging
import re
import sqlite3
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from itertools import chain
from typing import Any, Protocol

from bot.base import metrics
from bot.base.tasks import now
from bot.store.files import DatabaseFiles

log = logging.getLogger(__name__)

LOCK_PATIENCE_SECONDS = 1
RETRY_SECONDS = 2
ROWS_A_STATEMENT = 64
# A commit costs much the same for one move as for many. So in a crowd the next one waits this long for more.
GATHERING_SECONDS = 0.02
CROWD_SECONDS = 0.1  # For so long after two moves have shared a commit, there is a crowd.
_VALUES = re.compile(r"(?<=VALUES )\([^()]*\)")


class StorageError(Exception):
    """The database could not do it, most likely for want of disk. Nothing of the transaction was kept."""


async def insist(step: Callable[[], Awaitable[object]]) -> None:
    """Repeat the step until the database has taken it."""
    while True:
        with suppress(StorageError):
            await step()
            return
        await asyncio.sleep(RETRY_SECONDS)


class Connection(Protocol):
    """The part of aiosqlite that we use. The simulation has one without a thread."""

    def execute_fetchall(self, sql: str, parameters: Iterable[Any], /) -> Awaitable[Iterable[Any]]: ...
    def executemany(self, sql: str, rows: Iterable[Iterable[Any]], /) -> Awaitable[object]: ...
    def commit(self) -> Awaitable[None]: ...
    def rollback(self) -> Awaitable[None]: ...


class Reader(Protocol):
    """A transaction, or for a single query the database itself."""

    async def rows(self, sql: str, *parameters: object) -> Sequence[Any]: ...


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
    def __init__(
        self, connection: Connection, reader: Connection | None = None, files: DatabaseFiles | None = None
    ) -> None:
        """One in memory has no files, and can have no second connection to read by."""
        self._connection = connection
        self._reader = reader
        self._files = files
        # Tasks that share a connection share its transaction, so they take turns.
        self._lock = asyncio.Lock()
        self._reader_lock = asyncio.Lock()
        # Held through a job of many transactions, such as an erasure, so that no two interleave.
        self.upkeep = asyncio.Lock()
        self.healthy = True
        self.is_checked = True
        # Why it has begun to refuse changes, each time that it does.
        self.troubles: asyncio.Queue[str] = asyncio.Queue()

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
                raise StorageError from error

    def reading(self) -> AbstractAsyncContextManager[Transaction]:
        """For reads that may be long. They see the database as it was at their start, and delay no move."""
        return self._snapshot(self._reader) if self._reader else self.transaction()

    @asynccontextmanager
    async def _snapshot(self, reader: Connection) -> AsyncIterator[Transaction]:
        async with self._reader_lock:
            try:
                await reader.execute_fetchall("BEGIN", ())
                yield Transaction(reader)
            except sqlite3.Error as error:
                log.error("the database cannot be read: %s", error)
                raise StorageError from error
            finally:
                await reader.rollback()

    async def _commit(self) -> None:
        if self._files and (harm := await self._files.harm()):
            raise sqlite3.OperationalError(harm)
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
            cause = self._files.explain(error) if self._files else str(error)
            log.error("the database refuses changes, and so moves are refused: %s", cause)
            self.troubles.put_nowait(cause)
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

    async def wipe(self, start: int) -> bool | None:
        """As `files.wipe`, after emptying the log, which holds rows as they were.

        Nothing if that cannot be done now. It refuses nobody's move, so it is no sign of ill health.
        """
        if self._files is None:
            return False
        try:
            async with self._lock:
                goes_on = None if await self._files.harm() else await self._wipe(self._files, start)
            await self._files.flush()
        except (sqlite3.Error, OSError):
            return None
        return goes_on

    async def _wipe(self, files: DatabaseFiles, start: int) -> bool | None:
        execute = self._connection.execute_fetchall
        # Waiting for a reader to finish would hold up every move.
        await self._wait_for_locks(0)
        try:
            await execute("PRAGMA wal_checkpoint(TRUNCATE)", ())
            files.note_own_write()
            # A cached page would be written back with what is about to be wiped from it.
            await execute("PRAGMA shrink_memory", ())
            await execute("BEGIN IMMEDIATE", ())
            return files.wipe(start) if files.is_log_empty else None
        finally:
            await self._connection.rollback()
            await self._wait_for_locks(LOCK_PATIENCE_SECONDS * self.healthy)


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
        self._crowded_until = 0.0

    async def commit(self, writes: Writes) -> None:
        """Returns once they are stored, with whatever else came while the last transaction was under way."""
        for sql, parameters in writes.statements:
            self._waiting[sql].append(parameters)
        if self._next:
            self._crowded_until = now() + CROWD_SECONDS
        self._next = self._next or asyncio.create_task(self._commit_waiting())
        await asyncio.shield(self._next)

    async def _commit_waiting(self) -> None:
        if now() < self._crowded_until:
            await asyncio.sleep(GATHERING_SECONDS)
        async with self._database.transaction() as transaction:
            batch, self._waiting, self._next = self._waiting, defaultdict(list), None
            for sql, rows in batch.items():
                await _write_together(transaction, sql, rows)


async def _write_together(transaction: Transaction, sql: str, rows: list[tuple[object, ...]]) -> None:
    """Many rows to a statement: SQLite's thread would otherwise wait for a busy loop's GIL after each."""
    values = _VALUES.search(sql)
    if values is None:
        return await transaction.write_many(sql, rows)
    for start in range(0, len(rows), ROWS_A_STATEMENT):
        some = rows[start : start + ROWS_A_STATEMENT]
        await transaction.write(sql.replace(values[0], ", ".join([values[0]] * len(some))), *chain(*some))
    return None
