"""Opening the database: for this process alone, checked, and migrated."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, closing, suppress
from io import FileIO
from pathlib import Path

import aiosqlite

from bot.base.errors import FatalError
from bot.store.checks import APPLICATION_ID, check_is_whole, is_marked_ours, sole_use
from bot.store.daily_backups import back_up_before_upgrade
from bot.store.database import LOCK_PATIENCE_SECONDS, Database
from bot.store.files import DatabaseFiles
from bot.store.migrations import MIGRATIONS

# A longer check would keep players waiting, so it is made beside play.
CHECK_SECONDS = 1.5


def migrate(connection: sqlite3.Connection, path: object, steps: Sequence[str] = MIGRATIONS) -> None:
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if version > len(steps):
        raise FatalError(
            f"DATABASE_PATH {path} was written by a newer release (schema {version}, and this one knows "
            f"{len(steps)}): upgrade Kartishki, or restore a backup"
        )
    (application,) = connection.execute("PRAGMA application_id").fetchone()
    if application != APPLICATION_ID and connection.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise FatalError(f"DATABASE_PATH {path} is another program's database")
    connection.executescript("PRAGMA journal_mode = WAL; PRAGMA secure_delete = ON;")
    # This writes even when there is nothing to migrate, which shows at once whether we can.
    connection.executescript(
        f"BEGIN IMMEDIATE; {' '.join(steps[version:])} "
        f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {len(steps)}; COMMIT;"
    )


def _keep_private(path: Path) -> None:
    """It holds the secrets of running matches. SQLite gives its side files the same mode."""
    # Where this fails, opening it says why; or it is someone else's file, and theirs to set.
    with suppress(OSError):
        if not path.exists():
            path.touch(0o600)
        elif path.is_file() and is_marked_ours(path):
            path.chmod(path.stat().st_mode & 0o700)


async def _is_checked_in_time(path: Path) -> bool:
    try:
        await asyncio.wait_for(check_is_whole(path), CHECK_SECONDS)
    except TimeoutError:
        return False
    return True


def upgrade(path: Path, backups: Path | None) -> None:
    """To this release's schema. An older release cannot open that, so a copy is made first."""
    with closing(sqlite3.connect(path)) as plain:
        (version,) = plain.execute("PRAGMA user_version").fetchone()
        if backups and 0 < version < len(MIGRATIONS):
            back_up_before_upgrade(path, backups)
        migrate(plain, path)


@asynccontextmanager
async def open_database(path: Path, backups: Path | None = None) -> AsyncIterator[Database]:
    async with AsyncExitStack() as stack:
        try:
            stack.enter_context(sole_use(path))
            _keep_private(path)
            is_checked = await _is_checked_in_time(path)
            upgrade(path, backups)
            opened = stack.enter_context(FileIO(path, "r+"))
            writer, reader = [await stack.enter_async_context(_connect(path)) for _ in range(2)]
            # Deleted rows are overwritten, so that /forget really erases. A first read makes the log's file.
            await writer.executescript(
                "PRAGMA synchronous = FULL; PRAGMA secure_delete = ON; SELECT 1 FROM facts;"
            )
            await reader.executescript("PRAGMA query_only = ON; SELECT 1 FROM facts;")
        except (sqlite3.Error, OSError) as error:
            raise FatalError(f"DATABASE_PATH {path} cannot be used: {error}") from None
        database = Database(writer, reader, DatabaseFiles(path, opened))
        database.is_checked = is_checked
        yield database


def _connect(path: Path) -> aiosqlite.Connection:
    return aiosqlite.connect(path, timeout=LOCK_PATIENCE_SECONDS)
