"""One table's messages in Telegram: keeping their ids for the next start, and showing how it ended."""

import asyncio
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass

from bot.base.place import Place
from bot.base.tasks import BackgroundTasks
from bot.sessions.state import SessionState
from bot.sessions.uptime import Uptime
from bot.store import tables as stored
from bot.store.database import Database, StorageError
from bot.store.tables import MessageRow
from bot.tables.table import Table
from bot.telegram.delivery.live_message import LiveMessage, Outcome, Posted, Receipt, Urgency
from bot.telegram.delivery.painter import Painter
from bot.telegram.links import LiveLinks
from bot.telegram.screens.endings import apology, result
from bot.telegram.window.results import ResultMessages
from games.engine.screen import Screen

# In a DM the result pushes the last frame up, so that gets this many of the chat's gaps to be read.
READING_GAPS = 2


@dataclass(frozen=True)
class WindowParts:
    """What the chat windows of all tables share."""

    painter: Painter
    results: ResultMessages
    uptime: Uptime
    database: Database
    tasks: BackgroundTasks
    username: str
    live: LiveLinks | None


class TableMessages:
    def __init__(self, state: SessionState, parts: WindowParts) -> None:
        self.group: LiveMessage | None = None  # A private game has none.
        self.hands: dict[int, LiveMessage] = {}  # By person.
        self.warnings: Iterable[LiveMessage] = ()  # Of a stop. They are stored as reminders.
        self._state = state
        self._parts = parts
        self._replacing: dict[LiveMessage, Posted] = {}
        self._saved: list[MessageRow] = []

    def note_replacing(self, message: LiveMessage) -> None:
        """If the bot dies now, a successor may be sitting below it with an id that we never learned."""
        if message.posted:
            self._replacing[message] = message.posted
            self.save()

    def owns(self, chat: int, message: int) -> bool:
        ours = (each for each in (self.group, *self.hands.values(), *self.warnings) if each)
        return any(
            each.place.chat == chat and each.posted and each.posted.message == message for each in ours
        )

    def drop_hand(self, person: int) -> LiveMessage:
        hand = self.hands.pop(person)
        self._replacing.pop(hand, None)
        return hand

    def save(self) -> None:
        if self._rows() != self._saved:
            self._parts.tasks.start(self._save())

    async def _save(self) -> None:
        # If this fails it is tried again after the next redraw. At worst a restart posts a message twice.
        with suppress(StorageError):
            async with self._parts.database.transaction() as transaction:
                rows = self._rows()
                if not self._state.closed and rows != self._saved:
                    await stored.save_messages(transaction, self._state.table.id, rows)
            self._saved = rows

    def _rows(self) -> list[MessageRow]:
        warnings = [MessageRow(each.place.chat, True, *each.posted) for each in self.warnings if each.posted]
        return warnings + [
            MessageRow(each.place.chat, False, *each.posted, self._replacing.get(each) == each.posted)
            for each in (self.group, *self.hands.values())
            if each and each.posted
        ]


async def show_finale(state: SessionState, messages: TableMessages, parts: WindowParts) -> None:
    table, group, painter = state.table, messages.group, parts.painter

    def post(screen: Callable[[Table, Place], Screen], place: Place) -> Receipt:
        return parts.results.post(table.id, place, lambda: screen(state.table, place))

    async def to_friend(person: int, last_frame: Receipt | None) -> None:
        if last_frame:
            await last_frame.wait()
        if table.dealt:
            await _time_to_read(table, painter, person)
            if await post(result, Place(person)).wait() is Outcome.BROKEN:
                await post(apology, Place(person)).wait()

    posted_group = [group] if group and group.posted else []
    frames = [_last_frame(message, painter) for message in (*posted_group, *messages.hands.values())]
    if table.circle:
        # Side by side, so that a chat which has to wait holds up no other.
        last_frames = dict(zip(messages.hands, frames, strict=True))
        await asyncio.gather(*(to_friend(person, last_frames.get(person)) for person in table.people))
        return
    if table.is_quiet and not group:
        # Each last hand has the result, and the standings tell the group.
        await asyncio.gather(*(frame.wait() for frame in frames))
        return
    if frames and (posted_group or not group):
        await frames[0].wait()
    if not group:
        await _time_to_read(table, painter, table.place.chat)
    outcome = await post(result, state.table.place).wait() if table.dealt else Outcome.SHOWN
    if outcome is Outcome.BROKEN:
        frames.append(post(apology, state.table.place))
    elif outcome is not Outcome.SHOWN and group:
        frames += [post(result, Place(person)) for person in state.table.people]
    for receipt in frames:
        await receipt.wait()


async def _time_to_read(table: Table, painter: Painter, chat: int) -> None:
    if table.ending and table.ending.reason == "finished":
        await asyncio.sleep(READING_GAPS * painter.pace.gap(chat))


def _last_frame(message: LiveMessage, painter: Painter) -> Receipt:
    message.edit_only = True
    return painter.mark(message, Urgency.AWAITED if message.is_hand else Urgency.TABLE)
