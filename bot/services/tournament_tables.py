"""A tournament's tables: planning a round of them, opening each, and learning how it ended."""

from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random

from bot.base.languages import language_for
from bot.services.access import Members
from bot.services.lobbies import Lobbies
from bot.sessions.registry import SessionRegistry
from bot.store import snapshots
from bot.store import tables as stored
from bot.store.chats import Chats, Group
from bot.store.database import Database
from bot.store.people import People
from bot.tables.occupants import Occupant
from bot.tables.parts import TournamentSlot
from bot.tables.table import Table
from bot.tables.terms import settle_terms
from bot.tables.tournament import Heat, Tournament, seat_round, with_heat, with_outcome
from games.catalog import GAMES
from games.engine.voice import Refusal

# With more tables than this, their own messages would bury the group and share out its allowance.
MOST_SHOWN_TABLES = 2


@dataclass(eq=False, repr=False)
class TournamentTables:
    _sessions: SessionRegistry
    _lobbies: Lobbies
    _database: Database
    _people: People
    _chats: Chats
    _members: Members
    _rng: Random

    async def group_of(self, tournament: Tournament) -> Group:
        chat = tournament.place.chat
        return await self._chats.get(chat) or Group(chat, "", language_for(None))

    async def unreachable(self, tournament: Tournament) -> set[int]:
        """The entrants who cannot be sent a hand, or who have left the group without our being told."""
        entrants = await self._people.several(each.id for each in tournament.entrants if each.id)
        gone = await self._members.who_have_left(tournament.place.chat, (each.id for each in entrants))
        return gone | {person.id for person in entrants if not person.reachable}

    def with_next_round(self, tournament: Tournament) -> Tournament:
        earlier = [heat.seating for heats in tournament.rounds for heat in heats]
        seatings = seat_round(
            GAMES[tournament.game_id], tournament.terms, tournament.present, earlier, self._rng
        )
        heats = tuple(Heat(self._lobbies.new_id(), seating) for seating in seatings)
        return replace(tournament, rounds=(*tournament.rounds, heats))

    async def catch_up(self, tournament: Tournament) -> Tournament:
        """Open the round's tables that are missing, and take in those that have ended. It can be repeated."""
        for at, heat in enumerate(tournament.heats):
            if heat.points is None:
                tournament = await self._catch_up_with(tournament, at)
        return tournament

    async def _catch_up_with(self, tournament: Tournament, at: int) -> Tournament:
        heat = tournament.heats[at]
        if session := self._sessions.get(heat.table):
            table = session.table
            if table.ending:
                return with_outcome(tournament, at, table)
            return with_heat(tournament, at, replace(heat, number=table.number))
        row = await stored.by_id(self._database, heat.table)
        if row or not any(tournament.entrants[number].id for number in heat.entrants):
            return with_outcome(tournament, at, snapshots.readable(row))
        await self._open(tournament, heat)
        return await self._catch_up_with(tournament, at)

    async def _open(self, tournament: Tournament, heat: Heat) -> None:
        table = await self._lobbies.empty_table(
            tournament.place, await self.group_of(tournament), tournament.game_id, {}
        )
        table = settle_terms(table, tournament.terms, {})
        seats = [
            await self._occupant(tournament, table, seat, number) for seat, number in enumerate(heat.seating)
        ]
        slot = TournamentSlot(
            tournament.id, len(tournament.rounds), len(tournament.heats) > MOST_SHOWN_TABLES
        )
        await self._sessions.open(replace(table, id=heat.table, seats=tuple(seats), slot=slot))

    async def _occupant(
        self, tournament: Tournament, table: Table, seat: int, number: int | None
    ) -> Occupant:
        person = 0 if number is None else tournament.entrants[number].id
        if not person:
            return Occupant(computer=seat + 1, level=table.terms.level)
        occupant = await self._lobbies.occupant(await self._people.get(person), table)
        return replace(occupant, arrival="here")

    def has_open_tables(self, tournament: Tournament) -> bool:
        return any(self._sessions.get(heat.table) for heat in tournament.heats)

    async def call_off(self, tournament: Tournament) -> None:
        """Unrated: it was not their players who stopped them."""
        for heat in tournament.heats:
            if session := self._sessions.get(heat.table):
                with suppress(Refusal):
                    await session.committer.end("agreed")
