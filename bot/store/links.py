"""Friends' circles between matches. While a table is open, its circle is in its snapshot."""

from dataclasses import replace
from typing import Literal

from bot.store import snapshots, tables
from bot.store.database import Reader, Transaction
from bot.tables.parts import Circle
from bot.tables.table import DAY


async def note_ending(transaction: Transaction, circle: Circle, table: str, moment: float) -> None:
    await transaction.write("DELETE FROM links WHERE ended < ?", moment - DAY)
    await transaction.write("REPLACE INTO links VALUES (?, ?, ?, ?)", circle.id, circle.token, table, moment)


async def note_change(transaction: Transaction, circle: Circle, last_match: str) -> None:
    """A removal or a new link must outlast the lobby in which it was made, which may close undealt."""
    await transaction.write("UPDATE links SET token = ? WHERE circle = ?", circle.token, circle.id)
    if last := await snapshots.load(transaction, last_match):
        await tables.rewrite(transaction, [snapshots.row_of(replace(last, circle=circle))])


async def last_match(reader: Reader, by: Literal["circle", "token"], value: str, moment: float) -> str | None:
    """The table's id. A circle lasts for a day after it."""
    rows = await reader.rows(f"SELECT table_id FROM links WHERE {by} = ? AND ended >= ?", value, moment - DAY)
    return rows[0][0] if rows else None
