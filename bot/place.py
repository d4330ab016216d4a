"""Where a table or a message is."""

from typing import NamedTuple


class Place(NamedTuple):
    chat: int
    topic: int | None = None

    @property
    def private(self) -> bool:
        return self.chat > 0
