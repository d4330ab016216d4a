"""The live table as a window on a session: who is looking at it, and what their pages have drawn."""

import asyncio
from dataclasses import dataclass, field

from bot.base.tasks import now
from bot.sessions import windows
from bot.sessions.session import GameSession
from bot.sessions.uptime import Uptime
from bot.web.news import News
from bot.web.outbox import SILENCE_SECONDS, FrameSender
from bot.web.protocol import Clock, Frame
from bot.web.snapshot import snapshot

# A clock that starts later than this after its frame is out of step on the pages.
CLOCK_SLACK_SECONDS = 1.5


@dataclass(eq=False)
class _Presence:
    """A seated person whose pages stand in for their private chat."""

    uptime: Uptime = field(default_factory=Uptime)
    # The session's open questions, each with the frame of each page that will answer it.
    awaited: dict[asyncio.Future[bool], dict[FrameSender, int]] = field(default_factory=dict)


class PageWindow:
    def __init__(self, session: GameSession, uptime: Uptime, news: News) -> None:
        self._news = news
        self.senders: list[FrameSender] = []
        self._session = session
        self._uptime = uptime
        self._present: dict[int, _Presence] = {}
        # By person, since when their pages have owed them a frame. It outlasts any one page.
        self._unseen_since: dict[int, float] = {}
        self._mover: int | None = None
        self._changed_at = 0.0

    def show(self, change: windows.Change) -> None:
        match change:
            case windows.Committed(before, mover):
                self._mover, self._changed_at = mover, now()
                if before and before.people != self._session.table.people:
                    self._follow_seats()
                self._mark()
                self._news.tell_of_change(before, self._session.table)
            case windows.DraftChanged(person) | windows.TurnRestarted(person):
                self._mark(person)
            case windows.WaitingForPeople() if self._is_clock_out_of_step():
                self._mark()
            case windows.Overdue():
                self._mark()
            case windows.Said(person, text):
                table = self._session.table
                for sender in (each for each in self.senders if table.hears_talk(each.person)):
                    sender.tell({"type": "reaction", "seat": table.people[person], "reaction": text})
            case windows.Excluded(person):
                self._news.tell([person])
                for sender in self._pages_of(person):
                    sender.interrupt()

    def has_shown(self, person: int) -> asyncio.Future[bool]:
        answer: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        if presence := self._present.get(person):
            presence.awaited[answer] = {sender: sender.newest_frame for sender in self._pages_of(person)}
            self._settle(presence)
        else:
            answer.set_result(False)
        return answer

    async def warn_of_stop(self) -> None:
        """Nothing to wait for: the chat warns everyone, even those who are on the page."""

    def uptime_for(self, person: int) -> Uptime:
        return self._present[person].uptime if person in self._present else self._uptime

    async def show_ending(self) -> None:
        """Nothing to wait for: the chat posts the result, and a page that missed it can ask again."""

    def draw(self, sender: FrameSender) -> Frame:
        frame = snapshot(self._session.state, sender.person, sender.language)
        frame["mover"], frame["clock"] = self._mover, self._clock()
        return frame

    def _is_clock_out_of_step(self) -> bool:
        """Whether the clock started well after its frame: after a pause for challenges, or a slow DM."""
        table, turn = self._session.table, self._session.timers.turn
        if table.on_clock is None or not table.terms.clock or turn is None or turn.holds_moves:
            return False
        is_in_chat = table.seats[table.on_clock].person not in self._present
        return bool(table.turn.claim) or (is_in_chat and now() - self._changed_at > CLOCK_SLACK_SECONDS)

    def _clock(self) -> Clock | None:
        table, turn = self._session.table, self._session.timers.turn
        if table.on_clock is None or not table.terms.clock or turn is None:
            return None
        left = max(0, round(table.terms.clock - self._session.turn_seconds, 1))
        return {
            "seat": table.on_clock,
            "seconds": table.terms.clock,
            "left": left,
            "runs": not turn.holds_moves,
        }

    def admit(self, sender: FrameSender) -> None:
        """Under the session's lock."""
        self.senders.append(sender)
        self._note_unseen(sender.person)
        self._attend(sender)
        if presence := self._present.get(sender.person):
            for frames in presence.awaited.values():
                frames[sender] = sender.newest_frame
            presence.uptime.regain()

    async def notice_drawing(self, sender: FrameSender) -> None:
        """The page has drawn a frame. If the chat had taken its person over, the page takes them back."""
        self._unseen_since.pop(sender.person, None)
        self._note_unseen(sender.person)
        if sender.person in self._session.table.people and sender.person not in self._present:
            async with self._session.committer.lock:
                self._attend(sender)

    async def watch(self, sender: FrameSender) -> None:
        """Runs while the page is open, and hands its person back to the chat if their pages stop drawing."""
        person = sender.person
        while True:
            await asyncio.sleep(self._patience_left(person) or SILENCE_SECONDS)
            async with self._session.committer.lock:
                if person in self._present and not self._patience_left(person):
                    self._hand_back(person)

    def hear(self, sender: FrameSender) -> None:
        """The page has said something, and may have drawn more."""
        if presence := self._present.get(sender.person):
            presence.uptime.regain()
            self._settle(presence)

    async def release(self, sender: FrameSender) -> None:
        async with self._session.committer.lock:
            self.senders.remove(sender)
            if sender.person in self._present and not self._pages_of(sender.person):
                self._hand_back(sender.person)
            self._note_unseen(sender.person)

    def _attend(self, sender: FrameSender) -> None:
        person = sender.person
        if (
            person in self._session.table.people
            and person not in self._present
            and self._patience_left(person)
        ):
            self._present[person] = _Presence()
            self._session.attend(person, self)

    def _note_unseen(self, person: int) -> None:
        if person in self._unseen_since or person not in self._session.table.people:
            return
        pages = self._pages_of(person)
        if pages and all(page.frames_drawn < page.newest_frame for page in pages):
            self._unseen_since[person] = now()

    def _patience_left(self, person: int) -> float:
        since = self._unseen_since.get(person)
        return SILENCE_SECONDS if since is None else max(0, round(since + SILENCE_SECONDS - now(), 2))

    def _hand_back(self, person: int) -> None:
        """The chat takes over, and answers the session's open questions of whether a turn was shown."""
        presence = self._present.pop(person)
        presence.uptime.lose(now())
        self._session.hand_back(person)

        def pass_on(shown: asyncio.Future[bool]) -> None:
            for answer in presence.awaited:
                answer.set_result(shown.result())

        self._session.windows.has_shown(person).add_done_callback(pass_on)

    def _settle(self, presence: _Presence) -> None:
        for answer, frames in list(presence.awaited.items()):
            if any(sender.frames_drawn >= frame for sender, frame in frames.items()):
                del presence.awaited[answer]
                answer.set_result(True)

    def _follow_seats(self) -> None:
        """Every stay begins afresh: as a watcher or a player, and with the photos of those who sit now."""
        for sender in self.senders:
            sender.interrupt()

    def _pages_of(self, person: int) -> list[FrameSender]:
        return [sender for sender in self.senders if sender.person == person]

    def _mark(self, person: int | None = None) -> None:
        for sender in self.senders if person is None else self._pages_of(person):
            sender.mark()
            self._note_unseen(sender.person)


def page_window(session: GameSession) -> PageWindow:
    return session.windows.find(PageWindow)
