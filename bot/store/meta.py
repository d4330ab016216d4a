"""What the bot remembers of itself from one run to the next."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from bot.store.database import Database, Writer

# The seconds by which the system's clock was last found to be ahead of Telegram's.
CLOCK_ERROR = "clock error"


async def read(database: Database, name: str) -> str | None:
    rows = await database.rows("SELECT value FROM facts WHERE name = ?", name)
    return rows[0][0] if rows else None


async def write(store: Writer, name: str, value: str) -> None:
    await store.write("REPLACE INTO facts VALUES (?, ?)", name, value)


def peek(path: Path, name: str) -> str | None:
    """For a command beside the bot. Nothing if it cannot be read."""
    with suppress(sqlite3.Error), closing(sqlite3.connect(path if path.is_file() else "")) as sql:
        for (value,) in sql.execute("SELECT value FROM facts WHERE name = ?", (name,)):
            return str(value)
    return None
