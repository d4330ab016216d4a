"""Messages that are taken away once they are no longer true: invitations, and warnings of a stop."""

from collections.abc import Callable, Container, Iterator
from functools import partial

from bot.base.place import Place
from bot.sessions.state import SessionState
from bot.tables.table import Table
from bot.telegram.delivery.live_message import LiveMessage, Posted, Receipt, Urgency
from bot.telegram.delivery.painter import Painter
from bot.telegram.screens.lobbies import call_to_table
from bot.telegram.screens.matches import stop_question
from bot.telegram.window.messages import TableMessages
from games.engine.screen import Screen


class TemporaryMessages:
    """Those of one kind, of which a chat has only the latest."""

    __slots__ = ("_on_shown", "_painter", "_posted")

    def __init__(self, painter: Painter, on_shown: Callable[[], None] = lambda: None) -> None:
        self._painter = painter
        self._on_shown = on_shown
        self._posted: dict[int, tuple[LiveMessage, Receipt]] = {}

    def __iter__(self) -> Iterator[LiveMessage]:
        return (message for message, _receipt in self._posted.values())

    def post(self, place: Place, draw: Callable[[], Screen], posted: Posted | None = None) -> None:
        """With `posted` it goes on in a message from before a restart."""
        if earlier := self._posted.get(place.chat):
            self._painter.remove(earlier[0])
        message = LiveMessage(place, draw, lambda *_: self._on_shown(), posted, edit_only=True)
        self._posted[place.chat] = (message, self._painter.mark(message, Urgency.AWAITED))

    def redraw(self) -> None:
        for message in self:
            self._painter.mark(message, Urgency.TABLE)

    async def wait_until_shown(self) -> None:
        for _message, receipt in list(self._posted.values()):
            await receipt.wait()

    def withdraw(self, but_for: Container[int] = ()) -> None:
        for chat in [chat for chat in self._posted if chat not in but_for]:
            self._painter.remove(self._posted.pop(chat)[0])


def follow_invitations(posted: TemporaryMessages, before: Table | None, table: Table) -> None:
    posted.withdraw(but_for=[each.person for each in table.gathering.invited])
    for invitee in table.gathering.invited:
        if before is None or invitee not in before.gathering.invited:
            posted.post(Place(invitee.person), partial(call_to_table, table, invitee.language))


class StopWarnings:
    __slots__ = ("_painter", "_posted", "_state")

    def __init__(self, state: SessionState, messages: TableMessages, painter: Painter) -> None:
        self._state = state
        self._painter = painter
        self._posted = messages.warnings = TemporaryMessages(painter, messages.save)

    def follow(self, before: Table | None) -> list[int]:
        """Gives the people who have just been sent one."""
        table = self._state.table
        if before and _threats(before) != _threats(table):
            self._posted.withdraw()
            return self._call_for_objections() if any(_threats(table)) else []
        place = table.place
        if before and table.stopping and stop_question(before, place) != stop_question(table, place):
            self._posted.redraw()
        return []

    def adopt(self, place: Place, posted: Posted) -> None:
        if any(_threats(self._state.table)):
            self._posted.post(place, partial(self._draw, place), posted)
        else:
            self._painter.discard(place, posted)

    async def wait_until_shown(self) -> None:
        await self._posted.wait_until_shown()

    def _call_for_objections(self) -> list[int]:
        """In new messages, since edits notify nobody and silence will be taken for consent."""
        table = self._state.table
        stayed = [person for person, seat in table.people.items() if not table.seats[seat].left]
        others = [person for person in stayed if person not in table.halt.stoppers] if table.dealt else []
        if table.circle and not table.dealt:
            return []
        dms = [Place(person) for person in others if person != table.place.chat]
        for place in [*([] if table.is_quiet or table.circle else [table.place]), *dms]:
            self._posted.post(place, partial(self._draw, place))
        return others

    def _draw(self, place: Place) -> Screen:
        return stop_question(self._state.table, place)


def _threats(table: Table) -> tuple[bool, bool]:
    return table.stopping, table.halt.is_closing
