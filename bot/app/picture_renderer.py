"""Where pictures are drawn: never on the event loop."""

import asyncio
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context

from bot import pictures
from bot.workers.worker import settle_in
from games.engine.picture import Picture


class PictureRenderer:
    def __init__(self, has_own_process: bool) -> None:
        """A thread costs no memory, but hardly gets to run beside a loop that the live table keeps busy."""
        self._has_own_process = has_own_process
        self._executor = self._start()

    def _start(self) -> Executor:
        executor: Executor = (
            ProcessPoolExecutor(1, get_context("spawn"), settle_in)
            if self._has_own_process
            else ThreadPoolExecutor(1, "pictures")
        )
        executor.submit(pictures.warm_up)
        return executor

    async def render(self, picture: Picture) -> bytes:
        executor, loop = self._executor, asyncio.get_running_loop()
        try:
            return await loop.run_in_executor(executor, pictures.render, picture)
        except BrokenExecutor:
            if executor is self._executor:
                self._executor = self._start()
            return await loop.run_in_executor(self._executor, pictures.render, picture)

    def close(self) -> None:
        self._executor.shutdown(cancel_futures=True)
