"""Computer players' thinking: the strong in worker processes, and less of it the busier those are."""

import asyncio
import logging
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from multiprocessing.context import SpawnContext, SpawnProcess
from typing import Any

from bot import metrics
from bot.tasks import now
from bot.thinking.worker import Answer, Question, answer, settle_in

log = logging.getLogger(__name__)

# The nth question in a worker's queue gets 1/n of the effort, and beyond this many `simple` answers.
LONGEST_QUEUE = 6
PATIENCE_SECONDS = 4
# After a failure workers are left alone for a while, lest every move pay for it.
REST_SECONDS = 5
# A worker that is only slow, as when it starts on a busy machine, is not worth replacing. One this silent is.
HUNG_SECONDS = 30
HASTY_EFFORT = 0.01


class _Spawner(SpawnContext):
    """Keeps the processes that a pool starts: before Python 3.14 a pool cannot be made to kill a busy one.

    They are spawned, not forked, so that a worker does not inherit aiogram's memory.
    """

    def __init__(self) -> None:
        self._started: list[SpawnProcess] = []

    def Process(self, **options: Any) -> SpawnProcess:  # type: ignore[override]
        self._started.append(SpawnProcess(**options))
        return self._started[-1]

    def kill_all(self) -> None:
        while self._started:
            if (process := self._started.pop()).pid:
                process.kill()


class Thinker:
    def __init__(self, workers: int) -> None:
        self._workers = workers
        self._pool: ProcessPoolExecutor | None = None
        self._spawner = _Spawner()
        self._waiting = 0
        self._resting_until = 0.0
        self._heard_at = 0.0

    async def ask(self, question: Question[Answer]) -> Answer:
        if question.mind != "strong":
            return answer(question, 1)
        if self._waiting >= LONGEST_QUEUE * self._workers or now() < self._resting_until:
            metrics.THOUGHTS.labels("busy").inc()
            return _hastily(question)
        try:
            thought = await self._in_worker(question, 1 / (1 + self._waiting // self._workers))
        except Exception as error:
            log.warning("a worker gave no answer about %s: %s", question.game, type(error).__name__)
            metrics.THOUGHTS.labels("failed").inc()
            return _hastily(question)
        metrics.THOUGHTS.labels("ok").inc()
        return thought

    def warm_up(self) -> None:
        """Start a worker now, so that the first strong move does not wait for one."""
        if self._workers:
            self._staffed().submit(int)

    def _staffed(self) -> ProcessPoolExecutor:
        if self._pool is None:
            self._pool = ProcessPoolExecutor(self._workers, self._spawner, settle_in)
            self._heard_at = now()
        return self._pool

    async def _in_worker(self, question: Question[Answer], effort: float) -> Answer:
        pool = self._staffed()
        self._waiting += 1
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                thought = await asyncio.wrap_future(pool.submit(answer, question, effort))
        except (BrokenProcessPool, OSError) as error:
            self._resting_until = now() + REST_SECONDS
            only_slow = isinstance(error, TimeoutError) and now() < self._heard_at + HUNG_SECONDS
            if pool is self._pool and not only_slow:
                self.dismiss()
            raise
        finally:
            self._waiting -= 1
        self._heard_at = now()
        return thought

    def dismiss(self) -> None:
        pool, self._pool = self._pool, None
        if pool:
            self._spawner.kill_all()
            pool.shutdown(wait=False)


def _hastily(question: Question[Answer]) -> Answer:
    return answer(question._replace(mind="simple"), HASTY_EFFORT if question.about == "advice" else 1)
