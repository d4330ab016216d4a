"""Friends' tables, which have no group: opening one, and coming to one by its link or by «Ещё раз»."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from datetime import time

from bot.base.place import FRIENDS
from bot.services.access import Asker
from bot.services.groups import Groups
from bot.services.lobbies import Lobbies
from bot.services.seating import LobbyIsFull, Seating
from bot.sessions.registry import Prepare, SessionRegistry
from bot.tables import latecomers
from bot.tables.parts import USUAL_CLOCK, Circle
from bot.tables.table import Table
from games.engine.voice import Refusal


class DeadLink(Refusal):
    """It tells nothing of whose the link was, or whether it ever worked."""

    def __init__(self) -> None:
        super().__init__("friends-link-dead")


@dataclass(eq=False, repr=False)
class Friends:
    _sessions: SessionRegistry
    _lobbies: Lobbies
    _seating: Seating
    _groups: Groups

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
        terms = replace(own.terms, clock=own.terms.clock or USUAL_CLOCK, advice=None, seats=0)
        computers = tuple(occupant for occupant in own.seats if occupant.computer)
        return await self._open(asker, replace(table, terms=terms, seats=computers), None)

    async def _open(self, asker: Asker, table: Table, prepare: Prepare | None) -> Table:
        """A lobby in which they still wait alone hands its link on, since that may have been sent already."""
        host = asker.person.id
        circle = await self._close_lonely_lobby(host) or Circle(table.id, self._lobbies.new_token(), host)
        return await self._seating.open(asker, replace(table, circle=circle), prepare)

    async def _close_lonely_lobby(self, host: int) -> Circle | None:
        for session in (each for each in self._sessions.of(host) if _is_lonely(each.table)):
            # Asked again under the lock, since a friend may be sitting down.
            table = await session.change(lambda table: table.ended("agreed") if _is_lonely(table) else table)
            if table.ending:
                return table.circle
        return None

    async def follow_link(self, asker: Asker, token: str) -> Table:
        """Gives the table, at which they now have a seat or a place in the queue."""
        latest = self._open_table(lambda circle: circle.token == token)
        latest = latest or await self._lobbies.last_among_friends("token", token)
        if latest is None:
            raise DeadLink
        return await self._come(asker, latest)

    async def play_again(self, asker: Asker, played: Table, *, to_set_up: bool) -> Table:
        """Any of a company's results leads to wherever it has got to since."""
        own = played.circle
        if own is None or asker.person.id not in played.people:
            raise Refusal("stale-tap")
        latest = self._open_table(lambda circle: circle.id == own.id)
        latest = latest or await self._lobbies.last_among_friends("circle", own.id)
        if latest is None:
            # Its link has run out, and must not come back to life.
            asker.check_may_play()
            circle = replace(own, token=self._lobbies.new_token())
            return await self._come(asker, replace(played, circle=circle), to_set_up)
        if latest.circle and asker.person.id in latest.circle.removed:
            raise Refusal("friends-removed")
        return await self._come(asker, latest, to_set_up)

    async def _come(self, asker: Asker, latest: Table, to_set_up: bool = False) -> Table:
        await self._check_may_come(asker, latest)
        session = None if latest.ending else self._sessions.get(latest.id)
        try:
            if session is None:
                return await self._seating.open_rematch(asker, latest, to_set_up=to_set_up)
            if asker.person.id in latest.playing or _has_way_back_in_hand(latest, asker.person.id):
                return latest
            return await self._seating.join(asker, session, to_set_up=to_set_up)
        except LobbyIsFull as full:
            return await self._seating.book(asker, full.session)

    def _open_table(self, is_wanted: Callable[[Circle], bool]) -> Table | None:
        tables = (session.table for session in self._sessions.of(FRIENDS))
        return next((table for table in tables if table.circle and is_wanted(table.circle)), None)

    async def _check_may_come(self, asker: Asker, table: Table) -> None:
        """Where only some groups are allowed, a link works while one of their players is at its table."""
        assert table.circle
        if asker.person.id in table.circle.barred:
            raise Refusal("friends-removed")
        company = (*table.people, *table.gathering.company)
        if not asker.may_play_alone and not any(
            [await self._groups.may_play_alone(each) for each in company]
        ):
            raise Refusal("private-games-not-allowed")


def _has_way_back_in_hand(table: Table, person: int) -> bool:
    """Following a link is no decision to come back in, so someone who is out is only shown their hand."""
    seat = table.people.get(person)
    return seat is not None and table.seats[seat].present and latecomers.may_enter(table, person)


def _is_lonely(table: Table) -> bool:
    return bool(table.circle) and table.in_lobby and len(table.people) == 1 and not table.gathering.follows
