"""Work that goes on in the background, and that a shutdown can wait for."""

import asyncio
import logging
from collections.abc import Coroutine
from functools import cache
from typing import Any

log = logging.getLogger(__name__)

# Asking for the running loop makes a system call, and a move reads the clock dozens of times.
_running_loop = cache(asyncio.get_running_loop)


def now() -> float:
    """The event loop's clock, which the simulation can run fast."""
    if not _running_loop().is_running():
        _running_loop.cache_clear()
    return _running_loop().time()


async def within(seconds: float | None, event: asyncio.Event) -> bool:
    """Wait for the event, but no longer than this, and say whether it came."""
    try:
        async with asyncio.timeout(seconds):
            return await event.wait()
    except TimeoutError:
        return event.is_set()


class BackgroundTasks:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[Any]] = set()

    def __len__(self) -> int:
        return len(self._running)

    def start(self, work: Coroutine[Any, Any, object]) -> asyncio.Task[Any]:
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._done)
        return task

    def _done(self, task: asyncio.Task[Any]) -> None:
        self._running.discard(task)
        if not task.cancelled() and task.exception():
            log.error("background work failed", exc_info=task.exception())

    async def finish(self, seconds: float) -> None:
        """Let them run for this long at most, and cancel what is left."""
        deadline = now() + seconds
        while self._running and now() < deadline:
            await asyncio.wait(self._running, timeout=deadline - now())
        while self._running:
            for task in self._running:
                task.cancel()
            await asyncio.wait(self._running)
