"""Signs sockets in to the Mini App."""

import asyncio
from contextlib import suppress

from pydantic_core import to_json

from bot.base.languages import language_for
from bot.base.rate_limiter import Limit, RateLimiter
from bot.base.tasks import BackgroundTasks, now
from bot.services.bundle import Services
from bot.services.visitor import Visitor
from bot.store.database import StorageError
from bot.text.words import voice
from bot.web.connection import PageConnection, Shared
from bot.web.init_data import InitData, read_init_data
from bot.web.news import News
from bot.web.outbox import Line
from bot.web.protocol import Hello, Refused, read_message
from bot.web.screens import HOME
from games.engine.voice import Refusal

HELLO_SECONDS = 5
CLOSING_SECONDS = 0.5
# Sockets that have yet to say who they are. The oldest gives way, so a flood shuts no real page out.
MOST_UNKNOWN = 500
MOST_PAGES = 6  # Of one person.
SIGNING_IN = Limit(20, 1 / 3)
# After these the page tries again by itself.
PASSING = ("live-again", "live-too-many", "too-fast", "cannot-check")


class SocketGateway:
    def __init__(self, token: str, username: str, services: Services, news: News) -> None:
        self._token = token
        self._services = services
        self._shared = Shared(username, news, RateLimiter(), BackgroundTasks())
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
            named = f"table/{launch.start_param}" if launch.start_param else HOME
            await self._host(line, launch, hello.at or named)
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

    async def _host(self, line: Line, launch: InitData, address: str) -> None:
        person = launch.person.id
        launch.check_fresh(self._services.wall_clock())
        if not self._shared.limiter.admits(person, SIGNING_IN):
            raise Refusal("too-fast")
        if self._is_closed:
            raise Refusal("live-again")
        if len(self._connections.get(person, ())) >= MOST_PAGES:
            raise Refusal("live-too-many")
        visitor = Visitor(self._services, launch.person, language_for(launch.language_code))
        connection = PageConnection(line, launch, visitor, self._shared)
        self._connections.setdefault(person, []).append(connection)
        try:
            await connection.run(address)
        finally:
            self._connections[person].remove(connection)
            if not self._connections[person]:
                del self._connections[person]

    def dismiss(self, person: int, why: str) -> None:
        for connection in self._connections.get(person, ()):
            connection.outbox.dismiss(Refusal(why))

    async def close(self) -> None:
        """For a shutdown. The pages come back by themselves."""
        self._is_closed = True
        for patience in list(self._unknown):
            self._turn_away(patience)
        for person in self._connections:
            self.dismiss(person, "live-again")
        await self._shared.tasks.finish(CLOSING_SECONDS)


async def _refuse(line: Line, key: str, language: str) -> None:
    refusal: Refused = {"type": "refused", "text": voice(language)(key), "passes": key in PASSING}
    with suppress(TimeoutError, ConnectionError):
        async with asyncio.timeout(1):
            await line.send(to_json(refusal))
