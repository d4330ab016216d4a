"""Wakes the pages whose screens a table's change may have made stale."""

import asyncio
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from typing import TypeAlias

from bot.tables.latecomers import has_free_chair
from bot.tables.table import Table

Topic: TypeAlias = int | str  # The id of a person, a group or a table.


class News:
    def __init__(self) -> None:
        self._readers: defaultdict[Topic, set[asyncio.Event]] = defaultdict(set)

    @contextmanager
    def following(self, topics: Collection[Topic], event: asyncio.Event) -> Iterator[None]:
        for topic in topics:
            self._readers[topic].add(event)
        try:
            yield
        finally:
            for topic in topics:
                self._readers[topic].discard(event)
                if not self._readers[topic]:
                    del self._readers[topic]

    def tell(self, topics: Iterable[Topic]) -> None:
        for topic in topics:
            for event in self._readers.get(topic, ()):
                event.set()

    def tell_of_change(self, before: Table | None, table: Table) -> None:
        """A move is news only to its players. A lobby is also news to its group, company and last match."""
        self.tell(table.people)
        if before is None or before.in_lobby:
            lobby = before or table
            self.tell((table.id, table.club.id, table.gathering.follows or ""))
            self.tell((*lobby.people, *lobby.gathering.company))
        elif has_free_chair(before) != has_free_chair(table):
            self.tell((table.club.id,))
