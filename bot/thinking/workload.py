"""How hard to think about the next question, given how much the workers have yet to do."""

from collections.abc import Iterator
from contextlib import contextmanager

COMPILED_EFFORT = 20
# The queue is counted in thoughts of this length, which is the longest at an effort of 1.
THOUGHT_SECONDS = 0.4
LEARNING = 0.1  # How far one thought moves the estimate of its game's.


class Workload:
    def __init__(self, workers: int) -> None:
        self._workers = workers
        self._thoughts: dict[str, float] = {}  # What a question of each game comes to, at an effort of 1.
        self._waiting: list[str] = []

    @property
    def queue(self) -> int:
        """The long thoughts that each worker has before it. A compiled one counts for next to nothing."""
        thoughts = sum(self._thoughts.get(game, 1) for game in self._waiting)
        return int(thoughts / self._workers)

    def effort(self, is_compiled: bool) -> float:
        """A compiled search gives up its surplus as soon as anyone waits, but never more than that."""
        if is_compiled:
            return max(1, COMPILED_EFFORT / (1 + len(self._waiting) // self._workers) ** 2)
        return 1 / (1 + self.queue)

    @contextmanager
    def waiting(self, game: str) -> Iterator[None]:
        self._waiting.append(game)
        try:
            yield
        finally:
            self._waiting.remove(game)

    def note(self, game: str, effort: float, seconds: float) -> None:
        # Part of a thought does not shrink with the effort, so a hasty one would overstate the rest.
        if effort >= 1:
            thoughts = seconds / effort / THOUGHT_SECONDS
            usual = self._thoughts.get(game, thoughts)
            self._thoughts[game] = usual + LEARNING * (thoughts - usual)

    def forget_costs(self) -> None:
        self._thoughts.clear()
