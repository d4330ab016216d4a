"""Released helpers whose job a library, or a smaller function, now does."""

from contextlib import suppress
from itertools import islice
from typing import Generic, TypeVar

from aiogram import Bot
from aiogram.exceptions import TelegramRetryAfter
from cachetools import LRUCache

from bot.delivery.pacing import retry_delays
from bot.failure import Failure
from bot.handlers.commands import menu_calls
from bot.intake.contact import LONGEST_RETRY_SECONDS, insist

Key = TypeVar("Key")
Value = TypeVar("Value")


class Recent(Generic[Key, Value]):
    def __init__(self, most: int) -> None:
        self._items: LRUCache[Key, Value] = LRUCache(most)

    def get(self, key: Key) -> Value | None:
        return self._items.get(key)

    def put(self, key: Key, value: Value) -> Value:
        if self._items.maxsize:
            self._items[key] = value
        return value

    def pop(self, key: Key) -> Value | None:
        return self._items.pop(key, None)


def backoff(failures: int) -> float:
    return next(islice(retry_delays(), min(failures, 10), None))


def wait_after(error: Exception, failures: int) -> float:
    if isinstance(error, TelegramRetryAfter):
        return error.retry_after
    return min(backoff(failures), LONGEST_RETRY_SECONDS)


async def publish_menus(bot: Bot) -> None:
    for call in menu_calls():
        with suppress(Failure):
            await insist(bot, call)
