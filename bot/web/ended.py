"""A match that is over, for a page that was away when it ended."""

from bot.services.records import played_again
from bot.sessions.state import SessionState
from bot.store import snapshots
from bot.store import tables as stored
from bot.store.database import Database
from bot.tables.table import HOUR, Table
from bot.web.protocol import Frame
from bot.web.snapshot import snapshot
from games.engine.voice import Refusal


async def stored_table(database: Database, table_id: str) -> Table | None:
    async with database.reading() as transaction:
        return snapshots.readable(await stored.by_id(transaction, table_id))


async def last_match(database: Database, person: int, moment: float) -> Table | None:
    """For a page that names no table: the person's last match, if it ended within the hour."""
    async with database.reading() as transaction:
        table = snapshots.readable(await stored.last_played(transaction, person, None))
    return table if table and moment - table.touched < HOUR else None


async def last_frame(database: Database, table: Table, person: int, language: str | None) -> Frame:
    """The caller has made sure that the person may see the table."""
    if not (table.ending and table.dealt):
        raise Refusal("live-no-table")
    whole = table if table.state else await played_again(database, table.id)
    if whole is None:
        raise Refusal("history-unreadable")
    return snapshot(SessionState(whole), person, language)
