"""The hall: every open table, and how each is opened, found, moved and resumed."""

import asyncio
import logging
import string
from collections import defaultdict
from collections.abc import Mapping
from contextlib import AsyncExitStack, suppress
from dataclasses import replace
from functools import partial

from bot.delivery.canvas import Place, Posted
from bot.store import ledger
from bot.store import tables as stored
from bot.store.chats import Group
from bot.store.database import NotStored
from bot.store.people import Person
from bot.store.tables import MessageRow, TableRow
from bot.tables import lobby, play
from bot.tables.conductor import RETRY_SECONDS
from bot.tables.house import House
from bot.tables.session import Session
from bot.tables.snapshot import row_of, table_from
from bot.tables.table import DAY, Sitter, Table
from bot.tables.terms import with_terms
from bot.words import LANGUAGES, voice
from games.engine.screen import Screen
from games.engine.shuffle import SECRET_BYTES
from games.engine.voice import Refusal

log = logging.getLogger(__name__)

# 71 random bits: an id is never reused, even after a backup has been restored, and cannot be guessed.
ID_LENGTH = 12
# A table untouched for longer than this waits its turn after a restart.
ACTIVE_SECONDS = 600


class Hall:
    def __init__(self, house: House, most_tables: int) -> None:
        self.house = house
        self._most_tables = most_tables
        self._by_id: dict[str, Session] = {}
        # Under the id of a table's chat and of each of its people, which is also the id of their DM.
        self._by_chat: defaultdict[int, list[Session]] = defaultdict(list)
        self._filed_under: dict[Session, set[int]] = {}

    def __len__(self) -> int:
        return len(self._by_id)

    def get(self, table_id: str) -> Session | None:
        return self._by_id.get(table_id)

    def of(self, chat: int) -> list[Session]:
        """The tables going on in a group, or those at which a person sits."""
        return [session for session in self._by_chat.get(chat, ()) if not session.table.ending]

    def at(self, place: Place) -> Session | None:
        return next((session for session in self.of(place.chat) if session.table.place == place), None)

    def _reindex(self, session: Session) -> None:
        table = session.table
        old = self._filed_under.pop(session, set())
        new = set() if session.closed else {table.place.chat, *table.people}
        for chat in new - old:
            self._by_chat[chat].append(session)
        for chat in old - new:
            self._by_chat[chat].remove(session)
            if not self._by_chat[chat]:
                del self._by_chat[chat]
        if session.closed:
            self._by_id.pop(table.id, None)
        else:
            self._by_id[table.id], self._filed_under[session] = session, new

    async def sitter(self, person: Person, game_id: str, place: Place) -> Sitter:
        await self.house.people.enrol(person, place.chat)
        async with self.house.database.transaction() as transaction:
            newcomer = not await ledger.has_played(transaction, person.id, game_id)
        sitter = Sitter(person.id, person.name, person.surname, person.language, newcomer=newcomer)
        if place.private:
            return sitter
        return replace(sitter, arrival="invited" if person.reachable else "expected")

    async def lay(self, place: Place, group: Group, game_id: str, typed: Mapping[str, str]) -> Table:
        """A table with nobody at it yet, on the chat's usual terms with the typed ones on top."""
        chance = self.house.chance
        table = Table(
            id="".join(chance.choices(string.ascii_letters + string.digits, k=ID_LENGTH)),
            game_id=game_id,
            secret=chance.randbytes(SECRET_BYTES).hex(),
            language=group.language,
            title=group.title,
            pictures=group.pictures,
            touched=self.house.calendar(),
            place=place,
        )
        return with_terms(table, await self.house.chats.house_rules(place.chat, game_id), typed)

    async def open(self, table: Table, host: Person, message: Posted | None = None) -> Session:
        """Seat the host and whoever booked a seat, and show the lobby, in that message if one is given."""
        self._check_room(table.place)
        last = await self._last_at(table.place)
        for person in (host, *await self._still_waiting(last)):
            sitter = await self.sitter(person, table.game_id, table.place)
            if len(table.people) == table.game.seats[-1] and person.id not in table.people:
                table = replace(table, booked=(*table.booked, person.id))
            elif person.id not in table.people:
                table = lobby.sit(table, sitter)
        self._check_room(table.place)
        session = Session(self.house, table, self._reindex)
        if message:
            session.display.adopt([MessageRow(table.place.chat, False, *message)])
        self._reindex(session)
        async with session.lock:
            try:
                await session.open()
            except NotStored:
                session.closed = True
                self._reindex(session)
                raise
        if last and last.booked:
            await self._use_up_bookings(last.id)
        return session

    def _check_room(self, place: Place) -> None:
        if session := self.at(place):
            raise Refusal("table-already-open" if session.table.dealt else "lobby-already-open")
        if len(self) >= self._most_tables:
            raise Refusal("too-many-tables")

    async def _last_at(self, place: Place) -> Table | None:
        async with self.house.database.transaction() as transaction:
            return self.read(await stored.latest_at(transaction, *place))

    async def _still_waiting(self, last: Table | None) -> list[Person]:
        """Those who booked a seat at the last match, unless that was long ago or they have left the group."""
        if not last or last.touched < self.house.calendar() - (last.patience if last.slow else DAY):
            return []
        status = partial(self.house.painter.courier.status, last.place.chat)
        statuses = await asyncio.gather(*map(status, last.booked))
        staying = [person for person, found in zip(last.booked, statuses, strict=True) if found != "left"]
        return [person for each in staying if (person := await self.house.people.get(each)).name]

    async def _use_up_bookings(self, table_id: str) -> None:
        with suppress(NotStored):
            async with self.house.database.transaction() as transaction:
                if table := self.read(await stored.by_id(transaction, table_id)):
                    await stored.save(transaction, row_of(replace(table, booked=())))

    async def past(self, table_id: str) -> Table | None:
        async with self.house.database.transaction() as transaction:
            return self.read(await stored.by_id(transaction, table_id))

    def read(self, row: TableRow | None) -> Table | None:
        try:
            return table_from(row) if row else None
        except (ValueError, KeyError):
            log.exception("chat %s table %s: its snapshot cannot be read", row and row.chat, row and row.id)
            return None

    async def resume(self) -> None:
        """After a start: every open table goes on, those played at most lately first."""
        async with self.house.database.transaction() as transaction:
            rows = await stored.all_open(transaction)
        tables = []
        for row, messages in rows:
            if table := self.read(row):
                tables.append((table, messages))
            else:
                await self._set_aside(row)
        for table, messages in sorted(tables, key=lambda each: -each[0].touched):
            session = Session(self.house, table, self._reindex)
            self._reindex(session)
            session.resume(messages, dormant=table.touched < self.house.calendar() - ACTIVE_SECONDS)
        log.info("%d tables resumed", len(tables))

    async def _set_aside(self, row: TableRow) -> None:
        group = await self.house.chats.get(row.chat)
        say = voice(group.language if group else LANGUAGES[0])
        self.house.notices.post(Place(row.chat, row.topic), Screen(say("ending-fault")))
        with suppress(NotStored):
            async with self.house.database.transaction() as transaction:
                await stored.set_aside(transaction, row.id)

    async def migrate(self, old: int, new: int) -> None:
        """A group has become a supergroup. Telegram will not say so again, so this insists."""
        while True:
            with suppress(NotStored):
                async with AsyncExitStack() as locks:
                    sessions = list(self._by_chat.get(old, ()))
                    for session in sessions:
                        await locks.enter_async_context(session.lock)
                    await self.house.chats.migrate(old, new)
                    for session in sessions:
                        session.relocate(Place(new))
                return log.info("chat %s: now chat %s", old, new)
            await asyncio.sleep(RETRY_SECONDS)

    async def forget(self, person: int) -> None:
        for session in [each for each in self._by_id.values() if _mentions(each.table, person)]:
            async with session.lock:
                if not session.closed:
                    await session.commit(play.forget(session.table, person))
        async with self.house.database.transaction() as transaction:
            for row in await stored.closed_with(transaction, person):
                if table := self.read(row):
                    await stored.save(transaction, row_of(play.forget(table, person)))
            await self.house.people.erase(transaction, person)
        await self.house.database.scrub()

    async def dismiss(self) -> None:
        for session in list(self._by_id.values()):
            await session.conductor.dismiss()


def _mentions(table: Table, person: int) -> bool:
    return person in table.people or person in table.booked
