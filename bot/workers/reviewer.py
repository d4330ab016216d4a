"""Going over matches: one at a time, in a process of its own that runs only when nothing else wants to."""

import asyncio
from collections.abc import Callable, Collection
from functools import partial

from bot.workers.computer_pool import ComputerPool
from bot.workers.pool import NewPool, Pool
from bot.workers.worker import mistakes_in, settle_in, settle_in_compiled
from games.catalog import GAMES
from games.engine.record import Record
from games.engine.review import Mistake, worst_first

NICENESS = 19
MOVES_A_STEP = 12
STEP_SECONDS = 300  # It may wait long for a busy machine, but not for ever.


class Reviewer:
    def __init__(self, computer_pool: ComputerPool, new_pool: NewPool = Pool) -> None:
        self._new_pool = new_pool
        self._computer_pool = computer_pool
        self._turn = asyncio.Lock()

    async def review(
        self, record: Record, numbers: Collection[int], on_progress: Callable[[float], object]
    ) -> list[Mistake]:
        """Of the moves with these numbers, the worst first. Progress is told as a share, once it begins."""
        ordered = sorted(numbers)
        found: list[Mistake] = []
        async with self._turn:
            # Before that, this process would have to compile it too.
            is_compiled = self._computer_pool.is_compiled and GAMES[record.game].searched
            pool = self._new_pool(1, partial(settle_in_compiled if is_compiled else settle_in, NICENESS))
            try:
                for start in range(0, len(ordered), MOVES_A_STEP):
                    on_progress(start / len(ordered))
                    async with asyncio.timeout(STEP_SECONDS):
                        found += await pool.run(
                            mistakes_in, record, ordered[start : start + MOVES_A_STEP], is_compiled
                        )
            finally:
                pool.kill()
        return worst_first(found)
