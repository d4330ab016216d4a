"""Keeping up with people: their names at Telegram, and whether the bot may write to them."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from bot.services.access import Asker
from bot.services.groups import Groups
from bot.services.tournaments import Tournaments
from bot.sessions.registry import SessionRegistry
from bot.store.database import StorageError
from bot.store.people import People, Person
from bot.tables import lobby
from bot.tables.occupants import Occupant
from bot.tables.table import Table
from games.engine.voice import Refusal


@dataclass(eq=False, repr=False)
class Profiles:
    _people: People
    _groups: Groups
    _sessions: SessionRegistry
    _tournaments: Tournaments

    async def look_up(self, asker: Asker) -> None:
        """Fill in what is stored of the asker and of their group, or refuse a group that is not allowed."""
        if not asker.place.private:
            await self._look_up_group(asker)
        if asker.masked_as is None:
            await self._look_up_person(asker)
        if asker.place.private:
            await self._look_up_private_chat(asker)

    async def _look_up_group(self, asker: Asker) -> None:
        await self._groups.trace(asker.group, asker.person.id)
        if not await self._groups.allows(asker.place.chat):
            raise Refusal("chat-not-allowed", chat=str(asker.place.chat))
        asker.group = await self._groups.meet(asker.group)

    async def _look_up_person(self, asker: Asker) -> None:
        known = await self._people.get(asker.person.id)
        asker.person = replace(known, name=asker.person.name, surname=asker.person.surname)
        if known.name and asker.person != known:
            with suppress(StorageError):
                await self._rename(asker.person)

    async def _look_up_private_chat(self, asker: Asker) -> None:
        person = asker.person
        # Someone at a table has its language and zone at hand, which spares each move a read of the store.
        if sessions := self._sessions.of(person.id):
            table = sessions[0].table
            language = table.language_of(person.id) if table.circle else table.club.language
            asker.group = replace(asker.group, language=language, zone=person.zone or table.club.zone)
        else:
            asker.group = replace(asker.group, zone=person.zone or await self._groups.zone_of(person.id))
        asker.may_play_alone = await self._groups.may_play_alone(person.id)
        # A tap proves nothing: buttons go on working for someone who has blocked the bot.
        if asker.has_written and not person.reachable:
            await self._people.change(person.id, reachable=True)
            asker.person = replace(person, reachable=True)

    async def _rename(self, person: Person) -> None:
        """Their own row goes last, so that a step which fails is tried again at their next request."""
        await self._tournaments.rename(person.id, person.name, person.surname)
        for chat in (person.id, *await self._people.chats_of(person.id)):
            await self._sessions.change_all(chat, partial(_renamed, person=person))
        await self._people.change(person.id, name=person.name, surname=person.surname)

    async def notice_block(self, person: int) -> None:
        """They have blocked the bot, so a lobby waits for them again and their turn is no longer shown."""

        def awaited(table: Table) -> Table:
            is_gathering = table.in_lobby and not table.club.is_solo
            return table.with_person(person, arrival="expected") if is_gathering else table

        for session in self._sessions.of(person):
            await session.restart_turn(person, keep_time=True)
        with suppress(StorageError):
            await self._sessions.change_all(person, awaited)
        await self._people.change(person, reachable=False)

    async def notice_start(self, person: int) -> None:
        """They have pressed Start, so they arrive wherever they are awaited."""

        def invited(table: Table) -> Table:
            return lobby.invite(table, person) if lobby.is_on_the_way(table, person) else table

        await self._sessions.change_all(person, invited, by_person=True)


async def with_latest_names(table: Table, people: People) -> Table:
    """A match that is over was stored with the names of its day."""
    gone = (each.occupant.person for each in table.seat_changes.departed if each.occupant.person)
    for person in await people.several([*table.people, *gone]):
        if person.name:
            table = _renamed(table, person)
    return table


def _renamed(table: Table, person: Person) -> Table:
    """Wherever it names them: in a seat, asking for one, or gone from one."""

    def latest(occupant: Occupant) -> Occupant:
        is_theirs = occupant.person == person.id
        return replace(occupant, name=person.name, surname=person.surname) if is_theirs else occupant

    request = table.seat_changes.request
    request = request and replace(request, occupant=latest(request.occupant))
    departed = tuple(replace(each, occupant=latest(each.occupant)) for each in table.seat_changes.departed)
    table = replace(table, seats=tuple(map(latest, table.seats)))
    return table.with_seat_changes(request=request, departed=departed)
