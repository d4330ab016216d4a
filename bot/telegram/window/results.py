"""Posted results, whose «Ещё раз» goes on counting who is ready, even after a restart."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from cachetools import LRUCache

from bot.base.place import Place
from bot.base.tasks import BackgroundTasks
from bot.store import snapshots
from bot.store import tables as stored
from bot.store.database import Database, StorageError
from bot.tables.table import Table
from bot.telegram.delivery.client import content_hash
from bot.telegram.delivery.live_message import LiveMessage, Outcome, Posted, Receipt, Urgency
from bot.telegram.delivery.painter import Painter
from bot.telegram.screens.endings import ready_label, result_buttons
from games.engine.screen import Screen


class ResultMessages:
    def __init__(self, painter: Painter, database: Database, tasks: BackgroundTasks) -> None:
        self._painter = painter
        self._database = database
        self._tasks = tasks
        # By chat and id, so that counts which follow each other fast share one edit.
        self._counting: LRUCache[tuple[int, int], LiveMessage] = LRUCache(2000)

    def post(self, table_id: str, place: Place, draw: Callable[[], Screen]) -> Receipt:
        def report(message: LiveMessage, _: Outcome) -> None:
            if message.posted:
                self._tasks.start(self._save(table_id, message.place.chat, message.posted))

        return self._painter.mark(LiveMessage(place, draw, report), Urgency.AWAITED)

    async def _save(self, table_id: str, chat: int, posted: Posted) -> None:
        # Without the id the button still works, and only its lobby shows the count.
        with suppress(StorageError):
            await stored.save_result_message(self._database, table_id, chat, posted.message)

    def count_ready(self, before: Table | None, rematch: Table) -> None:
        """Once it is dealt or closed, the button is plain again."""
        old, new = ready_label(before) if before else "", ready_label(rematch)
        if rematch.gathering.follows and old != new:
            self._tasks.start(self._count(rematch.gathering.follows, old, new))

    async def _count(self, table_id: str, old: str, new: str) -> None:
        try:
            async with self._database.transaction() as transaction:
                last = await snapshots.load(transaction, table_id)
                messages = await stored.result_messages(transaction, table_id)
        except StorageError:
            return
        if last is None:
            return
        for chat, number in messages.items():
            draw, showing = partial(result_buttons, last, chat, new), result_buttons(last, chat, old)
            first = LiveMessage(
                Place(chat), draw, None, Posted(number), content_hash(showing), edit_only=True
            )
            message = self._counting.setdefault((chat, number), first)
            message.draw = draw
            self._painter.mark(message, Urgency.OWN if new else Urgency.SPARE)
