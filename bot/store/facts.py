"""What the bot remembers of itself from one run to the next."""

from bot.store.database import Database, Transaction


async def read(database: Database, name: str) -> str | None:
    rows = await database.rows("SELECT value FROM facts WHERE name = ?", name)
    return rows[0][0] if rows else None


async def write(store: Database | Transaction, name: str, value: str) -> None:
    await store.write("REPLACE INTO facts VALUES (?, ?)", name, value)
