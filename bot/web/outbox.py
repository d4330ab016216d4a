"""Writes to one open page. A slow page skips frames, so nothing piles up and no table waits for it."""

import asyncio
from collections import deque
from collections.abc import Callable
from typing import Protocol

from pydantic_core import to_json

from bot.base.tasks import now
from bot.web.protocol import Frame, ToPage
from games.engine.voice import Refusal

# A page draws each frame in its turn, pausing over finished tricks. Past this it gets only the newest.
MOST_UNDRAWN = 4
MOST_UNSENT = 64
SILENCE_SECONDS = 10


class Line(Protocol):
    """A WebSocket."""

    async def receive(self) -> str | bytes | None:
        """Nothing once it has closed."""

    async def send(self, text: bytes) -> None: ...


class Outbox:
    def __init__(self, line: Line) -> None:
        self.next_frame: Callable[[], Frame | None] | None = None  # While the page is at a table.
        self.dismissal: Refusal | None = None
        self._line = line
        self._unsent: deque[ToPage] = deque()
        self._news = asyncio.Event()

    def wake(self) -> None:
        self._news.set()

    def tell(self, message: ToPage) -> None:
        if len(self._unsent) < MOST_UNSENT:
            self._unsent.append(message)
            self.wake()
        else:
            self.dismiss(Refusal("too-fast"))

    def drop_screens(self) -> None:
        """One that is still waiting would be sent after a table's first frame, and cover the table."""
        self._unsent = deque(message for message in self._unsent if message["type"] != "screen")

    def dismiss(self, why: Refusal) -> None:
        """Closes the socket."""
        self.dismissal = self.dismissal or why
        self.wake()

    async def write(self) -> None:
        """Runs until the page is dismissed. A move's frame is sent before the answer to that move."""
        while not self.dismissal:
            if self.next_frame and (frame := self.next_frame()):
                await self._line.send(to_json(frame))
            elif self._unsent:
                await self._line.send(to_json(self._unsent.popleft()))
            else:
                self._news.clear()
                await self._news.wait()
        raise self.dismissal


class FrameSender:
    """Counts the frames of one stay at a table, and those that the page has drawn."""

    def __init__(self, outbox: Outbox, person: int, language: str, interrupt: Callable[[], None]) -> None:
        """`interrupt` ends the stay. It begins afresh if the person may still look."""
        self.person = person
        self.language = language  # For a watcher.
        self.tell = outbox.tell
        self.interrupt = interrupt
        self.frames_drawn = 0
        self._outbox = outbox
        self._frames_sent = 0
        self._is_stale = True
        self._undrawn_since = 0.0

    @property
    def newest_frame(self) -> int:
        """The number of the frame that has, or will have, the table as it is now."""
        return self._frames_sent + self._is_stale

    @property
    def is_stuck(self) -> bool:
        """Whether the page is connected but has stopped drawing, so that its clock would never start."""
        is_behind = self.frames_drawn < self._frames_sent
        return is_behind and now() - self._undrawn_since > SILENCE_SECONDS

    def mark(self) -> None:
        self._is_stale = True
        self._outbox.wake()

    def notice_drawn(self, frame: int) -> bool:
        """Takes the page's receipt for a frame. False if that frame was never sent, or is an old one."""
        if not self.frames_drawn < frame <= self._frames_sent:
            return False
        self.frames_drawn, self._undrawn_since = frame, now()
        if self._is_stale:
            self._outbox.wake()
        return True

    def take_number(self) -> int | None:
        """For the next frame, if one is due."""
        if not self._is_stale or self._frames_sent - self.frames_drawn >= MOST_UNDRAWN:
            return None
        if self.frames_drawn == self._frames_sent:
            self._undrawn_since = now()
        self._is_stale = False
        self._frames_sent += 1
        return self._frames_sent
