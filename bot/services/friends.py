"""Friends' tables, which have no group: opening one, and coming to one by its link."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import time

from bot.base.place import FRIENDS, Place
from bot.services.access import Asker
from bot.services.groups import Groups
from bot.services.lobbies import Lobbies
from bot.services.seating import LobbyIsFull, Seating
from bot.sessions.registry import Prepare, SessionRegistry
from bot.sessions.session import GameSession
from bot.tables.parts import USUAL_CLOCK, Circle
from bot.tables.table import Table
from games.engine.voice import Refusal


class DeadLink(Refusal):
    """It tells nothing of whose the link was, or whether it ever worked."""

    def __init__(self) -> None:
        super().__init__("friends-link-dead")


class Friends:
    def __init__(self, sessions: SessionRegistry, lobbies: Lobbies, seating: Seating, groups: Groups) -> None:
        self._sessions = sessions
        self._lobbies = lobbies
        self._seating = seating
        self._groups = groups

    def check_may_invite(self, asker: Asker) -> None:
        if not asker.place.private:
            raise Refusal("invite-in-private")
        asker.check_may_play()

    async def invite(
        self,
        asker: Asker,
        game_id: str,
        terms: Mapping[str, str],
        hour: time | None = None,
        prepare: Prepare | None = None,
    ) -> Table:
        self.check_may_invite(asker)
        table = await self._seating.new_table(asker, game_id, terms, hour, for_friends=True)
        return await self._open(asker, table, prepare)

    async def invite_to(self, asker: Asker, own: Table) -> Table:
        """In place of their own private lobby, on its terms."""
        self.check_may_invite(asker)
        if not (own.club.is_solo and own.in_lobby):
            raise Refusal("stale-tap")
        table = await self._seating.new_table(asker, own.game_id, {}, for_friends=True)
        terms = replace(own.terms, clock=own.terms.clock or USUAL_CLOCK, advice=None)
        computers = tuple(occupant for occupant in own.seats if occupant.computer)
        return await self._open(asker, replace(table, terms=terms, seats=computers), None)

    async def _open(self, asker: Asker, table: Table, prepare: Prepare | None) -> Table:
        """A lobby in which they still wait alone hands its link on, since that may have been sent already."""
        waiting = self._waiting_alone(asker.person.id)
        circle = waiting.table.circle if waiting else Circle(self._lobbies.new_token(), asker.person.id)
        if waiting:
            await waiting.change(lambda old: old.ended("agreed"))
        return await self._seating.open(asker, replace(table, circle=circle), prepare)

    def _waiting_alone(self, host: int) -> GameSession | None:
        for session in self._sessions.of(host):
            table = session.table
            if table.circle and table.in_lobby and len(table.people) == 1 and not table.gathering.follows:
                return session
        return None

    async def follow_link(self, asker: Asker, token: str) -> Table:
        """Gives the table, at which they now have a seat or a place in the queue."""
        if session := self._open_with(token):
            await self._check_may_come(asker, session.table)
            return await self._join(asker, session)
        last = await self._lobbies.last_by_link(token)
        if last is None:
            raise DeadLink
        await self._check_may_come(asker, last)
        try:
            return await self._seating.open_rematch(asker, last, keeps_link=True)
        except LobbyIsFull:
            # Others have opened the next lobby and filled it meanwhile.
            return await self.follow_link(asker, token)

    async def _join(self, asker: Asker, session: GameSession) -> Table:
        if asker.person.id in session.table.playing or asker.person.id in session.table.queue:
            return session.table
        try:
            return await self._seating.join(asker, session)
        except LobbyIsFull:
            return await self._seating.book(asker, session)

    async def play_again(self, asker: Asker, last: Table) -> Table:
        """While the link of that match lives, it leads to wherever the company has got to since."""
        assert last.circle
        if asker.person.id not in last.people:
            raise Refusal("stale-tap")
        if self._open_with(last.circle.token) or await self._lobbies.last_by_link(last.circle.token):
            return await self.follow_link(asker, last.circle.token)
        for session in self._sessions.all_at(Place(FRIENDS)):
            if session.table.gathering.follows == last.id:
                if not session.table.knows(asker.person.id):
                    raise Refusal("friends-removed")
                return await self._join(asker, session)
        asker.check_may_play()
        return await self._seating.open_rematch(asker, last, keeps_link=False)

    def _open_with(self, token: str) -> GameSession | None:
        tables = self._sessions.of(FRIENDS)
        return next((each for each in tables if each.table.circle and each.table.circle.token == token), None)

    async def _check_may_come(self, asker: Asker, table: Table) -> None:
        """Where only some groups are allowed, a link works while one of their players is at its table."""
        assert table.circle
        if asker.person.id in table.circle.removed:
            raise Refusal("friends-removed")
        company = (*table.people, *table.gathering.company)
        if not asker.may_play_alone and not any(
            [await self._groups.may_play_alone(each) for each in company]
        ):
            raise Refusal("private-games-not-allowed")
