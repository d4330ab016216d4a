"""Erasing a person's rows, in steps too short to hold up play, and knowing them again in an older copy.

Each person has a random token. Only that stays, and it means nothing without a copy that has it too.
"""

import asyncio
import sqlite3
from collections.abc import Iterable
from contextlib import suppress

from bot.store import files, meta
from bot.store.checks import has_table, is_copy_of
from bot.store.database import Database, StorageError, Transaction

ROWS_A_STEP = 200

_SOLO = "IN (SELECT id FROM tables WHERE chat = ?1 AND NOT open)"
# In this order, so that what a later condition looks through is still there.
_OWN_ROWS = (
    ("moves", f"table_id {_SOLO}"),
    ("matches", "chat = ?1"),
    ("result_messages", "chat = ?1"),
    ("tables", f"id {_SOLO}"),
    ("results", "?1 IN (person, chat)"),
    ("pairs", "?1 IN (person, partner)"),
    ("rivals", "?1 IN (person, rival)"),
    *((table, "person = ?1") for table in ("ratings", "streaks", "tallies", "feats", "titles", "players")),
    ("tips", "person = ?1"),
)
SCRUB_RETRY_SECONDS = 0.5
# By then a forgotten person's last table has closed, and written its last row.
SETTLING_SECONDS = 10
_SCRUB_FACT = "scrub owed"


async def begin(transaction: Transaction, person: int) -> None:
    """Their name goes at once. `pending` gives them until the rest has gone too."""
    await transaction.write(
        """REPLACE INTO forgotten
           VALUES (coalesce((SELECT token FROM people WHERE id = ?1), randomblob(16)), ?1)""",
        person,
    )
    await transaction.write("DELETE FROM people WHERE id = ?", person)
    await transaction.write("UPDATE tables SET open = 0 WHERE chat = ? AND open", person)
    for table in ("messages", "house_rules"):
        await transaction.write(f"DELETE FROM {table} WHERE chat = ?", person)


async def pending(database: Database) -> list[int]:
    rows = await database.rows("SELECT DISTINCT person FROM forgotten WHERE person IS NOT NULL")
    return [person for (person,) in rows]


async def erase_rows(database: Database, person: int) -> None:
    """Their seat in a group's match keeps its place, under a negative number that is nobody's id."""
    unused = "SELECT min(0, min(person)) - 1 FROM results AS others WHERE others.table_id = results.table_id"
    nameless = f"UPDATE results SET person = ({unused}), rating = NULL, figures = NULL"
    await _in_steps(database, nameless, "results", "person = ?1 AND chat < 0", person)
    for table, condition in _OWN_ROWS:
        await _in_steps(database, f"DELETE FROM {table}", table, condition, person)


async def finish(transaction: Transaction, person: int) -> None:
    await transaction.write("UPDATE forgotten SET person = NULL WHERE person = ?", person)


async def keep_tokens(transaction: Transaction, tokens: Iterable[bytes]) -> None:
    await transaction.write_many("INSERT OR IGNORE INTO forgotten VALUES (?, NULL)", zip(tokens))


async def _in_steps(database: Database, change: str, table: str, condition: str, person: int) -> None:
    async with database.reading() as reader:
        names = await reader.rows("SELECT name FROM pragma_table_info(?) WHERE pk ORDER BY pk", table)
        key = [name for (name,) in names] or ["rowid"]
        found = await reader.rows(f"SELECT {', '.join(key)} FROM {table} WHERE {condition}", person)
    one_row = " AND ".join(f"{name} = ?" for name in key)
    for start in range(0, len(found), ROWS_A_STEP):
        async with database.transaction() as transaction:
            await transaction.write_many(f"{change} WHERE {one_row}", found[start : start + ROWS_A_STEP])


def tokens_in(database: sqlite3.Connection) -> list[bytes]:
    """Of everyone who has been forgotten there."""
    if not has_table(database, "forgotten"):
        return []
    return [token for (token,) in database.execute("SELECT token FROM forgotten")]


def forgotten_since(copy: sqlite3.Connection, database: sqlite3.Connection) -> set[int]:
    """The people in the copy whom the database has erased. Merely to be missing there is no proof of that."""
    gone = _gone_from_results(copy, database)
    if has_table(copy, "forgotten"):
        tokens = set(tokens_in(database))
        return gone | {
            person for person, token in copy.execute("SELECT id, token FROM people") if token in tokens
        }
    return gone | (_named_in(copy) - _named_in(database) if _descends(database, copy) else set())


def _gone_from_results(copy: sqlite3.Connection, database: sqlite3.Connection) -> set[int]:
    """Those who have lost their row in a match that both have, with the same ending."""
    results = "SELECT table_id, ended, person FROM results"
    ours = set(database.execute(results))
    endings = {row[:2] for row in ours}
    return {
        row[2]
        for row in copy.execute(f"{results} WHERE person > 0")
        if row[:2] in endings and row not in ours
    }


def _descends(database: sqlite3.Connection, copy: sqlite3.Connection) -> bool:
    """Whether the database is the copy's later state, and so has all of its group matches."""
    closed = "SELECT id FROM tables WHERE NOT open AND state IS NULL AND chat < 0"
    has_all = set(copy.execute(closed)) <= set(database.execute(closed))
    return has_all and is_copy_of(copy, database) and _uptime(copy) <= _uptime(database)


def _named_in(sql: sqlite3.Connection) -> set[int]:
    return {person for (person,) in sql.execute("SELECT id FROM people WHERE name != ''")}


def _uptime(sql: sqlite3.Connection) -> float:
    """The seconds for which a bot has run on it. The first release did not count them."""
    if not has_table(sql, "facts"):
        return 0
    return float(sql.execute("SELECT total(value) FROM facts WHERE name = 'uptime'").fetchone()[0])


class Scrubber:
    """Getting what has been erased out of the database's files: at once if possible, and otherwise soon."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._is_owed = asyncio.Event()

    async def note_erasure(self, transaction: Transaction) -> None:
        """In the erasure's own transaction, so that a restart cannot lose the debt."""
        await meta.write(transaction, _SCRUB_FACT, "yes")
        self._is_owed.set()

    async def scrub(self, insist: bool) -> None:
        """Unless it insists, it gives up where a reader, such as a backup, is in the way."""
        start = 0
        while (goes_on := await self._database.wipe(start)) is not False:
            if goes_on:
                start += files.STEP_BYTES
            elif insist:
                await asyncio.sleep(SCRUB_RETRY_SECONDS)
            else:
                return

    async def run(self) -> None:
        if await meta.read(self._database, _SCRUB_FACT):
            self._is_owed.set()
        while True:
            await self._is_owed.wait()
            await asyncio.sleep(SETTLING_SECONDS)
            self._is_owed.clear()
            await self.scrub(insist=True)
            with suppress(StorageError):
                async with self._database.transaction() as transaction:
                    await meta.write(transaction, _SCRUB_FACT, "yes" if self._is_owed.is_set() else "")
