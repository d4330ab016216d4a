"""Where a table or a message is."""

from typing import NamedTuple

# Telegram writes a supergroup's id below this, and a plain group's above it.
SUPERGROUPS = -(10**12)


class Place(NamedTuple):
    chat: int
    topic: int | None = None

    @property
    def private(self) -> bool:
        return self.chat > 0
