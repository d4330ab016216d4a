"""Opening a lobby: on the chat's usual terms, with those who booked a seat, and inviting others."""

import string
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from random import Random
from typing import Literal

from bot.base.place import Place
from bot.services.access import Members
from bot.sessions.registry import Prepare, SessionRegistry
from bot.sessions.session import GameSession
from bot.store import ledger, links, snapshots
from bot.store import tables as stored
from bot.store.chats import Chats, Group
from bot.store.database import Database, StorageError
from bot.store.people import People, Person
from bot.tables import lobby
from bot.tables.occupants import Occupant
from bot.tables.parts import Club, Invitee
from bot.tables.table import DAY, HOUR, WEEK, Table
from bot.tables.terms import rules_key, settle_terms, terms_of
from games.engine.shuffle import SECRET_BYTES
from games.engine.voice import Refusal

# 71 random bits: an id is never reused, even after a backup has been restored, and cannot be guessed.
ID_LENGTH = 12
# Open tables that one person has opened. Without it they could use up MAX_TABLES alone.
MOST_OPENED = 10
# How many of a place's latest tables are looked through for bookings.
LATEST = 12
MOST_CALLED = 50


class LobbyIsOpen(Refusal):
    def __init__(self, session: GameSession) -> None:
        super().__init__("lobby-already-open")
        self.session = session


