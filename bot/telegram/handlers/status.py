"""/status, which exists only for the bot's owner."""

import asyncio
from collections.abc import Callable

from aiogram import Router, filters
from aiogram.types import CallbackQuery, Message, TelegramObject

from bot.sessions.registry import SessionRegistry
from bot.tables.table import Table
from bot.telegram.buttons import OWNER, ButtonData
from bot.telegram.handlers.filters import OnButton
from bot.telegram.handlers.request import Request
from bot.telegram.screens.status import CLOSE_TABLE, Status, status_screen
from bot.telegram.window.announcements import Owner
from bot.text.words import voice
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
    _: TelegramObject, request: Request, sessions: SessionRegistry, bot_status: Callable[[], Status]
) -> None:
    """Never in a group: it names other groups."""
    request.send_privately(
        _screen(request, sessions, bot_status()), lambda: request.send_to_bot("press-start", "")
    )


async def press(
    _: TelegramObject,
    request: Request,
    button_data: ButtonData,
    sessions: SessionRegistry,
    bot_status: Callable[[], Status],
) -> None:
    if not request.place.private:
        raise Refusal("stale-tap")
    try:
        if button_data.first == CLOSE_TABLE:
            await _close(sessions, button_data.second, button_data.rest)
            request.confirm("table-stopped")
    finally:
        request.show(_screen(request, sessions, bot_status()))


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


def _screen(request: Request, sessions: SessionRegistry, bot_status: Status) -> Screen:
    waits = [(each.table, each.committer.still_seconds) for each in sessions if not each.table.ending]
    return status_screen(bot_status, waits, voice(request.own_language))
