"""Taps that do not say where they were made, as all come once a token's `callback_query_mode` is changed."""

import logging
from contextlib import suppress
from math import inf
from typing import Any

from aiogram import BaseMiddleware
from aiogram.types import CallbackQuery, Chat, InaccessibleMessage, TelegramObject

from bot.base.languages import language_for
from bot.base.tasks import now
from bot.services.access import CannotCheck, Members
from bot.sessions.registry import SessionRegistry
from bot.store.database import StorageError
from bot.telegram.buttons import GAME, TABLE, ButtonData
from bot.telegram.delivery.client import TelegramClient
from bot.telegram.handlers.middlewares import Handler
from bot.text.words import voice

log = logging.getLogger(__name__)

MEND_GAP_SECONDS = 60


class PlacelessTaps(BaseMiddleware):
    """The mode cannot be read back, so it is reset when such a tap gives it away.

    Meanwhile a table's button works, since it names its table. A menu's could be in any chat.
    """

    def __init__(self) -> None:
        self._mended_at = -inf
        self._is_mended = False

    async def __call__(self, handler: Handler, event: TelegramObject, data: dict[str, Any]) -> Any:
        assert isinstance(event, CallbackQuery)
        if event.message:
            return await handler(event, data)
        await self._mend(data["painter"].client)
        if data["button_data"].kind not in (GAME, TABLE):
            say = voice(language_for(event.from_user.language_code))
            words = say("tap-again" if self._is_mended else "tap-has-no-chat")
            return data["replies"].answer(event.id, words, alert=True)
        chat = await _chat_of(event.from_user.id, data["button_data"], data["sessions"], data["members"])
        message = InaccessibleMessage(chat=chat, message_id=0)
        return await handler(event.model_copy(update={"message": message}), data)

    async def _mend(self, client: TelegramClient) -> None:
        if now() - self._mended_at >= MEND_GAP_SECONDS:
            self._mended_at, self._is_mended = now(), True
            log.warning("a tap came without its message, so callback_query_mode is being set to default")
            self._is_mended = await client.ask_for_tapped_messages()


async def _chat_of(person: int, button_data: ButtonData, sessions: SessionRegistry, members: Members) -> Chat:
    """Data can be forged, so only a member is taken to have tapped in a table's group."""
    session = sessions.get(button_data.first)
    if session and button_data.kind == TABLE:
        group = session.table.club.id
        with suppress(CannotCheck, StorageError):
            if await members.is_in_group(group, person):
                return Chat(id=group, type="group", title=session.table.club.title)
    return Chat(id=person, type="private")
