"""The record of a stored match."""

from bot.names import names_of
from bot.store.tables import Entry
from bot.tables.table import Table
from bot.user_text import LINK_BREAKER
from games.engine.record import Record
from games.engine.voice import plain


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
