"""The warnings that a table is to be stopped or closed: posted, kept true, and then withdrawn."""

from functools import partial

from bot.chat.asides import Asides
from bot.chat.messages import TableMessages
from bot.chat.screens import stop_question
from bot.delivery.canvas import Posted
from bot.delivery.painter import Painter
from bot.place import Place
from bot.sessions.state import SessionState
from bot.tables.table import Table
from games.engine.screen import Screen


class StopWarnings:
    __slots__ = ("_painter", "_posted", "_state")

    def __init__(self, state: SessionState, messages: TableMessages, painter: Painter) -> None:
        self._state = state
        self._painter = painter
        self._posted = messages.warnings = Asides(painter, messages.save)

    def follow(self, before: Table | None) -> list[int]:
        """Gives the people who have just been sent one."""
        table = self._state.table
        if before and _threats(before) != _threats(table):
            self._posted.withdraw()
            return self._call_for_objections() if any(_threats(table)) else []
        if (
            before
            and table.stopping
            and stop_question(before, table.place) != stop_question(table, table.place)
        ):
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
        others = [person for person in stayed if person not in table.stoppers] if table.dealt else []
        dms = [Place(person) for person in others if person != table.place.chat]
        for place in [*([] if table.is_quiet else [table.place]), *dms]:
            self._posted.post(place, partial(self._draw, place))
        return others

    def _draw(self, place: Place) -> Screen:
        return stop_question(self._state.table, place)


def _threats(table: Table) -> tuple[bool, bool]:
    return table.stopping, table.is_closing
