"""The record of a stored match."""

import asyncio
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from bot.base.user_text import LINK_BREAKER
from bot.store import snapshots
from bot.store import tables as stored
from bot.store.database import Database
from bot.store.tables import Entry
from bot.tables.occupants import Occupant
from bot.tables.substitutes import first_holders
from bot.tables.table import Table
from bot.text.names import names_of
from games.engine.record import Fault, Record, Substitute, first_state, replay
from games.engine.voice import plain

# Between these, other tables get their turn.
MOVES_AT_A_TIME = 50


def record_of(table: Table, entries: list[Entry]) -> Record:
    takeovers = list(_takeovers(table, entries))
    everyone = (*first_holders(table), *(occupant for _seat, _move, occupant in takeovers))
    names = [_as_typed(name) for name in names_of(everyone, table.club.language)]
    players, newcomers = names[: len(table.seats)], names[len(table.seats) :]
    return Record(
        game=table.game_id,
        players=tuple(players),
        dealer=table.dealer or 0,
        decks=tuple(deck for entry in entries for deck in entry.decks),
        moves=tuple(entry.move for entry in entries if entry.move),
        options=table.terms.options,
        secret=table.secret,
        late=table.late,
        substitutes=tuple(
            Substitute(seat, move, name) for (seat, move, _), name in zip(takeovers, newcomers, strict=True)
        ),
    )


def _takeovers(table: Table, entries: list[Entry]) -> Iterator[tuple[int, int, Occupant]]:
    """Each seat, first move and newcomer, worked out from how many moves each holder made themselves."""
    for seat in dict.fromkeys(each.seat for each in table.seat_changes.departed):
        leavers = [each.occupant for each in table.seat_changes.departed if each.seat == seat]
        own = [each.number for each in entries if each.made_by == "person" and _seat_of(each) == seat]
        for leaver, newcomer in pairwise([*leavers, table.seats[seat]]):
            own = own[leaver.own_moves :]
            yield seat, own[0] if own else table.moves + 1, newcomer


def _seat_of(entry: Entry) -> int:
    return int(str(entry.move).split()[0])


def _as_typed(name: str) -> str:
    return plain(name).strip("\u2068\u2069").replace(LINK_BREAKER, "")


async def with_entries(database: Database, table_id: str) -> tuple[Table | None, list[Entry]]:
    async with database.reading() as reader:
        return await snapshots.load(reader, table_id), await stored.entries(reader, table_id)


async def played_again(database: Database, table_id: str) -> Table | None:
    """An ended match with its last state, which is not kept. Nothing if its record no longer replays."""
    table, entries = await with_entries(database, table_id)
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
