"""Which edited commands count. Only one that was refused may be mended, and only once."""

from aiogram.types import Message
from cachetools import LRUCache


class Mendable:
    def __init__(self) -> None:
        self._refused: LRUCache[tuple[int, int], bool] = LRUCache(10_000)

    def admits(self, message: Message) -> bool:
        return message.edit_date is None or self._refused.pop((message.chat.id, message.message_id), False)

    def notice_refusal(self, message: Message) -> None:
        if message.edit_date is None:
            self._refused[message.chat.id, message.message_id] = True
