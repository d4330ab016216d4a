"""Signs sockets in to the live table, and closes those whose person may no longer look."""

import asyncio
from contextlib import suppress

from pydantic_core import to_json

from bot.base.languages import language_for
from bot.base.rate_limiter import Limit, RateLimiter
from bot.base.tasks import BackgroundTasks, now
from bot.services.bundle import Services
from bot.sessions.session import GameSession
from bot.store.database import StorageError
from bot.tables.table import Table
from bot.text.words import voice
from bot.web.connection import PageConnection
from bot.web.ended import last_frame, last_match, stored_table
from bot.web.frame_sender import FrameSender, Line
from bot.web.init_data import InitData, read_init_data
from bot.web.protocol import Hello, ToPage, read_message
from games.engine.voice import Refusal

HELLO_SECONDS = 5
# Sockets that have yet to say who they are. The oldest gives way, so a flood shuts no real page out.
MOST_UNKNOWN = 500
MOST_PAGES = 6  # Of one person.
SIGNING_IN = Limit(20, 1 / 3)
RECHECK_SECONDS = 60
# After these the page tries again by itself.
PASSING = ("live-again", "live-too-many", "too-fast", "cannot-check")


class SocketGateway:
    def __init__(self, token: str, services: Services) -> None:
        self._token = token
        self._services = services
        self._sessions = services.sessions
        self._database = services.database
        self._wall_clock = services.wall_clock
        self._rate_limiter = RateLimiter()
        self._tasks = BackgroundTasks()
        self._unknown: dict[asyncio.Timeout, None] = {}  # A set, oldest first.
        self._connections: dict[int, list[PageConnection]] = {}  # By person.
        self._is_closed = False

    def __len__(self) -> int:
        return sum(map(len, self._connections.values()))

    async def serve(self, line: Line) -> None:
        """One socket, from its opening until it is to be closed."""
        language = language_for(None)
        try:
            hello = await self._hear_hello(line)
            launch = read_init_data(hello.launch, self._token)
            language = language_for(launch.language_code)
            await self._let_in(line, launch, hello.table or launch.start_param)
        except Refusal as refusal:
            await _refuse(line, refusal.reason.key, language)
        except StorageError:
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

    async def _let_in(self, line: Line, launch: InitData, table_id: str) -> None:
        launch.check_fresh(self._wall_clock())
        if not self._rate_limiter.admits(launch.person, SIGNING_IN):
            raise Refusal("too-fast")
        language = (await self._services.people.get(launch.person)).language
        session = self._sessions.get(table_id) if table_id else self._own_table(launch.person)
        table = session.table if session else await self._closed_table(launch.person, table_id)
        if table is None:
            raise Refusal("live-no-table")
        await self._check_may_look(launch.person, table)
        if session and session.table.in_lobby:
            raise Refusal("live-not-dealt")
        if session and session.table.in_play:
            sender = FrameSender(line, launch, language)
            await self._host(
                PageConnection(session, sender, self._services, self._rate_limiter, self._tasks),
                line,
            )
        else:
            await _part_with(line, await last_frame(self._database, table, launch.person, language))

    async def _closed_table(self, person: int, table_id: str) -> Table | None:
        if table_id:
            return await stored_table(self._database, table_id)
        return await last_match(self._database, person, self._wall_clock())

    def _own_table(self, person: int) -> GameSession | None:
        """For a page that names no table: the person's match, preferably one that is waiting for them."""
        playing = [session for session in self._sessions.of(person) if session.table.in_play]
        return max(
            playing,
            key=lambda each: each.table.is_waiting_for(each.table.people.get(person, -1)),
            default=None,
        )

    async def _check_may_look(self, person: int, table: Table) -> None:
        """A stranger is told no more than if there were no such table."""
        if person not in table.people and not await self._services.members.is_in_group(table.club.id, person):
            raise Refusal("live-no-table")

    async def _host(self, connection: PageConnection, line: Line) -> None:
        person = connection.sender.person
        if self._is_closed:
            raise Refusal("live-again")
        if len(self._connections.get(person, ())) >= MOST_PAGES:
            raise Refusal("live-too-many")
        self._connections.setdefault(person, []).append(connection)
        try:
            await connection.run(line)
        finally:
            self._connections[person].remove(connection)
            if not self._connections[person]:
                del self._connections[person]

    async def keep_checking(self) -> None:
        """Closes pages whose launch data has expired, or whose watcher has left the group unannounced."""
        while True:
            await asyncio.sleep(RECHECK_SECONDS)
            for connection in [
                connection for connections in self._connections.values() for connection in connections
            ]:
                await self._recheck(connection)

    async def _recheck(self, connection: PageConnection) -> None:
        try:
            connection.sender.launch.check_fresh(self._wall_clock())
            if connection.session.state.closed:
                raise Refusal("live-again")
            with suppress(StorageError):
                await self._check_may_look(connection.sender.person, connection.session.table)
        except Refusal as refusal:
            connection.sender.dismiss(refusal)

    async def close(self) -> None:
        """For a shutdown. The pages come back by themselves."""
        self._is_closed = True
        for patience in list(self._unknown):
            self._turn_away(patience)
        for connection in (
            connection for connections in self._connections.values() for connection in connections
        ):
            connection.sender.dismiss(Refusal("live-again"))
        await self._tasks.finish(0)


async def _refuse(line: Line, key: str, language: str) -> None:
    await _part_with(line, {"type": "refused", "text": voice(language)(key), "passes": key in PASSING})


async def _part_with(line: Line, message: ToPage) -> None:
    with suppress(TimeoutError, ConnectionError):
        async with asyncio.timeout(1):
            await line.send(to_json(message))
