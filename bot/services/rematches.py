"""Where a request for a rematch leads.

`Lobbies.rematch_table` builds the next table, and `lobby.is_ready_to_deal` says when it deals.
"""

from dataclasses import dataclass

from bot.services.access import Asker, Members
from bot.services.friends import Friends
from bot.services.lobbies import Lobbies
from bot.services.seating import Seating
from bot.sessions.registry import SessionRegistry
from bot.tables import lobby
from bot.tables.table import Table
from games.engine.voice import Refusal


@dataclass(eq=False, repr=False)
class Rematches:
    _sessions: SessionRegistry
    _lobbies: Lobbies
    _seating: Seating
    _friends: Friends
    _members: Members

    async def ask(self, asker: Asker, table_id: str, *, to_set_up: bool = False) -> Table:
        """The first to ask opens the next lobby, and the others take seats in it.

        It deals by itself once the whole company has asked, unless one of them wants to set it up first.
        """
        last = await self._lobbies.stored_table(table_id)
        if last is None or not last.ending:
            raise Refusal("stale-tap")
        if not last.circle:
            last = await self._lobbies.last_rematch(last, asker.person.id)
        asker.table = last
        if to_set_up and (held := await self._hold_deal(asker.person.id, last)):
            return held
        if last.circle:
            return await self._friends.play_again(asker, last, to_set_up=to_set_up)
        await self._members.admit_from_elsewhere(asker, last.club.id, "link-not-yours")
        if last.club.is_solo:
            asker.check_may_play()
        for session in self._sessions.all_at(last.place):
            if session.table.gathering.follows == last.id or (last.club.is_solo and session.table.dealt):
                return await self._seating.join(asker, session, to_set_up=to_set_up)
            if last.club.is_solo:
                await session.change(lobby.give_up)
        return await self._seating.open_rematch(asker, last, to_set_up=to_set_up)

    def of(self, last: Table) -> Table | None:
        """Its rematch, if that is open."""
        tables = (session.table for session in self._sessions.of(last.club.id))
        return next((table for table in tables if table.gathering.follows == last.id), None)

    async def _hold_deal(self, person: int, last: Table) -> Table | None:
        """For someone who has said «Ещё раз» already."""
        for session in self._sessions.of(person):
            if session.table.in_lobby and session.table.gathering.follows == last.id:
                return await session.change(lobby.hold_deal)
        return None
