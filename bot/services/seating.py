"""Getting to a table: opening one, joining, booking the next match, and the deal."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import time
from typing import NamedTuple

from bot.base.place import FRIENDS, Place
from bot.base.zones import next_at
from bot.services.access import Asker
from bot.services.groups import Groups
from bot.services.lobbies import Lobbies, LobbyIsOpen
from bot.services.table_actions import Notify
from bot.sessions.registry import Prepare, SessionRegistry
from bot.sessions.session import GameSession
from bot.store.people import Person
from bot.tables import latecomers, lobby, play
from bot.tables.occupants import Occupant
from bot.tables.table import Table
from games.engine.voice import Refusal, phrase

# Someone may sit and deal in one breath, while their invitation is still on its way.
ARRIVAL_SECONDS = 3


class LobbyIsFull(Refusal):
    def __init__(self, session: GameSession) -> None:
        table = session.table
        wanted = table.most_seats + 1
        # Where only a house rule leaves them out, those seated can change it.
        rule = table.game.why_not_seated(wanted, table.terms.options) if wanted in table.game.seats else None
        why = rule or phrase("lobby-full")
        super().__init__(why.key, **why.arguments)
        self.session = session


class DealOutcome(NamedTuple):
    table: Table
    missing: list[int]  # The seats of those whom it has not dealt without.


@dataclass(eq=False, repr=False)
class Seating:
    _sessions: SessionRegistry
    _lobbies: Lobbies
    _groups: Groups
    _notify: Notify
    _wall_clock: Callable[[], float]

    def check_may_open(self, asker: Asker) -> None:
        """Before a game has been chosen."""
        asker.check_may_play()
        old = self._sessions.at(asker.place)
        if not (asker.place.private and old and old.table.in_lobby):
            self._lobbies.check_may_open(asker.place, asker.person.id)

    async def new_table(
        self,
        asker: Asker,
        game_id: str,
        terms: Mapping[str, str],
        hour: time | None = None,
        *,
        for_friends: bool = False,
    ) -> Table:
        """An empty one, not yet open. With an hour, it gathers for then."""
        asker.check_unmasked()
        asker.check_may_play()
        place = Place(FRIENDS) if for_friends else asker.place
        table = await self._lobbies.empty_table(place, asker.group, game_id, terms)
        if hour is None:
            return table
        starts_at = next_at(hour, self._wall_clock(), asker.group.zone)
        return table.with_gathering(starts_at=starts_at, start_zone=str(hour.tzinfo or ""))

    async def open(
        self, asker: Asker, table: Table, prepare: Prepare | None = None, *, replaces_lobby: bool = True
    ) -> Table:
        """In a private chat, choosing another game is a change of mind, and closes the old lobby."""
        if replaces_lobby and asker.place.private and (old := self._sessions.at(asker.place)):
            await old.change(lobby.give_up)
        return (await self._lobbies.open(table, _as_seated(asker, table), prepare)).table

    async def join(self, asker: Asker, session: GameSession, *, to_set_up: bool = False) -> Table:
        """A seat in a lobby. In a match it is one's own seat back, a free chair, or one booked for the next.

        With `to_set_up`, a rematch no longer deals by itself.
        """
        asker.check_unmasked()
        person = asker.person.id
        occupant = await self._lobbies.occupant(_as_seated(asker, session.table), session.table)
        # Someone who asks from their private chat or the app can be shown their cards there.
        if (occupant.arrival != "expected" or asker.place.private) and await _enter(
            session, person, occupant
        ):
            return session.table
        before = session.table
        guest = lobby.guest_to_yield(before, person)

        def joined(table: Table) -> Table:
            has_room = not table.is_full or person in table.people or lobby.guest_to_yield(table, person)
            if table.in_lobby and not has_room:
                raise LobbyIsFull(session)
            return _joined(lobby.hold_deal(table) if to_set_up else table, person, occupant)

        table = await session.change(joined)
        if guest and guest not in table.people and guest in table.queue:
            self._notify(before.seats[before.people[guest]], table, "you-gave-way")
        return table

    async def book(self, asker: Asker, session: GameSession) -> Table:
        """A seat at the next match, which those who are playing may ask for too."""
        await self._lobbies.enrol(asker.person, session.table)
        return await session.change(lambda table: play.book(table, asker.person.id))

    async def open_rematch(self, asker: Asker, last: Table, *, to_set_up: bool) -> Table:
        table = await self._lobbies.rematch_table(last, asker.own_language)
        return await self._open_or_join(asker, lobby.hold_deal(table) if to_set_up else table, to_set_up)

    async def open_beside(self, asker: Asker, full: GameSession) -> Table:
        """Another lobby on the same terms."""
        if full.table.board is None:
            raise Refusal("stale-tap")
        if asker.person.id in full.table.people:
            raise Refusal("already-seated")
        gathering = full.table.gathering
        table = await self._lobbies.alike(full.table, asker.own_language)
        table = table.with_gathering(starts_at=gathering.starts_at, start_zone=gathering.start_zone)
        table = await self._open_or_join(asker, table)
        with suppress(Refusal):
            await full.change(lambda table: play.leave(table, asker.person.id), by_person=False)
        return table

    async def _open_or_join(self, asker: Asker, table: Table, to_set_up: bool = False) -> Table:
        try:
            return (await self._lobbies.open(table, _as_seated(asker, table))).table
        except LobbyIsOpen as refusal:
            if refusal.session.table.game_id != table.game_id:
                raise
            return await self.join(asker, refusal.session, to_set_up=to_set_up)

    async def deal(self, asker: Asker, session: GameSession, *, without_missing: bool) -> DealOutcome:
        """A lobby that gathers for later calls the roll instead: the others do not expect it yet."""
        asker.check_unmasked()
        person = asker.person.id
        if lobby.check_host(session.table, person).gathering.starts_at:
            return DealOutcome(await session.change(lambda table: _roll_called(table, person)), [])
        await self._groups.see_out_leavers(session.table.club.id, session.table.people.keys() - {person})
        await session.timers.wait_for_arrivals(ARRIVAL_SECONDS)
        async with session.locked() as before:
            if (table := lobby.answer_roll_call(before, person)) != before:
                await session.committer.commit(table)
            missing = lobby.stragglers(table)
            if table.people[person] in missing or (missing and not without_missing):
                return DealOutcome(table, missing)
            await session.committer.deal()
        for seat in missing:
            self._notify(table.seats[seat], table, "dealt-without-you")
        return DealOutcome(session.table, [])


async def _enter(session: GameSession, person: int, occupant: Occupant) -> bool:
    """Into a running match, if they may. Of two who want the last chair, the first at the lock has it."""
    if not session.table.late_entry:
        return False
    async with session.locked() as table:
        if not (table.late_entry and latecomers.may_enter(table, person)):
            return False
        seated = latecomers.seated(table, occupant)
        await session.committer.move(seated.people[person], table.late_entry.move, "person", seated)
        return True


def _joined(table: Table, person: int, occupant: Occupant) -> Table:
    if not table.in_lobby:
        return play.come_back(table, person) if latecomers.is_in(table, person) else play.book(table, person)
    if lobby.is_on_the_way(table, person):
        return table.with_person(person, arrival=occupant.arrival, ready=True)
    if table.people.get(person) in lobby.stragglers(table):
        return lobby.answer_roll_call(table, person)
    return lobby.sit(table, occupant)


def _as_seated(asker: Asker, table: Table) -> Person:
    """Friends share no message, so each reads the table in the language of their own Telegram."""
    language = asker.person.language or (asker.group.language if table.circle else None)
    return replace(asker.person, language=language)


def _roll_called(table: Table, person: int) -> Table:
    return lobby.answer_roll_call(lobby.call_the_roll(table), person)
