"""Whether a file is a whole database of ours, whether it is in use, and whose copy it is."""

import asyncio
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from bot.base.errors import FatalError
from bot.store.migrations import MIGRATIONS

# "KART", so that another program's database is never taken for ours.
APPLICATION_ID = 0x4B415254
DAMAGED = "is damaged"
_DAMAGE_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_DEALT = "SELECT id FROM tables WHERE NOT open OR state IS NOT NULL"


def is_damaged(connection: sqlite3.Connection) -> bool:
    """The full check: a stale write-ahead log can leave every page sound and an index wrong."""
    try:
        # With no limit on the reports, since false ones would use it up before a true one came.
        with closing(connection.execute("PRAGMA integrity_check(2147483647)")) as reports:
            return not all(_is_harmless(connection, report) for (report,) in reports)
    except sqlite3.DatabaseError as error:
        # The low byte is the primary code.
        if getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGE_CODES:
            return True
        raise


def _is_harmless(connection: sqlite3.Connection, report: str) -> bool:
    """SQLite 3.40 makes a false report for each title of schema 2, whose `game` comes before a key column."""
    if report != "NULL value in titles.game":
        return report == "ok"
    # Not IS NULL, which SQLite answers from the schema without looking.
    return not connection.execute("SELECT 1 FROM titles WHERE typeof(game) = 'null'").fetchone()


async def check_is_whole(path: Path) -> None:
    """In a thread, which cancelling this stops."""
    with closing(sqlite3.connect(path, check_same_thread=False)) as connection:
        checking = asyncio.create_task(asyncio.to_thread(is_damaged, connection))
        try:
            damaged = await asyncio.shield(checking)
        finally:
            connection.interrupt()
            await asyncio.gather(checking, return_exceptions=True)
    if damaged:
        raise FatalError(
            f"DATABASE_PATH {path} cannot be used: it {DAMAGED}, or is not a database. "
            "Put a backup in its place with: kartishki restore FILE"
        )


def flaw_of(path: Path) -> str | None:
    """What is wrong with the file, in words that follow its name."""
    if not path.is_file():
        return "is not a file" if path.exists() else "does not exist"
    if not path.stat().st_size:
        return "is empty"
    try:
        with closing(sqlite3.connect(path)) as connection:
            return DAMAGED if is_damaged(connection) else _strangeness_of(connection)
    except sqlite3.Error as error:
        return f"cannot be read ({error})"


def _strangeness_of(connection: sqlite3.Connection) -> str | None:
    if connection.execute("PRAGMA application_id").fetchone() != (APPLICATION_ID,):
        return "is not a Kartishki database"
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    return "was written by a newer release" if version > len(MIGRATIONS) else None


def is_marked_ours(path: Path) -> bool:
    """By its header alone, so that a damaged copy is still known for one."""
    with path.open("rb") as file:
        return file.read(72)[68:] == APPLICATION_ID.to_bytes(4)


@contextmanager
def sole_use(path: Path) -> Iterator[Path]:
    """Gives the file that it locks."""
    # SQLite's own lock on a side file: it is portable, and it dies with the process.
    file = Path(f"{path}.lock")
    with closing(sqlite3.connect(file, timeout=0, isolation_level=None)) as lock:
        try:
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            raise FatalError(
                f"Another copy of the bot is already running with DATABASE_PATH {path}: stop it first"
            ) from None
        yield file


def identity_of(sql: sqlite3.Connection) -> str | None:
    """A random name, given by the third migration. An older database has none."""
    return _fact(sql, "identity")


def _fact(sql: sqlite3.Connection, name: str) -> str | None:
    if not has_table(sql, "facts"):
        return None
    row = sql.execute("SELECT value FROM facts WHERE name = ?", (name,)).fetchone()
    return str(row[0]) if row else None


def has_matches(sql: sqlite3.Connection) -> bool:
    return has_table(sql, "tables") and sql.execute(_DEALT).fetchone() is not None


def has_table(sql: sqlite3.Connection, name: str) -> bool:
    return sql.execute("SELECT 1 FROM sqlite_master WHERE name = ?", (name,)).fetchone() is not None


def is_copy_of(copy: sqlite3.Connection, database: sqlite3.Connection) -> bool:
    """Without identities it goes by their matches, whose ids are random. An empty copy is anybody's."""
    theirs, ours = identity_of(copy), identity_of(database)
    if theirs and ours:
        return theirs == ours
    if not has_matches(copy):
        return True
    first = _fact(database, "first match")
    return any(table == first or _has_match(database, table) for (table,) in copy.execute(_DEALT))


def _has_match(sql: sqlite3.Connection, table: str) -> bool:
    query = "SELECT 1 FROM tables WHERE id = ?"
    return has_table(sql, "tables") and sql.execute(query, (table,)).fetchone() is not None


def inherit_identity(copy: sqlite3.Connection, database: sqlite3.Connection) -> None:
    """A restored copy from before identities goes on as the same database, whose later copies are its own."""
    identity = identity_of(database)
    if identity and has_table(copy, "facts") and is_copy_of(copy, database):
        with copy:
            copy.execute("REPLACE INTO facts VALUES ('identity', ?)", (identity,))


def belongs_to(copy: Path, database: Path) -> bool | None:
    """Nothing if either cannot be read."""
    try:
        with closing(sqlite3.connect(copy)) as theirs, closing(sqlite3.connect(database)) as ours:
            return is_copy_of(theirs, ours)
    except sqlite3.Error:
        return None


def holds_matches(path: Path) -> bool | None:
    """Nothing if it cannot be read."""
    if not path.exists():
        return False
    try:
        with closing(sqlite3.connect(path)) as sql:
            return has_matches(sql)
    except sqlite3.Error:
        return None
