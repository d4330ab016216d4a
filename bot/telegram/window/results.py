"""Posted results, whose «Ещё раз» goes on counting who is ready."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from cachetools import LRUCache

from bot.base.place import Place
from bot.tables.substitutes import first_holders
from bot.tables.table import Table
from bot.telegram.delivery.live_message import LiveMessage, Receipt, Urgency
from bot.telegram.delivery.painter import Painter
from bot.telegram.screens.endings import with_ready_count
from games.engine.screen import Screen

# Older results, and those from before a restart, still work. Only their lobby shows the count.
KEPT = 2000


class _Posted(NamedTuple):
    named: set[int | None]
    messages: list[tuple[LiveMessage, Screen]]


class ResultMessages:
    def __init__(self, painter: Painter) -> None:
        self._painter = painter
        self._posted: LRUCache[str, _Posted] = LRUCache(KEPT)  # By table.

    def post(self, table: Table, place: Place, draw: Callable[[], Screen]) -> Receipt:
        table_id, named = table.id, {each.person for each in (*table.seats, *first_holders(table))}

        def draw_once() -> Screen:
            # Only the screen is kept, which is much smaller than the match that it was drawn from.
            screen = draw()
            message.draw, message.edit_only = partial(replace, screen), True
            self._posted.setdefault(table_id, _Posted(named, [])).messages.append((message, screen))
            return screen

        message = LiveMessage(place, draw_once)
        return self._painter.mark(message, Urgency.AWAITED)

    def count_ready(self, rematch: Table) -> None:
        """Once it is dealt or closed, the button is plain again."""
        posted = self._posted.get(rematch.gathering.follows or "")
        for message, screen in posted.messages if posted else ():
            counted = with_ready_count(screen, rematch)
            if counted != message.draw():
                message.draw = partial(replace, counted)
                self._painter.mark(message, Urgency.OWN if rematch.in_lobby else Urgency.SPARE)

    def forget(self, person: int) -> None:
        for table_id in [key for key, posted in self._posted.items() if person in posted.named]:
            del self._posted[table_id]
