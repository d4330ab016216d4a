"""A page that has signed in, until it goes: what it says, and the answers."""

import asyncio
from collections.abc import Awaitable, Callable

from bot.floodgate import Floodgate, Limit
from bot.names import voice_at
from bot.sessions.advice import advice_for
from bot.sessions.session import GameSession
from bot.store.database import NotStored
from bot.tables import play
from bot.tables.table import Table
from bot.tasks import BackgroundTasks
from bot.thinking.thinker import Thinker
from bot.web.messages import (
    REACTIONS,
    Act,
    Ask,
    Beat,
    Deed,
    Do,
    Drawn,
    Json,
    Message,
    React,
    Request,
    read_message,
)
from bot.web.panels import rules_panel, score_panel
from bot.web.viewer import SILENCE_SECONDS, Line, Viewer
from bot.web.window import page_window
from games.engine.voice import Refusal, Voice

# Well above what fingers do.
MESSAGES = Limit(100, 40)
REACTING = Limit(3, 1 / 4)

# Given a chat and a person.
IsMember = Callable[[int, int], Awaitable[bool]]

_DEEDS: dict[Deed, Callable[[Table, int], Table]] = {
    "come-back": play.come_back,
    "resume": play.resume,
    "play-on": play.play_on,
    "count-it": play.count_it,
}


class Visit:
    def __init__(
        self,
        session: GameSession,
        viewer: Viewer,
        is_member: IsMember,
        thinker: Thinker,
        gate: Floodgate,
        tasks: BackgroundTasks,
    ) -> None:
        self.session = session
        self.viewer = viewer
        self._window = page_window(session)
        self._is_member = is_member
        self._thinker = thinker
        self._gate = gate
        self._tasks = tasks
        self._in_hand = asyncio.Lock()

    @property
    def say(self) -> Voice:
        table, person = self.session.table, self.viewer.person
        return voice_at(table, table.language_of(person) if person in table.people else self.viewer.language)

    async def run(self, line: Line) -> None:
        """It raises whatever ended it, unless the page did."""
        async with self.session.committer.lock:
            self._window.admit(self.viewer)
        writing = self.viewer.write(lambda: self._window.draw(self.viewer))
        jobs = [
            asyncio.create_task(job) for job in (self._read(line), writing, self._window.watch(self.viewer))
        ]
        try:
            await asyncio.wait(jobs, return_when=asyncio.FIRST_COMPLETED)
            # A move that is being stored is let finish.
            await self._in_hand.acquire()
        finally:
            for job in jobs:
                job.cancel()
        endings = await asyncio.gather(*jobs, return_exceptions=True)
        await self._window.release(self.viewer)
        for ending in (self.viewer.dismissal, *endings):
            if isinstance(ending, Exception):
                raise ending

    async def _read(self, line: Line) -> None:
        while not self.viewer.is_stuck:
            async with asyncio.timeout(SILENCE_SECONDS):
                text = await line.receive()
            if text is None or self.viewer.dismissal:
                return
            message = read_message(text)
            # These have no limit: we ask for them, as fast as computers can finish a match on their own.
            if isinstance(message, Drawn) and self.viewer.notice_drawn(message.frame):
                await self._window.notice_drawing(self.viewer)
            elif not self._gate.admits(self.viewer.person, MESSAGES):
                raise Refusal("too-fast")
            await self._handle(message)

    async def _handle(self, message: Message) -> None:
        match message:
            case Beat():
                self.viewer.tell({"type": "beat"})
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
        self._window.hear(self.viewer)

    async def _answer(self, request: Act | Do | Ask | React) -> None:
        try:
            answer = {"ok": True} | await self._carry_out(request)
        except Refusal as refusal:
            answer = {"ok": False, "text": self.say(refusal.reason.key, **refusal.reason.arguments, at="")}
        except NotStored:
            answer = {"ok": False, "text": self.say("not-stored")}
        self.viewer.tell({"type": "answer", "id": request.id} | answer)

    async def _carry_out(self, request: Act | Do | Ask | React) -> Json:
        table, person = self.session.table, self.viewer.person
        match request:
            case Act():
                feedback = await self.session.act(person, request.stamp, request.choice)
                return {
                    "text": self.say.tell(feedback.toast) if feedback.toast else "",
                    "alert": feedback.alert,
                }
            case Do():
                if not await self._is_member(table.place.chat, person):
                    raise Refusal("members-only")
                await self.session.change(lambda table: _DEEDS[request.deed](table, person))
            case Ask(panel="score"):
                return score_panel(table, self.say)
            case Ask(panel="rules"):
                return rules_panel(table, self.say)
            case Ask():
                return await self._advise()
            case React():
                self._react(play.seat_of(table, person), REACTIONS[request.reaction])
        return {}

    async def _advise(self) -> Json:
        if self.viewer.is_asking:
            raise Refusal("too-fast")
        self.viewer.is_asking = True
        try:
            return {"text": self.say.tell(await advice_for(self.viewer.person, self.session, self._thinker))}
        finally:
            self.viewer.is_asking = False

    def _react(self, seat: int, reaction: str) -> None:
        if not self._gate.admits(self.viewer.person, REACTING):
            raise Refusal("too-fast")
        for viewer in self._window.viewers:
            viewer.tell({"type": "reaction", "seat": seat, "reaction": reaction})
