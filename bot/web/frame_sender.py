"""Writes to one open page. A slow page skips frames, so nothing piles up and no table waits for it."""

import asyncio
from collections import deque
from collections.abc import Callable
from typing import Protocol

from pydantic_core import to_json

from bot.base.tasks import now
from bot.web.init_data import InitData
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


class FrameSender:
    def __init__(self, line: Line, launch: InitData, language: str | None) -> None:
        self.launch = launch
        self.person = launch.person
        self.language = language  # Only if they have chosen one.
        self.is_seated = False  # When the page was admitted.
        self.frames_drawn = 0
        self.is_asking = False
        self.dismissal: Refusal | None = None
        self._line = line
        self._frames_sent = 0
        self._is_stale = True
        self._undrawn_since = 0.0
        self._unsent: deque[ToPage] = deque()
        self._news = asyncio.Event()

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
        self._news.set()

    def tell(self, message: ToPage) -> None:
        if len(self._unsent) < MOST_UNSENT:
            self._unsent.append(message)
            self._news.set()
        else:
            self.dismiss(Refusal("too-fast"))

    def dismiss(self, why: Refusal) -> None:
        self.dismissal = self.dismissal or why
        self._news.set()

    def notice_drawn(self, frame: int) -> bool:
        """Takes the page's receipt for a frame. False if that frame was never sent, or is an old one."""
        if not self.frames_drawn < frame <= self._frames_sent:
            return False
        self.frames_drawn, self._undrawn_since = frame, now()
        if self._is_stale:
            self._news.set()
        return True

    async def write(self, draw: Callable[[], Frame]) -> None:
        """Runs until the page is dismissed. A move's frame is sent before the answer to that move."""
        while not self.dismissal:
            if self._is_stale and self._frames_sent - self.frames_drawn < MOST_UNDRAWN:
                await self._send_frame(draw())
            elif self._unsent:
                await self._line.send(to_json(self._unsent.popleft()))
            else:
                self._news.clear()
                await self._news.wait()
        raise self.dismissal

    async def _send_frame(self, frame: Frame) -> None:
        if self.frames_drawn == self._frames_sent:
            self._undrawn_since = now()
        self._is_stale = False
        self._frames_sent += 1
        frame["frame"] = self._frames_sent
        await self._line.send(to_json(frame))
