"""The transactions in which a session keeps its table."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeAlias

from bot.base.place import Place
from bot.store import handled, links, snapshots
from bot.store import tables as stored
from bot.store.chats import remember_rules
from bot.store.database import Batches, Database, StorageError, Transaction, Writer, Writes
from bot.store.tables import Entry
from bot.tables.parts import Reason
from bot.tables.table import Table
from bot.tables.terms import rules_key, usual_terms

# Told of a match's end and its moment, inside the transaction. Gives the table with its ending filled in.
MatchEnded: TypeAlias = Callable[[Transaction, Table, Reason, float], Awaitable[Table]]


class TableStorage:
    def __init__(
        self,
        database: Database,
        wall_clock: Callable[[], float],
        match_ended: MatchEnded,
        on_fault: Callable[[str], object],
    ) -> None:
        self._database = database
        self._batches = Batches(database)
        self._wall_clock = wall_clock
        self._match_ended = match_ended
        self._on_fault = on_fault

    async def save(self, before: Table | None, table: Table, entry: Entry | None = None) -> Table:
        """All of one step, or none of it. Gives the table as it was stored."""
        if before and before.in_play and table.in_play:
            await _write_step(writes := Writes(), table, entry)
            await self._batches.commit(writes)
            return table
        async with self._database.transaction() as transaction:
            if table.ending and before and before.in_play:
                table = await self._match_ended(transaction, table, table.ending.reason, self._wall_clock())
                if table.circle:
                    await links.note_ending(transaction, table.circle, table.id, self._wall_clock())
            await _write_step(transaction, table, entry)
            if before and table.circle and table.circle != before.circle and not table.dealt:
                await links.note_change(transaction, table.circle, table.gathering.follows or "")
            if before and before.in_lobby and table.dealt:
                key = rules_key(table.club.id, before.host or 0, table.game_id)
                await remember_rules(transaction, *key, usual_terms(before))
        if table.ending and table.ending.reason == "fault" and before and not before.ending:
            self._on_fault(table.id)
        return table

    async def close(self, table: Table) -> None:
        """A match stays in the store, to be looked back at; a lobby goes."""
        async with self._database.transaction() as transaction:
            await stored.close(transaction, table.id, keep=table.dealt)

    async def load_open(self) -> tuple[list[Table], list[Place]]:
        """The open tables, and the places of those that cannot be read. These are set aside."""
        tables, lost = [], []
        for row in await stored.open_rows(self._database):
            if table := snapshots.readable(row):
                tables.append(table)
            else:
                lost.append(Place(row.chat, row.topic))
                with suppress(StorageError):
                    await stored.set_aside(self._database, row.id)
                self._on_fault(row.id)
        return tables, lost


async def _write_step(writer: Writer, table: Table, entry: Entry | None) -> None:
    await stored.save(writer, snapshots.row_of(table))
    if entry:
        await stored.add_entry(writer, table.id, entry)
    await handled.note(writer)
