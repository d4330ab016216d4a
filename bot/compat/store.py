"""Released queries that have since been split. Like the store, this does without aiogram."""

from bot.store.database import Transaction
from bot.store.tables import MessageRow, TableRow, messages_by_table, open_rows


async def all_open(transaction: Transaction) -> list[tuple[TableRow, list[MessageRow]]]:
    messages = await messages_by_table(transaction)
    return [(row, messages.get(row.id, [])) for row in await open_rows(transaction)]
