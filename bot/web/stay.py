"""A page's stay at a running table: its frames, and what it asks for there."""

import asyncio
from dataclasses import replace

from bot.base.rate_limiter import Limit, RateLimiter
from bot.services.visitor import Visitor
from bot.sessions.advice import advice_for
from bot.sessions.session import GameSession
from bot.tables import latecomers, play
from bot.text.names import voice_at
from bot.views.joining import booked_words, entered_words
from bot.web.outbox import FrameSender, Outbox
from bot.web.page_window import page_window
from bot.web.panels import rules_panel, score_panel
from bot.web.protocol import REACTIONS, Act, Ask, AtTable, Do, Frame, React, Reply, Say
from games.engine.voice import Refusal, Voice

REACTING = Limit(3, 1 / 4)


class Stay:
    def __init__(
        self,
        session: GameSession,
        visitor: Visitor,
        outbox: Outbox,
        sender: FrameSender,
        limiter: RateLimiter,
    ) -> None:
        self.session = session
        self.sender = sender
        self.window = page_window(session)
        self._visitor = visitor
        self._services = visitor.services
        self._outbox = outbox
        self._limiter = limiter
        self._photos: list[str | None] = []  # For the next frame.
        self._is_asking = False

    @property
    def say(self) -> Voice:
        table, person = self.session.table, self.sender.person
        return voice_at(table, table.language_of(person) if person in table.people else self.sender.language)

    async def __aenter__(self) -> None:
        async with self.session.committer.lock:
            self.window.admit(self.sender)
        self._outbox.drop_screens()
        self._outbox.next_frame = self._next_frame
        self._outbox.wake()
        self._watching = asyncio.create_task(self._watch())

    async def __aexit__(self, *_: object) -> None:
        self._outbox.next_frame = None
        self._watching.cancel()
        await asyncio.shield(self.window.release(self.sender))

    async def _watch(self) -> None:
        await asyncio.gather(self._send_photos(), self.window.watch(self.sender))

    async def _send_photos(self) -> None:
        """Never in the first frame, which a slow link should bring as soon as it can."""
        photos = self._services.photos
        await photos.load(self.session.table.people)
        if any(found := [photos.of(occupant.person) for occupant in self.session.table.seats]):
            self._photos = found
            self.sender.mark()

    def _next_frame(self) -> Frame | None:
        number = self.sender.take_number()
        if number is None:
            return None
        frame = self.window.draw(self.sender)
        frame["frame"] = number
        if self._photos and number == 1:
            self.sender.mark()
        elif self._photos:
            frame["photos"], self._photos = self._photos, []
        return frame

    async def carry_out(self, request: AtTable) -> Reply:
        table, person = self.session.table, self.sender.person
        match request:
            case Act():
                feedback = await self.session.act(person, request.stamp, request.choice)
                text = self.say.tell(feedback.toast) if feedback.toast else ""
                return {"text": text, "alert": feedback.alert}
            case Do():
                return await self._do(request)
            case Ask(panel="score"):
                return score_panel(table, self.say)
            case Ask(panel="rules"):
                return rules_panel(table, self.say)
            case Ask():
                return await self._advise()
            case React():
                self._react(play.seat_of(table, person), REACTIONS[request.reaction])
            case Say():
                await self._talk(request.text)
        return {}

    async def _do(self, request: Do) -> Reply:
        asker = await self._visitor.asker()
        asker.table = self.session.table
        await self._services.members.admit(asker, asker.table.club.id)
        if request.deed == "join":
            table, person = await self._services.seating.join(asker, self.session), asker.person.id
            is_in = latecomers.is_in(table, person)
            return {
                "text": entered_words(table, self.say) if is_in else booked_words(table, person, self.say)
            }
        await self._services.actions.do(request.deed, asker, self.session, request.argument)
        return {}

    async def _advise(self) -> Reply:
        if self._is_asking:
            raise Refusal("too-fast")
        self._is_asking = True
        try:
            advice = await advice_for(self.sender.person, self.session, self._services.computer_pool)
        finally:
            self._is_asking = False
        return {"text": self.say.tell(advice)}

    def _react(self, seat: int, reaction: str) -> None:
        if not self._limiter.admits(self.sender.person, REACTING):
            raise Refusal("too-fast")
        for sender in self.window.senders:
            sender.tell({"type": "reaction", "seat": seat, "reaction": reaction})

    async def _talk(self, text: str) -> None:
        """The page's box says what it is for, so the chat's question before a first remark is not needed."""
        if self.session.table.seats[play.seat_of(self.session.table, self.sender.person)].left:
            raise Refusal("come-back-first")
        asker = await self._visitor.asker()
        asker.person = replace(asker.person, preferences=replace(asker.person.preferences, talks=True))
        self._services.talk.say(asker, self.session, text)
