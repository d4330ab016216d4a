"""Computer players' thinking: the strong in worker processes, and less of it the busier those are."""

import asyncio
import logging
from collections.abc import Iterator
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from math import inf

from bot.base import metrics
from bot.base.tasks import now
from bot.workers.pool import Pool
from bot.workers.worker import (
    Answer,
    Question,
    answer,
    can_compile,
    settle_in,
    settle_in_compiled,
    timed_answer,
)
from games.catalog import GAMES

COMPILED_EFFORT = 20
# The queue is counted in thoughts of this length, which is the longest at an effort of 1.
THOUGHT_SECONDS = 0.4
LEARNING = 0.1  # How far one thought moves the estimate of its game's.
log = logging.getLogger(__name__)

# With so many long thoughts before each worker, `simple` answers.
LONGEST_QUEUE = 6
PATIENCE_SECONDS = 4
# After a failure workers are left alone for a while, lest every move pay for it.
REST_SECONDS = 5
# A worker that is only slow, as when it starts on a busy machine, is not worth replacing. One this silent is.
HUNG_SECONDS = 30
HASTY_EFFORT = 0.01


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


class ComputerPool:
    def __init__(self, workers: int) -> None:
        self._workers = workers
        self.is_compiled = False
        self._compiles = False
        self._pool: Pool | None = None
        self._pools: list[Pool] = []  # With the one that is compiling, or that has been retired for it.
        self._succession: asyncio.Task[None] | None = None
        self._workload = Workload(workers)
        self._resting_until = 0.0
        self._silent_since = inf

    async def ask(self, question: Question[Answer]) -> Answer:
        if question.mind != "strong":
            return answer(question, 1)
        if not self._workers or self._workload.queue >= LONGEST_QUEUE or now() < self._resting_until:
            metrics.THOUGHTS.labels("busy").inc()
            return _hastily(question)
        try:
            thought, effort = await self._in_worker(question)
        except Exception as error:
            log.warning("a worker gave no answer about %s: %s", question.game, type(error).__name__)
            metrics.THOUGHTS.labels("failed").inc()
            return _hastily(question)
        metrics.THOUGHTS.labels("ok" if effort >= 1 else "reduced").inc()
        metrics.EFFORT.observe(effort)
        return thought

    def warm_up(self, may_compile: bool = True) -> None:
        """Start a worker now, so that the first strong move does not wait for one, and have one compile."""
        self._compiles = may_compile and can_compile()
        if self._workers:
            self._staffed()

    def _staffed(self) -> Pool:
        if self._pool is None:
            self._pool = Pool(self._workers, settle_in)
            self._pools.append(self._pool)
            if self._compiles:
                self._succession = asyncio.create_task(self._hand_over(self._pool))
        return self._pool

    async def _hand_over(self, plain: Pool) -> None:
        """To workers that have compiled the search. Until then the plain ones answer."""
        compiled = Pool(self._workers, settle_in_compiled)
        self._pools.append(compiled)
        try:
            await compiled.run(int)
        except BrokenProcessPool:
            log.warning("the search could not be compiled, so computers think as they do without Numba")
            self._compiles = False
            return
        plain.retire()
        self._switch_to(compiled, is_compiled=True)
        log.info("the search is compiled")

    def _switch_to(self, pool: Pool | None, is_compiled: bool) -> None:
        self._pool, self.is_compiled, self._silent_since = pool, is_compiled, inf
        self._workload.forget_costs()
        metrics.COMPILED.set(is_compiled)

    async def _in_worker(self, question: Question[Answer]) -> tuple[Answer, float]:
        """With the effort that it was given."""
        pool = self._staffed()
        effort = self._workload.effort(self.is_compiled and GAMES[question.game].searched)
        try:
            with self._workload.waiting(question.game):
                async with asyncio.timeout(PATIENCE_SECONDS):
                    thought, seconds = await pool.run(timed_answer, question, effort)
        except (BrokenProcessPool, OSError) as error:
            self._resting_until = now() + REST_SECONDS
            self._silent_since = min(self._silent_since, now())
            only_slow = isinstance(error, TimeoutError) and now() < self._silent_since + HUNG_SECONDS
            if pool is self._pool and not only_slow:
                self.dismiss()
            raise
        self._silent_since = inf
        if pool is self._pool:
            self._workload.note(question.game, effort, seconds)
        return thought, effort

    def dismiss(self) -> None:
        if self._succession:
            self._succession.cancel()
        while self._pools:
            self._pools.pop().kill()
        self._switch_to(None, is_compiled=False)


def _hastily(question: Question[Answer]) -> Answer:
    return answer(question._replace(mind="simple"), HASTY_EFFORT if question.about == "advice" else 1)
