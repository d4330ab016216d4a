"""The sessions that are open, and how each is opened, found, moved and resumed."""

import logging
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Iterable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import replace
from itertools import count
from typing import TypeAlias

from bot.base.place import FRIENDS, Place
from bot.sessions.committer import Transition
from bot.sessions.session import GameSession
from bot.store.database import StorageError
from bot.tables.lobby import is_ready_to_deal
from bot.tables.table import Table
from games.engine.voice import Refusal

log = logging.getLogger(__name__)

# A table untouched for longer than this waits its turn after a restart.
ACTIVE_SECONDS = 600
# In a group or a topic, beside a tournament's. More would leave each too little of the group's allowance.
MOST_IN_A_PLACE = 4

# Called with a session before its windows have shown anything.
Prepare: TypeAlias = Callable[[GameSession], None]


class SessionRegistry:
    def __init__(
        self, new_session: Callable[[Table, Callable[[GameSession], None]], GameSession], most_tables: int
    ) -> None:
        """`new_session` gives a session with its windows."""
        self._new_session = new_session
        self._most_tables = most_tables
        self._by_id: dict[str, GameSession] = {}
        # Under the id of a table's chat and of each of its people, which is also the id of their DM.
        self._by_chat: defaultdict[int, list[GameSession]] = defaultdict(list)
        self._filed_under: dict[GameSession, set[int]] = {}

    def __len__(self) -> int:
        return len(self._by_id)

    def __iter__(self) -> Iterator[GameSession]:
        """Over a copy, so that tables may open and close meanwhile."""
        return iter(list(self._by_id.values()))

    def get(self, table_id: str) -> GameSession | None:
        return self._by_id.get(table_id)

    def of(self, chat: int) -> list[GameSession]:
        """The tables going on in a group, or those at which a person sits."""
        return [session for session in self._by_chat.get(chat, ()) if not session.table.ending]

    def queued_for(self, person: int) -> list[GameSession]:
        return [session for session in self if person in session.table.queue and not session.table.ending]

    def all_at(self, place: Place) -> list[GameSession]:
        found = (session for session in self.of(place.chat) if session.table.place == place)
        return sorted(found, key=lambda session: session.table.number)

    def at(self, place: Place) -> GameSession | None:
        return next(iter(self.all_at(place)), None)

    def near(self, place: Place) -> list[GameSession]:
        """Those that a command given here may mean. In a DM that is all of its person's."""
        if place.private:
            return (self.all_at(place) if place.topic else []) or self.of(place.chat)
        return self.all_at(place)

    async def change_all(self, chat: int, transition: Transition, *, by_person: bool = False) -> None:
        """Every table of a group or of a person. One that refuses is passed over."""
        for session in self.of(chat):
            with suppress(Refusal):
                await session.change(transition, by_person=by_person)

    def check_room(self, place: Place) -> None:
        tables = [session.table for session in self.all_at(place) if not session.table.slot]
        if place.private and tables:
            raise Refusal("table-already-open" if tables[0].dealt else "lobby-already-open")
        if len(tables) >= MOST_IN_A_PLACE and place.chat != FRIENDS:
            raise Refusal("too-many-tables-here", count=MOST_IN_A_PLACE)
        self.check_capacity()

    def check_capacity(self) -> None:
        if len(self) >= self._most_tables:
            raise Refusal("too-many-tables")

    async def open(self, table: Table, prepare: Prepare | None = None) -> GameSession:
        """A tournament's table is dealt at once, and is never refused room: its round could not go on."""
        if not table.slot:
            self.check_room(table.place)
        if table.slot or (table.board and self.all_at(table.board)):
            table = replace(table, number=self._free_number(table.place))
        session = self._take_in(table, prepare)
        async with session.committer.lock:
            try:
                await session.committer.open(dealt=table.slot is not None or is_ready_to_deal(table))
            except StorageError:
                session.state.closed = True
                self._refile(session)
                raise
        if table.board:
            await self._number_the_first(table.board)
        return session

    def _free_number(self, place: Place) -> int:
        """A table that has been alone until now is the first."""
        taken = {session.table.number or 1 for session in self.all_at(place)}
        return next(number for number in count(1) if number not in taken)

    async def _number_the_first(self, place: Place) -> None:
        sessions = self.all_at(place)
        if len(sessions) > 1 and not sessions[0].table.number:
            with suppress(Refusal, StorageError):
                await sessions[0].change(lambda table: replace(table, number=1), by_person=False)

    async def resume(self, tables: Iterable[Table], prepare: Prepare | None = None) -> None:
        """After a start: every table goes on, those played at most lately first."""
        for table in sorted(tables, key=lambda table: -table.touched):
            session = self._take_in(table, prepare)
            if not session.resume(dormant=session.committer.untouched_seconds > ACTIVE_SECONDS):
                await session.give_up("fault")
        log.info("%d tables resumed", len(self))

    @asynccontextmanager
    async def relocating(self, chat: int, place: Place) -> AsyncIterator[None]:
        """Holds a chat's tables still while the store moves them, and then has them follow."""
        sessions = list(self._by_chat.get(chat, ()))
        async with AsyncExitStack() as locks:
            for session in sessions:
                await locks.enter_async_context(session.committer.lock)
            yield
            for session in sessions:
                session.relocate(place)

    async def stop(self) -> None:
        for session in self:
            await session.timers.stop()

    def _take_in(self, table: Table, prepare: Prepare | None) -> GameSession:
        session = self._new_session(table, self._refile)
        if prepare:
            prepare(session)
        self._refile(session)
        return session

    def _refile(self, session: GameSession) -> None:
        table, closed = session.table, session.state.closed
        old = self._filed_under.pop(session, set())
        new = set() if closed else {table.club.id, *table.people}
        for chat in new - old:
            self._by_chat[chat].append(session)
        for chat in old - new:
            self._by_chat[chat].remove(session)
            if not self._by_chat[chat]:
                del self._by_chat[chat]
        if closed:
            self._by_id.pop(table.id, None)
        else:
            self._by_id[table.id] = session
            self._filed_under[session] = new
