"""A message that is kept showing the latest of something, and the receipt for doing so."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from typing import NamedTuple

from bot.base.place import Place
from games.engine.screen import Screen


class Urgency(IntEnum):
    AWAITED = 1  # The hand on the clock, hands that may challenge a new claim, replies to commands.
    TABLE = 2
    OWN = 3  # The mover's own hand, and drafts.
    SPARE = 4


class Outcome(Enum):
    SHOWN = auto()
    REFUSED = auto()  # The bot may not write there.
    BROKEN = auto()  # Drawing it raised an exception.
    DROPPED = auto()  # It was no longer wanted.


class Receipt:
    """Settled once the screen that was marked, or a newer one, is showing or has failed for good."""

    __slots__ = ("_callbacks", "outcome")

    def __init__(self) -> None:
        self.outcome: Outcome | None = None
        self._callbacks: list[Callable[[Outcome], object]] = []

    def then(self, callback: Callable[[Outcome], object]) -> None:
        if self.outcome is None:
            self._callbacks.append(callback)
        else:
            callback(self.outcome)

    def settle(self, outcome: Outcome) -> None:
        self.outcome = outcome
        while self._callbacks:
            self._callbacks.pop(0)(outcome)

    async def wait(self) -> Outcome:
        if self.outcome is not None:
            return self.outcome
        future: asyncio.Future[Outcome] = asyncio.get_running_loop().create_future()
        self.then(lambda outcome: None if future.done() else future.set_result(outcome))
        return await future


class Document(NamedTuple):
    name: str
    data: bytes
    caption: str


class Posted(NamedTuple):
    message: int
    photo: bool = False


class ContentHash(NamedTuple):
    """Hashes of what a message shows: a tenth of the memory of the screen itself."""

    words: int
    picture: int | None


@dataclass(eq=False, slots=True)
class LiveMessage:
    place: Place
    draw: Callable[[], Screen | Document]
    # Told how each attempt to show it ended. By then `posted` is up to date.
    report: Callable[["LiveMessage", Outcome], None] | None = None
    posted: Posted | None = None
    showing: ContentHash | None = None
    edit_only: bool = False  # If its message is gone, it stays gone.
    removed: bool = False
    is_hand: bool = False  # When it is awaited it may take a private chat's last call.

    def move_to(self, place: Place) -> None:
        """What was posted stays behind in the old chat."""
        if place != self.place:
            self.place, self.posted, self.showing = place, None, None
