"""Showing that a table has ended: the last frame in each of its messages, and then the result."""

import asyncio
from collections.abc import Callable

from bot.chat import screens
from bot.chat.messages import TableMessages
from bot.delivery.canvas import Canvas, Outcome, Receipt, Urgency
from bot.delivery.painter import Painter
from bot.place import Place
from bot.sessions.state import SessionState
from bot.tables.table import Table
from games.engine.screen import Screen

# In a DM the result pushes the last frame up, so that gets this many of the chat's gaps to be read.
READING_GAPS = 2


async def show_finale(state: SessionState, messages: TableMessages, painter: Painter) -> None:
    table, group = state.table, messages.group

    def post(screen: Callable[[Table, Place], Screen], place: Place) -> Receipt:
        return painter.mark(Canvas(place, lambda: screen(state.table, place)), Urgency.AWAITED)

    posted_group = [group] if group and group.posted else []
    frames = [_last_frame(message, painter) for message in (*posted_group, *messages.hands.values())]
    if table.is_quiet and not group:
        # Each last hand has the result, and the standings tell the group.
        await asyncio.gather(*(frame.wait() for frame in frames))
        return
    if frames and (posted_group or not group):
        await frames[0].wait()
    if not group and table.ending and table.ending.reason == "finished":
        await asyncio.sleep(READING_GAPS * painter.pace.gap(table.place.chat))
    outcome = await post(screens.result, state.table.place).wait() if table.dealt else Outcome.SHOWN
    if outcome is Outcome.BROKEN:
        frames.append(post(screens.apology, state.table.place))
    elif outcome is not Outcome.SHOWN and group:
        frames += [post(screens.result, Place(person)) for person in state.table.people]
    for receipt in frames:
        await receipt.wait()


def _last_frame(message: Canvas, painter: Painter) -> Receipt:
    message.edit_only = True
    return painter.mark(message, Urgency.AWAITED if message.is_hand else Urgency.TABLE)
