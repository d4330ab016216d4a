"""One open page, and what is sent to it. However slowly it reads, nothing piles up and nobody waits."""

import asyncio
from collections import deque
from collections.abc import Callable
from typing import Protocol

from pydantic_core import to_json

from bot.base.tasks import now
from bot.web.init_data import InitData
from bot.web.protocol import Json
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
        self._unsent: deque[Json] = deque()
        self._news = asyncio.Event()

    @property
    def newest_frame(self) -> int:
        """The number of the frame that has, or will have, the table as it is now."""
        return self._frames_sent + self._is_stale

    @property
    def is_stuck(self) -> bool:
        """It is alive but draws nothing, which would keep a clock from ever starting."""
        is_behind = self.frames_drawn < self._frames_sent
        return is_behind and now() - self._undrawn_since > SILENCE_SECONDS

    def mark(self) -> None:
        self._is_stale = True
        self._news.set()

    def tell(self, message: Json) -> None:
        if len(self._unsent) < MOST_UNSENT:
            self._unsent.append(message)
            self._news.set()
        else:
            self.dismiss(Refusal("too-fast"))

    def dismiss(self, why: Refusal) -> None:
        self.dismissal = self.dismissal or why
        self._news.set()

    def notice_drawn(self, frame: int) -> bool:
        """Gives whether that is news."""
        if not self.frames_drawn < frame <= self._frames_sent:
            return False
        self.frames_drawn, self._undrawn_since = frame, now()
        if self._is_stale:
            self._news.set()
        return True

    async def write(self, draw: Callable[[], Json]) -> None:
        """Until it is dismissed. A frame goes before the answer to the move that led to it."""
        while not self.dismissal:
            if self._is_stale and self._frames_sent - self.frames_drawn < MOST_UNDRAWN:
                await self._send_frame(draw())
            elif self._unsent:
                await self._line.send(to_json(self._unsent.popleft()))
            else:
                self._news.clear()
                await self._news.wait()
        raise self.dismissal

    async def _send_frame(self, frame: Json) -> None:
        if self.frames_drawn == self._frames_sent:
            self._undrawn_since = now()
        self._is_stale = False
        self._frames_sent += 1
        await self._line.send(to_json(frame | {"frame": self._frames_sent}))
