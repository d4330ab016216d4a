"""Where a table or a message is."""

from typing import NamedTuple

# Telegram writes a supergroup's id below this, and a plain group's above it.
SUPERGROUPS = -(10**12)
# The club of all friends' tables. It is filed like a group, but no chat has this id.
FRIENDS = -1


class Place(NamedTuple):
    chat: int
    topic: int | None = None

    @property
    def private(self) -> bool:
        return self.chat > 0
