"""What each player is doing with their private chat: idle, on the live table instead, or tapping twice."""

from bot.base.tasks import now
from bot.telegram.delivery.live_message import Receipt

DRIFT_SECONDS = 60
# Someone may have the page open on one screen, and play in the chat on another.
AFTER_TAP_SECONDS = 60
# A double tap is over by then, and nobody has read a new screen and chosen the same so soon.
AFTER_MOVE_SECONDS = 0.6
AFTER_SCREEN_SECONDS = 0.4


class IdleTracker:
    """Its stopwatch runs only while the table waits for people: a slow bot is no sign that they have gone."""

    def __init__(self) -> None:
        self._elapsed = 0.0
        self._running_since: float | None = None
        self._touched_at: dict[int, float] = {}
        self._buried: frozenset[int] = frozenset()  # Those whose hand has other messages under it.

    def _reading(self) -> float:
        return self._elapsed + (0 if self._running_since is None else now() - self._running_since)

    def wait_for(self, *, people: bool) -> None:
        self._elapsed = self._reading()
        self._running_since = now() if people else None

    def touch(self, person: int) -> None:
        self._touched_at[person] = self._reading()

    def bury(self, person: int) -> None:
        self._buried |= {person}

    def unbury(self, person: int) -> None:
        self._buried -= {person}

    def is_buried(self, person: int) -> bool:
        return person in self._buried

    def has_drifted(self, person: int) -> bool:
        idle = self._reading() - self._touched_at.get(person, 0)
        return idle >= DRIFT_SECONDS or self.is_buried(person)


class OnPage:
    __slots__ = ("_until",)

    def __init__(self) -> None:
        self._until: dict[int, float] = {}  # By person, for how long their hand is wanted all the same.

    def __contains__(self, person: int) -> bool:
        return person in self._until and now() >= self._until[person]

    def add(self, person: int) -> None:
        self._until[person] = 0

    def discard(self, person: int) -> None:
        self._until.pop(person, None)

    def notice_tap(self, person: int) -> None:
        if person in self._until:
            self._until[person] = now() + AFTER_TAP_SECONDS


class DoubleTaps:
    def __init__(self) -> None:
        self._deaf_until: dict[int, float] = {}

    def notice_move(self, person: int, next_turn: Receipt | None) -> None:
        """`next_turn` is for their hand, if the move has left them on the clock again."""
        self._deafen(person, AFTER_MOVE_SECONDS)
        if next_turn:
            next_turn.then(lambda _: self._deafen(person, AFTER_SCREEN_SECONDS))

    def is_too_soon(self, person: int) -> bool:
        return now() < self._deaf_until.get(person, 0)

    def _deafen(self, person: int, seconds: float) -> None:
        self._deaf_until[person] = max(self._deaf_until.get(person, 0), now() + seconds)
