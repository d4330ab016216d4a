"""The one SQLite file: opening it, migrating it, and whole transactions on it."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Awaitable, Iterable, Iterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, closing, contextmanager, suppress
from pathlib import Path
from typing import Any, Protocol

import aiosqlite

from bot import metrics
from bot.failure import Failure
from bot.store.checks import APPLICATION_ID as APPLICATION_ID
from bot.store.checks import DAMAGED, is_damaged, is_marked_ours
from bot.store.migrations import MIGRATIONS

log = logging.getLogger(__name__)


class NotStored(Exception):
    """The database could not do it, most likely for want of disk. Nothing of the transaction was kept."""


class Connection(Protocol):
    """The part of aiosqlite that we use. The simulation has one without a thread."""

    def execute_fetchall(self, sql: str, parameters: Iterable[Any], /) -> Awaitable[Iterable[Any]]: ...
    def commit(self) -> Awaitable[None]: ...
    def rollback(self) -> Awaitable[None]: ...


class Transaction:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self.wrote = False

    async def rows(self, sql: str, *parameters: object) -> Sequence[Any]:
        return list(await self._connection.execute_fetchall(sql, parameters))

    async def write(self, sql: str, *parameters: object) -> None:
        self.wrote = True
        await self._connection.execute_fetchall(sql, parameters)


class Database:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        # Tasks that share a connection share its transaction, so they take turns.
        self._lock = asyncio.Lock()
        self.healthy = True

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        """All or nothing. sqlite3 begins the transaction itself, at the first write."""
        async with self._lock:
            transaction = Transaction(self._connection)
            try:
                yield transaction
                if transaction.wrote:
                    await self._connection.commit()
                    self.healthy = True
            except BaseException as error:
                with suppress(sqlite3.Error):
                    await self._connection.rollback()
                if not isinstance(error, sqlite3.Error):
                    raise
                metrics.STORE_FAILURES.inc()
                if self.healthy:
                    log.error("the database refuses changes, and so moves are refused: %s", error)
                self.healthy = False
                raise NotStored from error

    async def rows(self, sql: str, *parameters: object) -> Sequence[Any]:
        async with self.transaction() as transaction:
            return await transaction.rows(sql, *parameters)

    async def write(self, sql: str, *parameters: object) -> None:
        async with self.transaction() as transaction:
            await transaction.write(sql, *parameters)

    async def scrub(self) -> None:
        """Empty the write-ahead log, which still holds rows as they were before they were erased."""
        with suppress(NotStored):
            await self.rows("PRAGMA wal_checkpoint(TRUNCATE)")


def migrate(connection: sqlite3.Connection, path: object, steps: Sequence[str] = MIGRATIONS) -> None:
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if version > len(steps):
        raise Failure(
            f"DATABASE_PATH {path} was written by a newer release (schema {version}, and this one knows "
            f"{len(steps)}): upgrade Kartishki, or restore a backup"
        )
    (application,) = connection.execute("PRAGMA application_id").fetchone()
    if application != APPLICATION_ID and connection.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise Failure(f"DATABASE_PATH {path} is another program's database")
    connection.execute("PRAGMA journal_mode = WAL")
    # This writes even when there is nothing to migrate, which shows at once whether we can.
    connection.executescript(
        f"BEGIN IMMEDIATE; {' '.join(steps[version:])} "
        f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {len(steps)}; COMMIT;"
    )


@contextmanager
def sole_use(path: Path) -> Iterator[None]:
    # SQLite's own lock on a side file: it is portable, and it dies with the process.
    with closing(sqlite3.connect(f"{path}.lock", timeout=0, isolation_level=None)) as lock:
        try:
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            raise Failure(f"Another copy of the bot is already running with DATABASE_PATH {path}") from None
        yield


def _keep_private(path: Path) -> None:
    """It holds the secrets of running matches. SQLite gives its side files the same mode."""
    # Where this fails, opening it says why; or it is someone else's file, and theirs to set.
    with suppress(OSError):
        if not path.exists():
            path.touch(0o600)
        elif path.is_file() and is_marked_ours(path):
            path.chmod(path.stat().st_mode & 0o700)


def _check_is_whole(connection: sqlite3.Connection, path: Path) -> None:
    if is_damaged(connection):
        raise Failure(
            f"DATABASE_PATH {path} cannot be used: it {DAMAGED}, or is not a database. "
            "Put a backup in its place with: kartishki restore FILE"
        )


@asynccontextmanager
async def open_database(path: Path) -> AsyncIterator[Database]:
    async with AsyncExitStack() as stack:
        try:
            stack.enter_context(sole_use(path))
            _keep_private(path)
            with closing(sqlite3.connect(path)) as plain:
                _check_is_whole(plain, path)
                migrate(plain, path)
            connection = await stack.enter_async_context(aiosqlite.connect(path))
            # Deleted rows are overwritten, so that /forget really erases.
            await connection.executescript("PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;")
        except sqlite3.Error as error:
            raise Failure(f"DATABASE_PATH {path} cannot be used: {error}") from None
        yield Database(connection)
