"""The one way in which people, computers and clocks change a table: under its lock, and stored first."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, replace
from typing import TypeAlias

from bot.base import metrics
from bot.base.place import Place
from bot.sessions.state import SessionState
from bot.sessions.uptime import Uptime
from bot.sessions.windows import Committed
from bot.store import handled, links, snapshots
from bot.store import tables as stored
from bot.store.chats import remember_rules
from bot.store.database import Batches, Database, StorageError, Transaction, Writer, Writes
from bot.store.tables import Entry
from bot.tables import lobby, play
from bot.tables.moments import timed
from bot.tables.parts import Reason
from bot.tables.table import Table
from bot.tables.terms import rules_key, usual_terms
from games.engine.shuffle import Shoe, decks_from
from games.engine.voice import Refusal

log = logging.getLogger(__name__)

Transition = Callable[[Table], Table]
# Told of a match's end and its moment, inside the transaction. Gives the table with its ending filled in.
MatchEnded: TypeAlias = Callable[[Transaction, Table, Reason, float], Awaitable[Table]]


@dataclass(eq=False, repr=False)
class TableStorage:
    """The transactions in which a session keeps its table."""

    _database: Database
    _wall_clock: Callable[[], float]
    _match_ended: MatchEnded
    _on_fault: Callable[[str], object]

    def __post_init__(self) -> None:
        self._batches = Batches(self._database)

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


@dataclass(eq=False, repr=False)
class Committer:
    state: SessionState
    _storage: TableStorage
    _wall_clock: Callable[[], float]
    uptime: Uptime
    _on_commit: Callable[[Committed], None]

    def __post_init__(self) -> None:
        self.lock = asyncio.Lock()

    def __str__(self) -> str:
        return f"chat {self.table.club.id} table {self.table.id}"

    @property
    def table(self) -> Table:
        return self.state.table

    @property
    def idle_seconds(self) -> float:
        """Downtime is nobody's idleness."""
        return self.uptime.total - self.table.moments.touched

    @property
    def still_seconds(self) -> float:
        """Since its last move, or in a lobby its last change."""
        moments = self.table.moments
        return self.uptime.total - (moments.turn_began if self.table.dealt else moments.touched)

    @property
    def untouched_seconds(self) -> float:
        """By the calendar, which may be wrong, so nothing but the order of redraws rests on it."""
        return self._wall_clock() - self.table.touched

    @property
    def seconds_to_start(self) -> float:
        return (self.table.gathering.starts_at or 0) - self._wall_clock()

    @asynccontextmanager
    async def locked(self) -> AsyncIterator[Table]:
        """An open table's lock, in order of arrival. A fault inside closes this table, and no other."""
        async with self.lock:
            if self.table.ending or self.state.closed:
                raise Refusal("table-closed")
            try:
                yield self.table
            except (Refusal, StorageError):
                raise
            except Exception:
                log.exception("%s: a fault closes it", self)
                await self.commit(self.table.ended("fault"))
                raise Refusal("ending-fault") from None

    async def change(self, transition: Transition, *, by_person: bool = True) -> Table:
        async with self.locked() as table:
            changed = transition(table)
            if changed != table:
                await self.commit(self.touched(changed) if by_person else changed)
            return self.table

    async def end(self, reason: Reason) -> None:
        await self.change(lambda table: table.ended(reason), by_person=False)

    def touched(self, table: Table) -> Table:
        moments = replace(table.moments, touched=self.uptime.total)
        table = replace(table, touched=self._wall_clock(), moments=moments)
        return table.with_halt(is_closing=False) if table.halt.is_closing else table

    async def open(self, dealt: bool = False) -> None:
        """Under the lock: the first commit of a new table, which may be dealt in the same step."""
        table, entry = self._dealt() if dealt else (self.touched(self.table), None)
        self.state.table = await self._storage.save(None, timed(self.table, table, self.uptime.total), entry)
        log.info("%s: opened for %s", self, self.table.game_id)
        self._on_commit(Committed(None))

    async def deal(self) -> None:
        """Under the lock."""
        await self.commit(*self._dealt())

    def _dealt(self) -> tuple[Table, Entry]:
        shoe = self._shoe()
        return self.touched(lobby.deal(self.table, shoe)), Entry(0, None, _decks_drawn(shoe))

    async def move(self, seat: int, move: str, by: play.By, prepared: Table | None = None) -> None:
        """Under the lock. `prepared` is the table with a change that must be stored only with this move."""
        shoe = self._shoe()
        table = play.move(prepared or self.table, seat, move, by, shoe)
        if by in ("person", "proxy"):
            table = self.touched(table)
        entry = Entry(table.moves, f"{seat} {move}", _decks_drawn(shoe), by)
        await self.commit(table, entry, seat, move)
        metrics.MOVES.labels(table.game_id, by).inc()

    def try_out(self, seat: int, move: str) -> None:
        """Raises whatever the rules would say against the move, and changes nothing."""
        play.move(self.table, seat, move, "person", self._shoe())

    async def commit(
        self, table: Table, entry: Entry | None = None, mover: int | None = None, move: str = ""
    ) -> None:
        """Under the lock. Nothing is shown or acknowledged before it has been stored."""
        before = self.table
        table = await self._storage.save(before, timed(before, table, self.uptime.total), entry)
        self.state.advance(table, mover, move)
        if table.ending and not before.ending:
            log.info("%s: ended after %d moves: %s", self, table.moves, table.ending.reason)
            metrics.ENDINGS.labels(table.game_id, table.ending.reason).inc()
        self._on_commit(Committed(before, mover))

    async def close(self) -> None:
        """Once the ending has been shown."""
        async with self.lock:
            await self._storage.close(self.table)
            self.state.closed = True

    def _shoe(self) -> Shoe:
        return Shoe(decks_from(bytes.fromhex(self.table.secret)))


def _decks_drawn(shoe: Shoe) -> tuple[str, ...]:
    return tuple(" ".join(shoe.drawn[index]) for index in sorted(shoe.drawn))


async def _write_step(writer: Writer, table: Table, entry: Entry | None) -> None:
    await stored.save(writer, snapshots.row_of(table))
    if entry:
        await stored.add_entry(writer, table.id, entry)
    await handled.note(writer)
