"""People's Telegram photos. They are kept in memory only, and go to a page inside its own messages."""

import asyncio
from base64 import b64encode
from collections.abc import Awaitable, Callable, Iterable

from cachetools import TTLCache

from bot.base.tasks import BackgroundTasks, now
from bot.tables.table import HOUR

KEPT_BYTES = 8_000_000
# Telegram's smallest size is about a fifth of this.
LARGEST_BYTES = 40_000
ENTRY_BYTES = 200
FETCHES_AT_ONCE = 2


class Photos:
    def __init__(self, fetch: Callable[[int], Awaitable[bytes | None]], tasks: BackgroundTasks) -> None:
        self._fetch = fetch
        self._tasks = tasks
        # An empty text stands for someone who has no photo, so that they are not asked after again.
        self._kept: TTLCache[int, str] = TTLCache(KEPT_BYTES, HOUR, now, lambda each: len(each) + ENTRY_BYTES)
        self._fetching: dict[int, asyncio.Task[None]] = {}
        self._turns = asyncio.Semaphore(FETCHES_AT_ONCE)

    def of(self, person: int | None) -> str | None:
        """As a `data:` address, if it has been fetched."""
        return self._kept.get(person or 0) or None

    def are_known(self, people: Iterable[int]) -> bool:
        return all(person in self._kept for person in people)

    async def load(self, people: Iterable[int]) -> None:
        if fetches := [self._fetch_of(person) for person in people if person not in self._kept]:
            await asyncio.wait(fetches)

    def forget(self, person: int) -> None:
        self._kept.pop(person, None)
        if fetch := self._fetching.get(person):
            fetch.cancel()

    def _fetch_of(self, person: int) -> asyncio.Task[None]:
        if person not in self._fetching:
            self._fetching[person] = self._tasks.start(self._keep(person))
            self._fetching[person].add_done_callback(lambda _: self._fetching.pop(person))
        return self._fetching[person]

    async def _keep(self, person: int) -> None:
        async with self._turns:
            photo = await self._fetch(person) or b""
        is_usable = 0 < len(photo) <= LARGEST_BYTES
        self._kept[person] = f"data:image/jpeg;base64,{b64encode(photo).decode()}" if is_usable else ""
