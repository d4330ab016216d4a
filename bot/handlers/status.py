"""/status, which exists only for the bot's owner."""

import asyncio
from collections.abc import Callable

from aiogram import Router, filters
from aiogram.types import CallbackQuery, Message, TelegramObject

from bot.chat.buttons import OWNER, Pressed
from bot.chat.owner import Owner
from bot.chat.status import CLOSE_TABLE, Vitals, status_screen
from bot.handlers.filters import OnButton
from bot.handlers.request import Request
from bot.sessions.registry import SessionRegistry
from bot.tables.table import Table
from bot.words import voice
from games.engine.screen import Screen
from games.engine.voice import Refusal

# A table may be stuck because its lock is, and the tap must still be answered.
CLOSING_SECONDS = 4


def router() -> Router:
    routes = Router(name="status")
    routes.message.register(status, filters.Command("status", ignore_case=True), _is_owner)
    routes.callback_query.register(press, OnButton(OWNER), _is_owner)
    return routes


async def _is_owner(event: Message | CallbackQuery, owner: Owner) -> bool:
    return event.from_user is not None and event.from_user.id == owner.person


async def status(
    _: TelegramObject, request: Request, sessions: SessionRegistry, vitals: Callable[[], Vitals]
) -> None:
    """Never in a group: it names other groups."""
    request.send_privately(
        _screen(request, sessions, vitals()), lambda: request.send_to_bot("press-start", "")
    )


async def press(
    _: TelegramObject,
    request: Request,
    pressed: Pressed,
    sessions: SessionRegistry,
    vitals: Callable[[], Vitals],
) -> None:
    if not request.place.private:
        raise Refusal("stale-tap")
    try:
        if pressed.first == CLOSE_TABLE:
            await _close(sessions, pressed.second, pressed.rest)
            request.confirm("table-stopped")
    finally:
        request.show(_screen(request, sessions, vitals()))


async def _close(sessions: SessionRegistry, table_id: str, moves: str) -> None:
    def closed(table: Table) -> Table:
        if str(table.moves) != moves:
            raise Refusal("owner-table-moved")
        return table.ended("operator")

    session = sessions.get(table_id)
    if session is None:
        raise Refusal("table-closed")
    try:
        # Shielded, since a commit must never be cut short.
        await asyncio.wait_for(asyncio.shield(session.change(closed, by_person=False)), CLOSING_SECONDS)
    except TimeoutError:
        raise Refusal("owner-table-locked") from None


def _screen(request: Request, sessions: SessionRegistry, vitals: Vitals) -> Screen:
    waits = [(each.table, each.committer.still_seconds) for each in sessions if not each.table.ending]
    return status_screen(vitals, waits, voice(request.own_language))
