"""Posted results, whose «Ещё раз» goes on counting who is ready."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from cachetools import LRUCache

from bot.base.place import Place
from bot.tables.table import Table
from bot.telegram.delivery.live_message import LiveMessage, Receipt, Urgency
from bot.telegram.delivery.painter import Painter
from bot.telegram.screens.endings import with_ready_count
from games.engine.screen import Screen

# Older results, and those from before a restart, still work. Only their lobby shows the count.
KEPT = 2000


class ResultMessages:
    def __init__(self, painter: Painter) -> None:
        self._painter = painter
        self._posted: LRUCache[str, list[tuple[LiveMessage, Screen]]] = LRUCache(KEPT)  # By table.

    def post(self, table_id: str, place: Place, draw: Callable[[], Screen]) -> Receipt:
        def draw_once() -> Screen:
            # Only the screen is kept, which is much smaller than the match that it was drawn from.
            screen = draw()
            message.draw, message.edit_only = partial(replace, screen), True
            self._posted.setdefault(table_id, []).append((message, screen))
            return screen

        message = LiveMessage(place, draw_once)
        return self._painter.mark(message, Urgency.AWAITED)

    def count_ready(self, rematch: Table) -> None:
        """Once it is dealt or closed, the button is plain again."""
        for message, screen in self._posted.get(rematch.gathering.follows or "", ()):
            counted = with_ready_count(screen, rematch)
            if counted != message.draw():
                message.draw = partial(replace, counted)
                self._painter.mark(message, Urgency.OWN if rematch.in_lobby else Urgency.SPARE)
