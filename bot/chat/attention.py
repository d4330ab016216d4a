"""Who is still looking at their hand. Edits notify nobody, so the rest get theirs sent afresh."""

from bot.tasks import now

DRIFT_SECONDS = 60


class Attention:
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
