"""Friends' links between matches. While a table is open, its link is in its snapshot."""

from bot.store.database import Transaction, Writer
from bot.tables.table import DAY


async def note_ending(writer: Writer, token: str, table: str, moment: float) -> None:
    await writer.write("DELETE FROM links WHERE ended < ?", moment - DAY)
    await writer.write("REPLACE INTO links VALUES (?, ?, ?)", token, table, moment)


async def revoke(writer: Writer, token: str) -> None:
    await writer.write("DELETE FROM links WHERE token = ?", token)


async def last_match(transaction: Transaction, token: str, moment: float) -> str | None:
    """The table's id. A link lasts for a day after it."""
    rows = await transaction.rows(
        "SELECT table_id FROM links WHERE token = ? AND ended >= ?", token, moment - DAY
    )
    return rows[0][0] if rows else None
