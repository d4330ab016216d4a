"""A table to its row in the store, and back."""

import json
import logging
from dataclasses import replace
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from bot.base.place import Place
from bot.store.database import Reader
from bot.store.tables import TableRow, by_id
from bot.tables.table import Table
from games.catalog import GAMES
from games.engine.game import AnyState

log = logging.getLogger(__name__)

# Snapshots are keyed by the names of fields. Raise this when one is renamed or moved, and add a conversion.
VERSION = 2

_TABLE = TypeAdapter(Table)
# These are in the row's own columns.
_BESIDE: dict[str, Any] = {"club": {"id"}, "board": True, "private_topic": True, "state": True}
# The fields that version 1 had at the top, by the part that they are in now.
_PARTS = {
    "club": "language title pictures zone",
    "terms": "options clock advice rated level",
    "gathering": "opener follows company former_pairs pairing invited starts_at start_zone roll_call",
    "halt": "paused stoppers stop_carried is_closing",
    "seat_changes": "absence_votes request departed",
}


@cache
def _states(game_id: str) -> TypeAdapter[AnyState]:
    return TypeAdapter(GAMES[game_id].state_type)


def row_of(table: Table) -> TableRow:
    snapshot = _TABLE.dump_json(table, exclude=_BESIDE).decode()
    state = None if table.state is None else _states(table.game_id).dump_json(table.state).decode()
    return TableRow(table.id, *table.place, VERSION, snapshot, state)


def table_from(row: TableRow) -> Table:
    """A closed table has no state. An unknown key is an error, or a renamed field would lose its data."""
    table = _TABLE.validate_json(converted(row), extra="forbid").at(Place(row.chat, row.topic))
    state = None if row.state is None else _states(table.game_id).validate_json(row.state, extra="forbid")
    # An option that the game has gained since the table was stored gets its default.
    options = {option.name: option.values[0] for option in table.game.options} | dict(table.terms.options)
    return replace(table, state=state).with_terms(options=options)


def converted(row: TableRow) -> str:
    """The snapshot as this version would have written it. Old rows are converted only as they are read."""
    if row.version == VERSION:
        return row.snapshot
    if row.version != 1:
        raise ValueError(f"unknown snapshot version {row.version}")
    # Encoding it refuses a damaged byte, which `json` would let through.
    old = json.loads(row.snapshot.encode(), object_hook=_renamed)
    if not isinstance(old, dict):
        raise ValueError("a snapshot is an object")
    parts = {
        part: {name: old.pop(name) for name in names.split() if name in old} for part, names in _PARTS.items()
    }
    held = {"move": old.pop("held", None), "by_proxy": old.pop("is_held_by_proxy", False)}
    return json.dumps(old | parts | {"held": held if held["move"] else None})


def _renamed(fields: dict[str, Any]) -> dict[str, Any]:
    names = {"sitter": "occupant", "applicant": "request", "booked": "queue", "fixture": "slot"}
    # Whether someone was new to the game decided their one tip, and now each tip is noted by itself.
    return {names.get(name, name): value for name, value in fields.items() if name != "newcomer"}


def readable(row: TableRow | None) -> Table | None:
    """As `table_from`, with nothing for a row that is missing or damaged."""
    if row is None:
        return None
    try:
        return table_from(row)
    except (ValueError, KeyError):
        log.exception("chat %s table %s: its snapshot cannot be read", row.chat, row.id)
        return None


async def load(reader: Reader, table_id: str) -> Table | None:
    return readable(await by_id(reader, table_id))
