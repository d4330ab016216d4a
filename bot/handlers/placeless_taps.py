"""Taps that do not say where they were made, as all come once a token's `callback_query_mode` is changed."""

import logging
from contextlib import suppress
from math import inf
from typing import Any

from aiogram import BaseMiddleware
from aiogram.types import CallbackQuery, Chat, InaccessibleMessage, TelegramObject

from bot.chat.buttons import GAME, TABLE, Pressed
from bot.delivery.courier import Courier
from bot.handlers.members import CannotCheck, Members
from bot.handlers.middlewares import Handler
from bot.languages import language_for
from bot.sessions.registry import SessionRegistry
from bot.store.database import NotStored
from bot.tasks import now
from bot.words import voice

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
        await self._mend(data["painter"].courier)
        if data["pressed"].kind not in (GAME, TABLE):
            say = voice(language_for(event.from_user.language_code))
            words = say("tap-again" if self._is_mended else "tap-has-no-chat")
            return data["notices"].answer(event.id, words, alert=True)
        chat = await _chat_of(event.from_user.id, data["pressed"], data["sessions"], data["members"])
        message = InaccessibleMessage(chat=chat, message_id=0)
        return await handler(event.model_copy(update={"message": message}), data)

    async def _mend(self, courier: Courier) -> None:
        if now() - self._mended_at >= MEND_GAP_SECONDS:
            self._mended_at, self._is_mended = now(), True
            log.warning("a tap came without its message, so callback_query_mode is being set to default")
            self._is_mended = await courier.ask_for_tapped_messages()


async def _chat_of(person: int, pressed: Pressed, sessions: SessionRegistry, members: Members) -> Chat:
    """Data can be forged, so only a member is taken to have tapped in a table's group."""
    session = sessions.get(pressed.first)
    if session and pressed.kind == TABLE:
        group = session.table.place.chat
        with suppress(CannotCheck, NotStored):
            if await members.is_in_group(group, person):
                return Chat(id=group, type="group", title=session.table.title)
    return Chat(id=person, type="private")
