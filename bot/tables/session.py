"""One table's session: the one door by which people, computers and clocks change it."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import replace

from bot import metrics
from bot.delivery.canvas import Place
from bot.store import tables as stored
from bot.store.chats import remember_rules
from bot.store.database import NotStored, Transaction
from bot.store.tables import Entry, MessageRow
from bot.tables import lobby, play
from bot.tables.conductor import Conductor
from bot.tables.display import Display
from bot.tables.house import House
from bot.tables.reckoning import reckon
from bot.tables.scene import Scene
from bot.tables.snapshot import row_of
from bot.tables.table import Table
from bot.tables.terms import terms_of
from games.engine.shuffle import Shoe, decks_from
from games.engine.voice import Refusal

log = logging.getLogger(__name__)


class Session:
    def __init__(self, house: House, table: Table, reindex: Callable[["Session"], None]) -> None:
        self.house = house
        self.scene = Scene(table)
        self.display = Display(house, self.scene, self._redraw_failed)
        self.conductor = Conductor(self)
        self.lock = asyncio.Lock()
        self.closed = False
        self._reindex = reindex

    def __str__(self) -> str:
        return f"chat {self.table.place.chat} table {self.table.id}"

    @property
    def table(self) -> Table:
        return self.scene.table

    @asynccontextmanager
    async def door(self) -> AsyncIterator[Table]:
        """The lock, in order of arrival. A fault inside closes this table, and no other."""
        async with self.lock:
            if self.table.ending or self.closed:
                raise Refusal("table-closed")
            try:
                yield self.table
            except (Refusal, NotStored):
                raise
            except Exception:
                log.exception("%s: a fault closes it", self)
                await self.commit(self.table.ended("fault"))
                raise Refusal("ending-fault") from None

    async def change(self, transition: Callable[[Table], Table], *, by_person: bool = True) -> Table:
        async with self.door() as table:
            changed = transition(table)
            if changed != table:
                await self.commit(self.touched(changed) if by_person else changed)
            return self.table

    def touched(self, table: Table) -> Table:
        return replace(table, touched=self.house.calendar())

    async def deal(self) -> None:
        """Inside the door."""
        shoe = self._shoe()
        await self.commit(self.touched(lobby.deal(self.table, shoe)), _entry(0, None, shoe))

    async def move(self, seat: int, move: str, by: play.By) -> None:
        """Inside the door."""
        shoe = self._shoe()
        table = play.move(self.table, seat, move, by, shoe)
        table = self.touched(table) if by == "person" else table
        await self.commit(table, _entry(table.moves, f"{seat} {move}", shoe), mover=seat, move=move)
        metrics.MOVES.labels(table.game_id, by).inc()

    def try_out(self, seat: int, move: str) -> None:
        """Raises whatever the rules would say against the move, and changes nothing."""
        play.move(self.table, seat, move, "person", self._shoe())

    def _shoe(self) -> Shoe:
        return Shoe(decks_from(bytes.fromhex(self.table.secret)))

    async def open(self) -> None:
        """Under the lock: the first commit of a new table."""
        async with self.house.database.transaction() as transaction:
            await stored.save(transaction, row_of(self.table))
            await self._remember_terms(transaction, self.table)
        log.info("%s: opened for %s", self, self.table.game_id)
        self.display.follow(None)
        self.conductor.cue()

    def resume(self, messages: list[MessageRow], dormant: bool) -> None:
        """After a restart: everything is redrawn, and whoever is on the clock gets a full turn."""
        try:
            self.display.adopt(messages)
            if not self.table.ending:
                self.display.redraw(dormant=dormant)
            self.conductor.cue()
        except Exception:
            log.exception("%s: a fault closes it", self)
            self._redraw_failed(fault=True)

    async def commit(
        self, table: Table, entry: Entry | None = None, mover: int | None = None, move: str = ""
    ) -> None:
        """Under the lock. Nothing is shown or acknowledged before it has been stored."""
        before = self.table
        async with self.house.database.transaction() as transaction:
            if table.ending and before.in_play:
                table = await reckon(transaction, table, table.ending.reason, self.house.calendar())
            await stored.save(transaction, row_of(table))
            if entry:
                await stored.add_entry(transaction, table.id, entry)
            if table.in_lobby and terms_of(table) != terms_of(before):
                await self._remember_terms(transaction, table)
        self.scene.advance(table, mover, move)
        if table.people.keys() != before.people.keys():
            self._reindex(self)
        if table.ending and not before.ending:
            log.info("%s: ended after %d moves: %s", self, table.moves, table.ending.reason)
            metrics.ENDINGS.labels(table.game_id, table.ending.reason).inc()
        self.display.follow(before, mover)
        self.conductor.cue()

    async def _remember_terms(self, transaction: Transaction, table: Table) -> None:
        await remember_rules(transaction, table.place.chat, table.game_id, terms_of(table))

    def relocate(self, place: Place) -> None:
        """Under the lock, once the store has moved the table."""
        self.scene.table = replace(self.table, place=place)
        self._reindex(self)
        self.display.relocate()

    async def close(self) -> None:
        """The ending has been shown. A match stays in the store for /export; a lobby goes."""
        async with self.lock, self.house.database.transaction() as transaction:
            await stored.close(transaction, self.table.id, keep=self.table.dealt)
            self.display.closed = True
        self.closed = True
        self._reindex(self)

    async def restart_turn(self, person: int) -> None:
        """If the clock is running for the person, it starts again with a fresh drawing of their hand."""
        async with self.lock:
            if self.table.on_clock == self.table.people.get(person, -1):
                self.display.redraw_hand(person)
                self.conductor.cue(again=True)

    def _redraw_failed(self, fault: bool) -> None:
        self.house.errands.start(self._give_up(fault))

    async def _give_up(self, fault: bool) -> None:
        with suppress(Refusal, NotStored):
            await self.change(lambda table: table.ended("fault" if fault else "shut-out"), by_person=False)


def _entry(number: int, move: str | None, shoe: Shoe) -> Entry:
    return Entry(number, move, tuple(" ".join(shoe.drawn[index]) for index in sorted(shoe.drawn)))
