"""Opening a lobby: on the chat's usual terms, with those who booked a seat at its last match."""

import asyncio
import string
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from random import Random

from bot.place import Place
from bot.sessions.registry import Prepare, SessionRegistry
from bot.sessions.session import GameSession
from bot.store import ledger, snapshots
from bot.store import tables as stored
from bot.store.chats import Chats, Group
from bot.store.database import Database, NotStored
from bot.store.people import People, Person
from bot.tables import lobby
from bot.tables.table import DAY, Sitter, Table
from bot.tables.terms import terms_of, with_terms
from games.engine.shuffle import SECRET_BYTES
from games.engine.voice import Refusal

# 71 random bits: an id is never reused, even after a backup has been restored, and cannot be guessed.
ID_LENGTH = 12
# Open tables that one person has opened. Without it they could use up MAX_TABLES alone.
MOST_OPENED = 10


class Lobbies:
    def __init__(
        self,
        sessions: SessionRegistry,
        database: Database,
        people: People,
        chats: Chats,
        status_in_chat: Callable[[int, int], Awaitable[str | None]],
        calendar: Callable[[], float],
        chance: Random,
    ) -> None:
        self._sessions = sessions
        self._database = database
        self._people = people
        self._chats = chats
        self._status_in_chat = status_in_chat
        self._calendar = calendar
        self._chance = chance

    async def sitter(self, person: Person, game_id: str, place: Place) -> Sitter:
        await self._people.enrol(person, place.chat)
        async with self._database.transaction() as transaction:
            newcomer = not await ledger.has_played(transaction, person.id, game_id)
        sitter = Sitter(
            person.id,
            person.name,
            person.surname,
            person.language,
            newcomer=newcomer,
            preferences=person.preferences,
        )
        if place.private:
            return sitter
        return replace(sitter, arrival="invited" if person.reachable else "expected")

    async def empty_table(self, place: Place, group: Group, game_id: str, typed: Mapping[str, str]) -> Table:
        """On the chat's usual terms, with the typed ones on top."""
        table = Table(
            id="".join(self._chance.choices(string.ascii_letters + string.digits, k=ID_LENGTH)),
            game_id=game_id,
            secret=self._chance.randbytes(SECRET_BYTES).hex(),
            language=group.language,
            title=group.title,
            pictures=group.pictures,
            touched=self._calendar(),
            place=place,
        )
        return with_terms(table, await self._chats.house_rules(place.chat, game_id), typed)

    async def rematch(self, last: Table, language: str) -> Table:
        """On the same terms and with the same computers. The language is for a private table."""
        group = await self._chats.get(last.place.chat) or Group(last.place.chat, "", language)
        table = await self.empty_table(last.place, group, last.game_id, {})
        # Advice was settled at the deal for those who sat then, so it is the chat's own choice that goes on.
        terms = {name: value for name, value in terms_of(last).items() if name != "advice"}
        computers = (Sitter(computer=each.computer, level=each.level) for each in last.seats if each.computer)
        table = with_terms(table, terms, {})
        return replace(table, seats=tuple(computers), level=last.level, former_pairs=lobby.pairs_of(last))

    async def open(self, table: Table, host: Person, prepare: Prepare | None = None) -> GameSession:
        """Seat the host and whoever booked a seat, and show the lobby."""
        self._sessions.check_room(table.place)
        if (
            sum(each.table.opener == host.id and not each.table.ending for each in self._sessions)
            >= MOST_OPENED
        ):
            raise Refusal("too-many-of-your-tables", count=MOST_OPENED)
        table = replace(table, opener=host.id)
        last = await self._last_at(table.place)
        for person in (host, *await self._still_waiting(last)):
            table = _seated_or_booked(table, await self.sitter(person, table.game_id, table.place))
        session = await self._sessions.open(table, prepare)
        if last and last.booked:
            await self._use_up_bookings(last.id)
        return session

    async def stored_table(self, table_id: str) -> Table | None:
        async with self._database.transaction() as transaction:
            return snapshots.readable(await stored.by_id(transaction, table_id))

    async def _last_at(self, place: Place) -> Table | None:
        async with self._database.transaction() as transaction:
            return snapshots.readable(await stored.latest_at(transaction, *place))

    async def _still_waiting(self, last: Table | None) -> list[Person]:
        """Those who booked a seat at the last match, unless that was long ago or they have left the group."""
        if not last or last.touched < self._calendar() - (last.patience if last.slow else DAY):
            return []
        statuses = await asyncio.gather(
            *(self._status_in_chat(last.place.chat, each) for each in last.booked)
        )
        staying = [person for person, found in zip(last.booked, statuses, strict=True) if found != "left"]
        known = [await self._people.get(person) for person in staying]
        return [person for person in known if person.name]

    async def _use_up_bookings(self, table_id: str) -> None:
        with suppress(NotStored):
            async with self._database.transaction() as transaction:
                if table := snapshots.readable(await stored.by_id(transaction, table_id)):
                    await stored.save(transaction, snapshots.row_of(replace(table, booked=())))


def _seated_or_booked(table: Table, sitter: Sitter) -> Table:
    if sitter.person is None or sitter.person in table.people:
        return table
    if len(table.people) == table.game.seats[-1]:
        return replace(table, booked=(*table.booked, sitter.person))
    return lobby.sit(table, sitter)
