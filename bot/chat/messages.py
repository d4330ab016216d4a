"""One table's messages in Telegram, and keeping their ids in the store for the next start."""

from collections.abc import Iterable
from contextlib import suppress

from bot.delivery.canvas import Canvas, Posted
from bot.sessions.state import SessionState
from bot.store import tables as stored
from bot.store.database import Database, NotStored
from bot.store.tables import MessageRow
from bot.tasks import BackgroundTasks


class TableMessages:
    def __init__(self, state: SessionState, database: Database, tasks: BackgroundTasks) -> None:
        self.group: Canvas | None = None  # A private game has none.
        self.hands: dict[int, Canvas] = {}  # By person.
        self.warnings: Iterable[Canvas] = ()  # Of a stop. They are stored as reminders.
        self._state = state
        self._database = database
        self._tasks = tasks
        self._replacing: dict[Canvas, Posted] = {}
        self._saved: list[MessageRow] = []

    def note_replacing(self, message: Canvas) -> None:
        """If the bot dies now, a successor may be sitting below it with an id that we never learned."""
        if message.posted:
            self._replacing[message] = message.posted
            self.save()

    def drop_hand(self, person: int) -> Canvas:
        hand = self.hands.pop(person)
        self._replacing.pop(hand, None)
        return hand

    def save(self) -> None:
        if self._rows() != self._saved:
            self._tasks.start(self._save())

    async def _save(self) -> None:
        # If this fails it is tried again after the next redraw. At worst a restart posts a message twice.
        with suppress(NotStored):
            async with self._database.transaction() as transaction:
                rows = self._rows()
                if not self._state.closed and rows != self._saved:
                    await stored.save_messages(transaction, self._state.table.id, rows)
            self._saved = rows

    def _rows(self) -> list[MessageRow]:
        warnings = [MessageRow(each.place.chat, True, *each.posted) for each in self.warnings if each.posted]
        return warnings + [
            MessageRow(
                message.place.chat,
                False,
                *message.posted,
                self._replacing.get(message) == message.posted,
            )
            for message in (self.group, *self.hands.values())
            if message and message.posted
        ]