@dataclass(eq=False, repr=False)
class Lobbies:
    _sessions: SessionRegistry
    _database: Database
    _people: People
    _chats: Chats
    _members: Members
    _wall_clock: Callable[[], float]
    _rng: Random

    async def enrol(self, person: Person, table: Table) -> None:
        """From now on their name is kept."""
        await self._people.enrol(person, person.id if table.circle else table.club.id)

    async def occupant(self, person: Person, table: Table) -> Occupant:
        """Enrols the person, and gives them as they would sit at it."""
        await self.enrol(person, table)
        occupant = Occupant(
            person.id,
            person.name,
            person.surname,
            person.language,
            preferences=person.preferences,
            tips_seen=await ledger.tips_seen(self._database, person.id, table.game.family),
        )
        if table.club.is_solo or (table.circle and person.reachable):
            return occupant
        return replace(occupant, arrival="invited" if person.reachable else "expected")

    def new_id(self) -> str:
        return "".join(self._rng.choices(string.ascii_letters + string.digits, k=ID_LENGTH))

    def new_token(self) -> str:
        return self.new_id() + self.new_id()

    async def empty_table(self, place: Place, group: Group, game_id: str, typed: Mapping[str, str]) -> Table:
        """On the usual terms, with the typed ones on top. For friends, `group` is the host's own chat."""
        table_id = self.new_id()
        secret = self._rng.randbytes(SECRET_BYTES).hex()
        club = Club(group.id, group.language, group.title, group.pictures, group.zone)
        table = Table(table_id, game_id, secret, club, touched=self._wall_clock()).at(place)
        remembered = await self._chats.house_rules(*rules_key(place.chat, group.id, game_id))
        return settle_terms(table, remembered, typed)

    async def alike(self, other: Table, language: str) -> Table:
        """An empty table on the same terms. The language is for a private one."""
        group = await self._chats.get(other.club.id) or Group(
            other.club.id, "", language, zone=other.club.zone
        )
        table = await self.empty_table(other.place, group, other.game_id, {})
        # Advice was settled at the deal for those who sat then, so it is the chat's own choice that goes on.
        terms = {name: value for name, value in terms_of(other).items() if name != "advice"}
        return settle_terms(table, terms, {}).with_terms(level=other.terms.level)

    async def rematch_table(self, last: Table, language: str) -> Table:
        """For the same company, with the same computers and pairs."""
        computers = (
            Occupant(computer=each.computer, level=each.level) for each in last.seats if each.computer
        )
        table = await self.alike(last, language)
        removed = last.circle.removed if last.circle else ()
        company = tuple(person for person in lobby.company_of(last) if person not in removed)
        # Someone whom everyone else has left did not ask for a match against computers.
        is_whole = len(company) > 1 or (
            len(company) == 1 and sum(not each.computer for each in last.seats) == 1
        )
        circle = last.circle
        if circle and circle.host not in company:
            circle = replace(circle, host=next(iter(company), None))
        return replace(table, seats=tuple(computers), circle=circle).with_gathering(
            former_pairs=lobby.pairs_of(last), follows=last.id, company=company, deals_when_ready=is_whole
        )

    def check_may_open(self, place: Place, host: int, opening: Table | None = None) -> None:
        """With no table, for a game that has yet to be chosen."""
        for session in self._sessions.all_at(place):
            if not place.private and _stands_in_for(session.table, opening, host):
                raise LobbyIsOpen(session)
        self._sessions.check_room(place)

    async def open(self, table: Table, host: Person, prepare: Prepare | None = None) -> GameSession:
        """Seat the host and whoever booked a seat, show the lobby, and invite the company."""
        self._check_opening(table, host.id)
        table = lobby.sit(table.with_gathering(opener=host.id), await self.occupant(host, table))
        with_queues = [] if table.gathering.starts_at else await self._ended_with_queues(table, host.id)
        for person in await self._still_waiting(table.place, with_queues):
            table = _seated_or_booked(table, await self.occupant(person, table))
        # Again, since someone else may have opened the same meanwhile.
        self._check_opening(table, host.id)
        session = await self._sessions.open(table, prepare)
        for last in with_queues:
            await self._use_up_bookings(last.id)
        # The queue hears of a rematch too, in case somebody of the company does not come.
        company = (*table.gathering.company, *table.queue) if table.gathering.follows else ()
        await self._invite(session, company)
        return session

    async def seat_waiting_friends(self, session: GameSession) -> None:
        """Those who found their link's lobby full are not shown it, and cannot see that it has room now."""
        table = session.table
        if not (table.circle and table.queue and lobby.has_seat_for_queue(table)):
            return
        with suppress(Refusal, StorageError):
            for person in await self._still_waiting(table.place, [table]):
                occupant = await self.occupant(person, table)
                await session.change(partial(_seated_from_queue, occupant=occupant), by_person=False)

    def _check_opening(self, table: Table, host: int) -> None:
        if table.gathering.starts_at:
            self._sessions.check_room(table.place)
        else:
            self.check_may_open(table.place, host, table)
        opened = sum(each.table.gathering.opener == host and not each.table.ending for each in self._sessions)
        if opened >= MOST_OPENED:
            raise Refusal("too-many-of-your-tables", count=MOST_OPENED)

    async def _invite(self, session: GameSession, company: Iterable[int]) -> None:
        """By DM: the company, and those who asked to be called. The lobby is open whatever comes of this."""
        table = session.table
        if table.club.is_solo:
            return
        with suppress(Refusal, StorageError):
            known = await self._people.several(company)
            called = [person for person in await self._due_a_call(table) if person not in known]
            wanted = [each for each in (*known, *called) if each.reachable and each.id not in table.people]
            gone = await self._members.who_have_left(table.club.id, (each.id for each in wanted))
            invited = [each for each in wanted if each.id not in gone]
            for person in (each for each in invited if each.wants_calls):
                await self._people.change(person.id, called_at=self._wall_clock())
            await session.change(lambda lobby: _with_invited(lobby, invited), by_person=False)

    async def _due_a_call(self, table: Table) -> list[Person]:
        """Not those who are at a table there already."""
        chat = table.club.id
        busy = {person for session in self._sessions.of(chat) for person in session.table.playing}
        # Either way round, or a call under a date that was a year ahead would be the last for a year.
        return [
            person
            for person in await self._people.wanting_calls(chat)
            if person.id not in busy and abs(self._wall_clock() - person.called_at) >= HOUR
        ][:MOST_CALLED]

    async def stored_table(self, table_id: str) -> Table | None:
        return await snapshots.load(self._database, table_id)

    async def last_rematch(self, played: Table, person: int) -> Table:
        """The latest match that has followed from it with this person in its company, or else itself."""
        for row in reversed(await stored.lately_at(self._database, *played.place, LATEST)):
            later = snapshots.readable(row)
            if later and later.gathering.follows == played.id and later.dealt and later.ending:
                played = later if person in lobby.company_of(later) else played
        return played

    async def last_among_friends(self, by: Literal["circle", "token"], value: str) -> Table | None:
        table_id = await links.last_match(self._database, by, value, self._wall_clock())
        return await self.stored_table(table_id) if table_id else None

    async def _ended_with_queues(self, table: Table, host: int) -> list[Table]:
        """Those of which this is the next match, unless they ended long ago."""
        if table.circle:
            last = await self.stored_table(table.gathering.follows or "")
            return [last] if last and last.queue else []
        rows = await stored.lately_at(self._database, *table.place, LATEST)
        ended = [last for row in rows if (last := snapshots.readable(row)) and last.ending and last.queue]
        fresh = [last for last in ended if self._wall_clock() - last.touched <= (WEEK if last.slow else DAY)]
        return [last for last in fresh if _comes_after(table, last, host)]

    async def _still_waiting(self, place: Place, ended: list[Table]) -> list[Person]:
        """Those who booked a seat, unless they have found another table or left the group."""
        seated = {person for session in self._sessions.of(place.chat) for person in session.table.playing}
        booked = dict.fromkeys(person for last in ended for person in last.queue if person not in seated)
        gone = await self._members.who_have_left(place.chat, booked)
        return [each for each in await self._people.several(booked) if each.name and each.id not in gone]

    async def _use_up_bookings(self, table_id: str) -> None:
        with suppress(StorageError):
            if session := self._sessions.get(table_id):
                await session.amend(lambda table: replace(table, queue=()))
            async with self._database.transaction() as transaction:
                if table := await snapshots.load(transaction, table_id):
                    await stored.save(transaction, snapshots.row_of(replace(table, queue=())))


