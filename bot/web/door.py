"""Who is let in to the live table, and for how long."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from pydantic_core import to_json

from bot.floodgate import Floodgate, Limit
from bot.languages import language_for
from bot.sessions.registry import SessionRegistry
from bot.sessions.session import GameSession
from bot.store.database import Database, NotStored
from bot.store.people import People
from bot.tables.table import Table
from bot.tasks import BackgroundTasks, now
from bot.thinking.thinker import Thinker
from bot.web.ended import last_frame, last_match, stored_table
from bot.web.launch import Launch, read_launch
from bot.web.messages import Hello, Json, read_message
from bot.web.viewer import Line, Viewer
from bot.web.visit import IsMember, Visit
from bot.words import voice
from games.engine.voice import Refusal

HELLO_SECONDS = 5
# Sockets that have yet to say who they are. The oldest gives way, so a flood shuts no real page out.
MOST_UNKNOWN = 500
MOST_PAGES = 6  # Of one person.
SIGNING_IN = Limit(20, 1 / 3)
RECHECK_SECONDS = 60
# After these the page tries again by itself.
PASSING = ("live-again", "live-too-many", "too-fast", "cannot-check")


class Door:
    def __init__(
        self,
        token: str,
        sessions: SessionRegistry,
        database: Database,
        people: People,
        is_member: IsMember,
        thinker: Thinker,
        calendar: Callable[[], float],
    ) -> None:
        self._token = token
        self._sessions = sessions
        self._database = database
        self._people = people
        self._is_member = is_member
        self._thinker = thinker
        self._calendar = calendar
        self._gate = Floodgate()
        self._tasks = BackgroundTasks()
        self._unknown: dict[asyncio.Timeout, None] = {}  # A set, oldest first.
        self._visits: dict[int, list[Visit]] = {}  # By person.
        self._is_closed = False

    def __len__(self) -> int:
        return sum(map(len, self._visits.values()))

    async def serve(self, line: Line) -> None:
        """One socket, from its opening until it is to be closed."""
        language = language_for(None)
        try:
            hello = await self._hear_hello(line)
            launch = read_launch(hello.launch, self._token)
            language = language_for(launch.language_code)
            await self._let_in(line, launch, hello.table or launch.start_param)
        except Refusal as refusal:
            await _refuse(line, refusal.reason.key, language)
        except NotStored:
            await _refuse(line, "live-again", language)
        except (TimeoutError, ConnectionError):
            pass

    async def _hear_hello(self, line: Line) -> Hello:
        if len(self._unknown) >= MOST_UNKNOWN:
            self._turn_away(next(iter(self._unknown)))
        async with asyncio.timeout(HELLO_SECONDS) as patience:
            self._unknown[patience] = None
            try:
                text = await line.receive()
            finally:
                self._unknown.pop(patience, None)
        if text is None:
            raise ConnectionError
        hello = read_message(text)
        if not isinstance(hello, Hello):
            raise Refusal("live-malformed")
        return hello

    def _turn_away(self, patience: asyncio.Timeout) -> None:
        del self._unknown[patience]
        if not patience.expired():
            patience.reschedule(now())

    async def _let_in(self, line: Line, launch: Launch, table_id: str) -> None:
        launch.check_fresh(self._calendar())
        if not self._gate.admits(launch.person, SIGNING_IN):
            raise Refusal("too-fast")
        language = (await self._people.get(launch.person)).language
        session = self._sessions.get(table_id) if table_id else self._own_table(launch.person)
        table = session.table if session else await self._closed_table(launch.person, table_id)
        if table is None:
            raise Refusal("live-no-table")
        await self._check_may_look(launch.person, table)
        if session and session.table.in_lobby:
            raise Refusal("live-not-dealt")
        if session and session.table.in_play:
            viewer = Viewer(line, launch, language)
            await self._host(
                Visit(session, viewer, self._is_member, self._thinker, self._gate, self._tasks), line
            )
        else:
            await _part_with(line, await last_frame(self._database, table, launch.person, language))

    async def _closed_table(self, person: int, table_id: str) -> Table | None:
        if table_id:
            return await stored_table(self._database, table_id)
        return await last_match(self._database, person, self._calendar())

    def _own_table(self, person: int) -> GameSession | None:
        """For the bot's own button, which names none: one that is waiting for them, if any is."""
        playing = [session for session in self._sessions.of(person) if session.table.in_play]
        return max(
            playing,
            key=lambda each: each.table.is_waiting_for(each.table.people.get(person, -1)),
            default=None,
        )

    async def _check_may_look(self, person: int, table: Table) -> None:
        """A stranger is told no more than if there were no such table."""
        if person not in table.people and not await self._is_member(table.place.chat, person):
            raise Refusal("live-no-table")

    async def _host(self, visit: Visit, line: Line) -> None:
        person = visit.viewer.person
        if self._is_closed:
            raise Refusal("live-again")
        if len(self._visits.get(person, ())) >= MOST_PAGES:
            raise Refusal("live-too-many")
        self._visits.setdefault(person, []).append(visit)
        try:
            await visit.run(line)
        finally:
            self._visits[person].remove(visit)
            if not self._visits[person]:
                del self._visits[person]

    def forget(self, person: int) -> None:
        for visit in self._visits.get(person, ()):
            visit.viewer.dismiss(Refusal("live-no-table"))

    def notice_departure(self, chat: int, person: int) -> None:
        """A seat keeps its page, as it keeps its hand."""
        for visit in self._visits.get(person, ()):
            if visit.session.table.place.chat == chat and person not in visit.session.table.people:
                visit.viewer.dismiss(Refusal("live-no-table"))

    async def keep_checking(self) -> None:
        """Launch data grows old, and Telegram does not always say that someone has left a group."""
        while True:
            await asyncio.sleep(RECHECK_SECONDS)
            for visit in [visit for visits in self._visits.values() for visit in visits]:
                await self._recheck(visit)

    async def _recheck(self, visit: Visit) -> None:
        try:
            visit.viewer.launch.check_fresh(self._calendar())
            if visit.session.state.closed:
                raise Refusal("live-again")
            with suppress(NotStored):
                await self._check_may_look(visit.viewer.person, visit.session.table)
        except Refusal as refusal:
            visit.viewer.dismiss(refusal)

    async def close(self) -> None:
        """For a shutdown. The pages come back by themselves."""
        self._is_closed = True
        for patience in list(self._unknown):
            self._turn_away(patience)
        for visit in (visit for visits in self._visits.values() for visit in visits):
            visit.viewer.dismiss(Refusal("live-again"))
        await self._tasks.finish(0)


async def _refuse(line: Line, key: str, language: str) -> None:
    await _part_with(line, {"type": "refused", "text": voice(language)(key), "passes": key in PASSING})


async def _part_with(line: Line, message: Json) -> None:
    with suppress(TimeoutError, ConnectionError):
        async with asyncio.timeout(1):
            await line.send(to_json(message))
