"""A table to its row in the store, and back."""

import logging
from dataclasses import replace
from functools import cache

from pydantic import TypeAdapter

from bot.base.place import Place
from bot.store.tables import TableRow
from bot.tables.table import Table
from games.catalog import GAMES
from games.engine.game import AnyState

log = logging.getLogger(__name__)

# Raise it when a stored table or state changes shape, and teach `table_from` to read the old one.
VERSION = 1

_TABLE = TypeAdapter(Table)


@cache
def _states(game_id: str) -> TypeAdapter[AnyState]:
    return TypeAdapter(GAMES[game_id].state_type)


def row_of(table: Table) -> TableRow:
    snapshot = _TABLE.dump_json(table, exclude={"place", "state"}).decode()
    state = None if table.state is None else _states(table.game_id).dump_json(table.state).decode()
    return TableRow(table.id, *table.place, VERSION, snapshot, state)


def table_from(row: TableRow) -> Table:
    """A closed table has no state. An unknown key is an error, or a renamed field would lose its data."""
    if row.version != VERSION:
        raise ValueError(f"unknown snapshot version {row.version}")
    table = _TABLE.validate_json(row.snapshot, extra="forbid")
    states = _states(table.game_id)
    state = None if row.state is None else states.validate_json(row.state, extra="forbid")
    # An option that the game has gained since the table was stored gets its default.
    defaults = {option.name: option.values[0] for option in table.game.options}
    return replace(
        table, place=Place(row.chat, row.topic), state=state, options={**defaults, **table.options}
    )


def readable(row: TableRow | None) -> Table | None:
    """As `table_from`, with nothing for a row that is missing or damaged."""
    if row is None:
        return None
    try:
        return table_from(row)
    except (ValueError, KeyError):
        log.exception("chat %s table %s: its snapshot cannot be read", row.chat, row.id)
        return None