def _stands_in_for(other: Table, opening: Table | None, host: int) -> bool:
    """A second lobby would only split a company, unless it is for other people or another game."""
    if other.circle:
        return opening is not None and _is_same_company(other, opening)
    is_same_game = opening is not None and other.game_id == opening.game_id
    if opening and opening.gathering.follows:
        is_own = (
            other.is_gathering
            and not other.gathering.follows
            and other.people.keys() <= set(opening.gathering.company)
        )
        is_same_rematch = other.gathering.follows == opening.gathering.follows
        return is_same_rematch or (is_same_game and is_own) or (other.is_gathering and host in other.people)
    has_room = host in other.gathering.company or lobby.has_spare_seat(other)
    return other.is_gathering and (host in other.people or (is_same_game and has_room))


def _is_same_company(one: Table, other: Table) -> bool:
    is_same_circle = bool(one.circle and other.circle and one.circle.id == other.circle.id)
    return is_same_circle or (
        one.gathering.follows is not None and one.gathering.follows == other.gathering.follows
    )


def _comes_after(table: Table, last: Table, host: int) -> bool:
    """A queue belongs to its table. One that was alone in its place has whichever lobby opens there next."""
    if table.gathering.follows:
        return last.id == table.gathering.follows
    return not last.number or host in (*last.people, *last.queue)


def _seated_or_booked(table: Table, occupant: Occupant) -> Table:
    if occupant.person is None or occupant.person in table.people:
        return table
    if occupant.person in table.gathering.company or lobby.has_spare_seat(table):
        return lobby.sit(table, occupant)
    return replace(table, queue=(*table.queue, occupant.person))


def _seated_from_queue(table: Table, occupant: Occupant) -> Table:
    may_sit = occupant.person in table.queue and lobby.has_seat_for_queue(table)
    return lobby.sit(table, occupant) if may_sit else table


def _with_invited(table: Table, people: list[Person]) -> Table:
    invited = tuple(Invitee(each.id, each.language) for each in people if each.id not in table.people)
    return table.with_gathering(invited=invited) if table.in_lobby else table
