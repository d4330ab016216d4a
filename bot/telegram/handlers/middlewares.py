"""What happens round every command and tap: who asks, and that they get an answer."""

import logging
from collections.abc import Awaitable, Callable
from typing import Any

from aiogram import BaseMiddleware
from aiogram.filters import CommandObject
from aiogram.types import CallbackQuery, Chat, Message, TelegramObject, User
from cachetools import LRUCache

from bot.base.languages import language_for
from bot.base.place import Place
from bot.store.chats import Group
from bot.store.database import StorageError
from bot.store.people import Person
from bot.telegram.buttons import CLOSE, INVITE, NEW, RULES, STATS, TOURNAMENT, ButtonData, read
from bot.telegram.delivery.live_message import Posted
from bot.telegram.delivery.replies import Replies
from bot.telegram.handlers.commands import Command
from bot.telegram.handlers.request import Request, Unclear, place_of
from bot.telegram.handlers.tournament import NEW_TOURNAMENT
from bot.telegram.parsing.games import UnclearGame
from bot.telegram.screens import menus
from bot.telegram.window.chat_window import chat_window
from games.engine.voice import Refusal, phrase

log = logging.getLogger(__name__)

Handler = Callable[[TelegramObject, dict[str, Any]], Awaitable[Any]]

# For each command that names a game: the kind and the tail of the button that does the same.
_BUTTONS_FOR_GAMES: dict[str, tuple[str, str]] = {
    Command.NEW: (NEW, menus.IN_PLACE),
    Command.INVITE: (INVITE, menus.IN_PLACE),
    Command.RULES: (RULES, "1"),
    Command.STATS: (STATS, "all:0"),
    Command.TOURNAMENT: (TOURNAMENT, NEW_TOURNAMENT),
}


class EditableCommands:
    def __init__(self) -> None:
        self._refused: LRUCache[tuple[int, int], bool] = LRUCache(10_000)

    def admits(self, message: Message) -> bool:
        return message.edit_date is None or self._refused.pop((message.chat.id, message.message_id), False)

    def notice_refusal(self, message: Message) -> None:
        if message.edit_date is None:
            self._refused[message.chat.id, message.message_id] = True


class AlwaysAnswer(BaseMiddleware):
    """Gives the handler its `request`, and turns whatever the handler raises into an answer."""

    def __init__(self, replies: Replies, username: str) -> None:
        self._replies = replies
        self._username = username
        self._editable = EditableCommands()

    async def __call__(self, handler: Handler, event: TelegramObject, data: dict[str, Any]) -> None:
        assert isinstance(event, Message | CallbackQuery)
        message = event if isinstance(event, Message) else event.message
        if message is None or event.from_user is None:
            return
        if isinstance(event, Message) and not self._editable.admits(event):
            return
        request = self._request(event, event.from_user, message.chat, data.get("button_data"))
        try:
            await handler(event, data | {"request": request})
        except Refusal as refusal:
            _refuse(request, refusal, data.get("command"))
            if isinstance(event, Message):
                self._editable.notice_refusal(event)
        except StorageError:
            request.answer(request.say("not-stored"), alert=True)
        except Exception:
            table_id = request.table and request.table.id
            log.exception("chat %s table %s: a request failed", request.place.chat, table_id)
            request.refuse(phrase("request-failed"))
        request.answer()

    def _request(
        self, event: Message | CallbackQuery, user: User, chat: Chat, button_data: ButtonData | None
    ) -> Request:
        """All that can be told without the store, which is enough to apologise for it."""
        person = Person(user.id, user.first_name, user.last_name or "")
        group = Group(chat.id, chat.title or "", language_for(user.language_code))
        request = Request(
            replies=self._replies, username=self._username, person=person, place=Place(chat.id), group=group
        )
        if isinstance(event, Message):
            request.place, request.has_written = place_of(event), True
            request.masked_as = event.sender_chat.id if event.sender_chat else None
            request.reply_to = event.reply_to_message.message_id if event.reply_to_message else None
            self._replies.notice_message(chat.id, event.message_id)
            return request
        request.tap = event.id
        if isinstance(event.message, Message):
            request.place = place_of(event.message)
            request.message = Posted(event.message.message_id, bool(event.message.photo))
            request.offered = button_data is not None and _offers(event.message, button_data.kind)
            request.answers_question = request.offered and _offers(event.message, CLOSE)
        return request


def _refuse(request: Request, refusal: Refusal, command: CommandObject | None) -> None:
    buttons = _BUTTONS_FOR_GAMES.get(command.command.lower()) if command else None
    if isinstance(refusal, UnclearGame) and buttons:
        request.show(menus.did_you_mean(refusal, request.say_here, *buttons))
    elif isinstance(refusal, Unclear):
        request.show(refusal.screen)
    else:
        request.refuse(refusal.reason)


def _offers(message: Message, kind: str) -> bool:
    """A forged tap must not be able to turn a table into a page of rules, or to delete it."""
    rows = message.reply_markup.inline_keyboard if message.reply_markup else ()
    return any(read(button.callback_data or "").kind == kind for row in rows for button in row)


async def look_up_sender(handler: Handler, event: TelegramObject, data: dict[str, Any]) -> None:
    request: Request = data["request"]
    await data["profiles"].look_up(request)
    for session in data["sessions"].of(request.person.id):
        idle_tracker = chat_window(session).idle_tracker
        idle_tracker.touch(request.person.id)
        if request.place.private and request.has_written:
            idle_tracker.bury(request.person.id)
    await handler(event, data)
