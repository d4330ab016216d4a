"""Whose hand needs no redrawing, since they are looking at another window."""

from bot.tasks import now

# Someone may have the page open on one screen, and play in the chat on another.
AFTER_TAP_SECONDS = 60


class Elsewhere:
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
