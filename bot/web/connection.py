"""One signed-in page: keeps it shown the address that it is at, and answers its messages."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial

from bot.base.rate_limiter import Limit, RateLimiter
from bot.base.tasks import BackgroundTasks, within
from bot.services.access import NotAMember
from bot.services.visitor import Visitor
from bot.sessions.session import GameSession
from bot.store.database import StorageError
from bot.text.words import voice
from bot.web import presses
from bot.web.init_data import InitData
from bot.web.news import News
from bot.web.outbox import SILENCE_SECONDS, FrameSender, Line, Outbox
from bot.web.protocol import Ask, AtTable, Beat, Drawn, FromPage, Go, Press, Reply, Screen, read_message
from bot.web.rendering import worded
from bot.web.screens import HOME, Screens, Shown
from bot.web.stay import Stay
from games.engine.voice import Phrase, Refusal, Voice, phrase

log = logging.getLogger(__name__)

# Well above what fingers do.
MESSAGES = Limit(100, 40)
PRESSING = Limit(30, 4)
# A person may have left a group unannounced, and launch data runs out.
RECHECK_SECONDS = 60
BETWEEN_DRAWINGS_SECONDS = 0.1


@dataclass(frozen=True)
class Shared:
    """What all connections have in common."""

    username: str
    news: News
    limiter: RateLimiter
    tasks: BackgroundTasks


class PageConnection:
    def __init__(self, line: Line, launch: InitData, visitor: Visitor, shared: Shared) -> None:
        self.outbox = Outbox(line)
        self._line = line
        self._launch = launch
        self._visitor = visitor
        self._shared = shared
        self._screens = Screens(visitor, shared.username)
        self._address = HOME
        self._notice: Phrase | None = None  # Why they are at home, and not where they asked to be.
        self._sent: Screen | None = None
        self._is_stale = asyncio.Event()
        self._stay: Stay | None = None
        self._in_hand = asyncio.Lock()

    async def run(self, address: str) -> None:
        """Returns when the page closes its socket. If anything else ends the connection, that is raised."""
        self._address = address
        jobs = [asyncio.create_task(job) for job in (self._read(), self.outbox.write(), self._keep_showing())]
        try:
            await asyncio.wait(jobs, return_when=asyncio.FIRST_COMPLETED)
            # A move that is being stored is let finish.
            await self._in_hand.acquire()
            self._in_hand.release()
        finally:
            for job in jobs:
                job.cancel()
        for ending in (self.outbox.dismissal, *await asyncio.gather(*jobs, return_exceptions=True)):
            if isinstance(ending, Exception):
                raise ending

    def _go(self, address: str, notice: Phrase | None = None) -> None:
        self._address, self._notice, self._sent = address, notice, None
        self._is_stale.set()

    async def _keep_showing(self) -> None:
        while True:
            self._is_stale.clear()
            self._launch.check_fresh(self._visitor.services.wall_clock())
            try:
                await self._show(self._address)
            except Exception as error:
                # The page comes back to the same address once the store can be read again.
                if self._address == HOME or isinstance(error, StorageError):
                    raise
                self._go(HOME, _reason(error))

    async def _show(self, address: str) -> None:
        """Returns when it is time to look again."""
        with self._shared.news.following(await self._screens.topics(address), self._is_stale):
            shown = await self._screens.draw(address, self._notice)
            if address != self._address:
                return
            if isinstance(shown, str):
                self._go(shown)
                return
            if isinstance(shown, Shown):
                self._send(shown)
                await asyncio.sleep(BETWEEN_DRAWINGS_SECONDS)
                await within(shown.good_for or RECHECK_SECONDS, self._is_stale)
                return
        await self._stay_at(shown)

    def _send(self, shown: Shown) -> None:
        if shown.screen != self._sent:
            self._sent = shown.screen
            self.outbox.tell(shown.screen)
        photos = self._visitor.services.photos
        if not photos.are_known(shown.people):
            self._shared.tasks.start(photos.load(shown.people)).add_done_callback(self._notice_photos)

    def _notice_photos(self, _: object) -> None:
        if self._stay is None:
            self._is_stale.set()

    async def _stay_at(self, session: GameSession) -> None:
        """Until the page goes elsewhere. That is also how it leaves a match that has ended."""
        address, person = self._address, self._visitor.id
        chosen = (await self._visitor.services.people.get(person)).language
        if address != self._address or not session.table.in_play:
            return
        self._is_stale.clear()
        sender = FrameSender(self.outbox, person, chosen or session.table.club.language, self._is_stale.set)
        self._stay, self._sent = Stay(session, self._visitor, self.outbox, sender, self._shared.limiter), None
        try:
            async with self._stay:
                while not await within(RECHECK_SECONDS, self._is_stale) and not session.state.closed:
                    if self._launch.is_old(self._visitor.services.wall_clock()):
                        return
                    await self._visitor.table(session.table.id)
        finally:
            self._stay = None

    async def _read(self) -> None:
        while not (self._stay and self._stay.sender.is_stuck):
            async with asyncio.timeout(SILENCE_SECONDS):
                text = await self._line.receive()
            if text is None or self.outbox.dismissal:
                return
            message, stay = read_message(text), self._stay
            # These have no limit: we ask for them, as fast as computers can finish a match on their own.
            if stay and isinstance(message, Drawn) and stay.sender.notice_drawn(message.frame):
                await stay.window.notice_drawing(stay.sender)
            elif not self._shared.limiter.admits(self._visitor.id, MESSAGES):
                raise Refusal("too-fast")
            await self._handle(message)
            if stay:
                stay.window.hear(stay.sender)

    async def _handle(self, message: FromPage) -> None:
        # A press or advice may take a while, in which the page must still be heard.
        match message:
            case Beat():
                self.outbox.tell({"type": "beat"})
            case Drawn():
                pass
            case Go():
                self._go(message.to)
            case Press():
                is_admitted = self._shared.limiter.admits(self._visitor.id, PRESSING)
                self._shared.tasks.start(self._answer(message.id, partial(self._press, message, is_admitted)))
            case Ask(panel="advice"):
                self._shared.tasks.start(self._answer(message.id, partial(self._at_table, message)))
            case AtTable():
                async with self._in_hand:
                    await self._answer(message.id, partial(self._at_table, message))
            case _:
                raise Refusal("live-malformed")

    async def _at_table(self, request: AtTable) -> Reply:
        if self._stay is None:
            raise Refusal("stale-tap")
        return await self._stay.carry_out(request)

    async def _press(self, press: Press, is_admitted: bool) -> Reply:
        if not is_admitted:
            raise Refusal("too-fast")
        async with self._in_hand:
            outcome = await presses.carry_out(press, self._visitor)
        if outcome.address and outcome.address != self._address:
            self._go(outcome.address)
        elif self._stay is None:
            self._is_stale.set()
        return {"text": worded(outcome.words, self._say)} if outcome.words else {}

    async def _answer(self, number: int, carry_out: Callable[[], Awaitable[Reply]]) -> None:
        try:
            reply, is_done = await self._seeing_out_leaver(carry_out), True
        except Exception as error:
            reply, is_done = {"text": worded(_reason(error), self._say)}, False
        self.outbox.tell({"type": "answer", "id": number, "ok": is_done, **reply})

    async def _seeing_out_leaver(self, carry_out: Callable[[], Awaitable[Reply]]) -> Reply:
        """In a large group Telegram does not tell us who leaves."""
        try:
            return await carry_out()
        except NotAMember as refusal:
            await self._visitor.services.groups.see_out(refusal.chat, self._visitor.id)
            raise

    @property
    def _say(self) -> Voice:
        return self._stay.say if self._stay else voice(self._screens.language)


def _reason(error: Exception) -> Phrase:
    if isinstance(error, Refusal):
        return error.reason
    if isinstance(error, StorageError):
        return phrase("not-stored")
    log.error("a request from the app failed", exc_info=error)
    return phrase("request-failed")
