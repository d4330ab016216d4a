"""One signed-in page: reads its messages, carries them out and answers them."""

import asyncio

from bot.base.rate_limiter import Limit, RateLimiter
from bot.base.tasks import BackgroundTasks
from bot.services.bundle import Services
from bot.sessions.advice import advice_for
from bot.sessions.session import GameSession
from bot.store.database import StorageError
from bot.tables import play
from bot.text.names import voice_at
from bot.web.frame_sender import SILENCE_SECONDS, FrameSender, Line
from bot.web.page_window import page_window
from bot.web.panels import rules_panel, score_panel
from bot.web.protocol import (
    REACTIONS,
    Act,
    Ask,
    Beat,
    Do,
    Drawn,
    FromPage,
    React,
    Reply,
    Request,
    read_message,
)
from games.engine.voice import Refusal, Voice

# Well above what fingers do.
MESSAGES = Limit(100, 40)
REACTING = Limit(3, 1 / 4)


class PageConnection:
    def __init__(
        self,
        session: GameSession,
        sender: FrameSender,
        services: Services,
        rate_limiter: RateLimiter,
        tasks: BackgroundTasks,
    ) -> None:
        self.session = session
        self.sender = sender
        self._window = page_window(session)
        self._services = services
        self._rate_limiter = rate_limiter
        self._tasks = tasks
        self._in_hand = asyncio.Lock()

    @property
    def say(self) -> Voice:
        table, person = self.session.table, self.sender.person
        return voice_at(table, table.language_of(person) if person in table.people else self.sender.language)

    async def run(self, line: Line) -> None:
        """Returns when the page closes its socket. If anything else ends the connection, that is raised."""
        async with self.session.committer.lock:
            self._window.admit(self.sender)
        writing = self.sender.write(lambda: self._window.draw(self.sender))
        jobs = [
            asyncio.create_task(job) for job in (self._read(line), writing, self._window.watch(self.sender))
        ]
        try:
            await asyncio.wait(jobs, return_when=asyncio.FIRST_COMPLETED)
            # A move that is being stored is let finish.
            await self._in_hand.acquire()
        finally:
            for job in jobs:
                job.cancel()
        endings = await asyncio.gather(*jobs, return_exceptions=True)
        await self._window.release(self.sender)
        for ending in (self.sender.dismissal, *endings):
            if isinstance(ending, Exception):
                raise ending

    async def _read(self, line: Line) -> None:
        while not self.sender.is_stuck:
            async with asyncio.timeout(SILENCE_SECONDS):
                text = await line.receive()
            if text is None or self.sender.dismissal:
                return
            message = read_message(text)
            # These have no limit: we ask for them, as fast as computers can finish a match on their own.
            if isinstance(message, Drawn) and self.sender.notice_drawn(message.frame):
                await self._window.notice_drawing(self.sender)
            elif not self._rate_limiter.admits(self.sender.person, MESSAGES):
                raise Refusal("too-fast")
            await self._handle(message)

    async def _handle(self, message: FromPage) -> None:
        match message:
            case Beat():
                self.sender.tell({"type": "beat"})
            case Drawn():
                pass
            case Ask(panel="advice"):
                # Thought takes a while, in which the page must still be heard.
                self._tasks.start(self._answer(message))
            case Request():
                async with self._in_hand:
                    await self._answer(message)
            case _:
                raise Refusal("live-malformed")
        self._window.hear(self.sender)

    async def _answer(self, request: Act | Do | Ask | React) -> None:
        is_done = False
        try:
            reply, is_done = await self._carry_out(request), True
        except Refusal as refusal:
            reply = {"text": self.say(refusal.reason.key, **refusal.reason.arguments, at="")}
        except StorageError:
            reply = {"text": self.say("not-stored")}
        self.sender.tell({"type": "answer", "id": request.id, "ok": is_done, **reply})

    async def _carry_out(self, request: Act | Do | Ask | React) -> Reply:
        table, person = self.session.table, self.sender.person
        match request:
            case Act():
                feedback = await self.session.act(person, request.stamp, request.choice)
                return {
                    "text": self.say.tell(feedback.toast) if feedback.toast else "",
                    "alert": feedback.alert,
                }
            case Do():
                asker = await self._services.profiles.in_app(person, table)
                await self._services.members.admit(asker, table.club.id)
                await self._services.actions.do(request.deed, asker, self.session)
            case Ask(panel="score"):
                return score_panel(table, self.say)
            case Ask(panel="rules"):
                return rules_panel(table, self.say)
            case Ask():
                return await self._advise()
            case React():
                self._react(play.seat_of(table, person), REACTIONS[request.reaction])
        return {}

    async def _advise(self) -> Reply:
        if self.sender.is_asking:
            raise Refusal("too-fast")
        self.sender.is_asking = True
        try:
            return {
                "text": self.say.tell(
                    await advice_for(self.sender.person, self.session, self._services.computer_pool)
                )
            }
        finally:
            self.sender.is_asking = False

    def _react(self, seat: int, reaction: str) -> None:
        if not self._rate_limiter.admits(self.sender.person, REACTING):
            raise Refusal("too-fast")
        for sender in self._window.senders:
            sender.tell({"type": "reaction", "seat": seat, "reaction": reaction})
