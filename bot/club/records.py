"""The record of a stored match."""

import asyncio
from dataclasses import replace

from bot.names import names_of
from bot.store import snapshots
from bot.store import tables as stored
from bot.store.database import Database
from bot.store.tables import Entry
from bot.tables.table import Table
from bot.user_text import LINK_BREAKER
from games.engine.record import Fault, Record, first_state, replay
from games.engine.voice import plain

# Between these, other tables get their turn.
MOVES_AT_A_TIME = 50


def record_of(table: Table, entries: list[Entry]) -> Record:
    return Record(
        game=table.game_id,
        players=tuple(_as_typed(name) for name in names_of(table.seats, table.language)),
        dealer=table.dealer or 0,
        decks=tuple(deck for entry in entries for deck in entry.decks),
        moves=tuple(entry.move for entry in entries if entry.move),
        options=table.options,
        secret=table.secret,
    )


def _as_typed(name: str) -> str:
    return plain(name).strip("\u2068\u2069").replace(LINK_BREAKER, "")


async def played_again(database: Database, table_id: str) -> Table | None:
    """An ended match with its last state, which is not kept. Nothing if its record no longer replays."""
    async with database.transaction() as transaction:
        table = snapshots.readable(await stored.by_id(transaction, table_id))
        entries = await stored.entries(transaction, table_id)
    if table is None or not table.ending or not table.dealt:
        return None
    record = record_of(table, entries)
    try:
        state = first_state(table.game, record)
        for number, (_seat, _move, later) in enumerate(replay(table.game, record, state)):
            state = later
            if number % MOVES_AT_A_TIME == 0:
                await asyncio.sleep(0)
    except Fault:
        return None
    return replace(table, state=state)
