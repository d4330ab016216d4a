"""Worker processes that can be killed in the middle of a thought."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing.context import SpawnContext, SpawnProcess
from typing import Any, TypeAlias, TypeVar, TypeVarTuple

Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")


class _Spawner(SpawnContext):
    """Keeps the processes that a pool starts: before Python 3.14 a pool cannot be made to kill a busy one.

    They are spawned, not forked, so that a worker does not inherit aiogram's memory.
    """

    def __init__(self) -> None:
        self.started: list[SpawnProcess] = []

    def Process(self, **options: Any) -> SpawnProcess:  # type: ignore[override]
        self.started.append(SpawnProcess(**options))
        return self.started[-1]


class Pool:
    def __init__(self, workers: int, start_up: Callable[[], object]) -> None:
        self._spawner = _Spawner()
        self._executor = ProcessPoolExecutor(workers, self._spawner, start_up)
        self._executor.submit(int)  # A pool starts no process until it has work.

    async def run(self, function: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        """Giving up on it does not take the work back: a pool that is killed with cancelled work crashes."""
        loop, done = asyncio.get_running_loop(), asyncio.Event()
        work = self._executor.submit(function, *arguments)
        work.add_done_callback(lambda _: loop.is_closed() or loop.call_soon_threadsafe(done.set))
        await done.wait()
        return work.result()

    def retire(self) -> None:
        """It finishes what it has been given."""
        self._executor.shutdown(wait=False)

    def kill(self) -> None:
        for process in self._spawner.started:
            if process.pid:
                process.kill()
        self.retire()


NewPool: TypeAlias = Callable[[int, Callable[[], object]], Pool]
