"""Who hears of a new lobby by DM: the company of the match before, and those who asked to be called."""

from collections.abc import Callable, Iterable
from contextlib import suppress

from bot.services.access import Members
from bot.sessions.registry import SessionRegistry
from bot.sessions.session import GameSession
from bot.store.database import StorageError
from bot.store.people import People, Person
from bot.tables.parts import Invitee
from bot.tables.table import HOUR, Table
from games.engine.voice import Refusal

MOST_CALLED = 50


class LobbyInviter:
    def __init__(
        self,
        sessions: SessionRegistry,
        people: People,
        members: Members,
        wall_clock: Callable[[], float],
    ) -> None:
        self._sessions = sessions
        self._people = people
        self._members = members
        self._wall_clock = wall_clock

    async def send(self, session: GameSession, company: Iterable[int]) -> None:
        """The lobby is open whatever comes of this."""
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


def _with_invited(table: Table, people: list[Person]) -> Table:
    invited = tuple(Invitee(each.id, each.language) for each in people if each.id not in table.people)
    return table.with_gathering(invited=invited) if table.in_lobby else table
