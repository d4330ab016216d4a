"""Release 0.1's request, middleware, dispatcher and inbox, over today's routers."""

from dataclasses import dataclass
from typing import Any

from aiogram import Bot, Dispatcher
from aiogram.types import CallbackQuery, ChatMemberUpdated, Message, TelegramObject

from bot.chat.buttons import read
from bot.compat.house import House
from bot.compat.sessions import Hall
from bot.delivery.canvas import Posted
from bot.handlers import chat_events
from bot.handlers.middlewares import AlwaysAnswer, Handler, LookUpSender
from bot.handlers.request import Request
from bot.intake import updates
from bot.place import Place
from bot.store.chats import Group
from bot.store.people import Person
from bot.tables.table import Table


@dataclass
class _AskFields:
    hall: Hall
    person: Person
    place: Place
    group: Group
    may_play_alone: bool = True
    masked_as: int | None = None
    tap: str | None = None
    message: Posted | None = None
    offered: bool = False
    table: Table | None = None

    def __post_init__(self) -> None:
        self._notices, self._username = self.hall.house.notices, self.hall.house.username


class Ask(_AskFields, Request):
    @property
    def house(self) -> House:
        return self.hall.house

    async def is_admin(self, chat: int) -> bool:
        return await self.hall.parts.members.is_admin(self, chat)

    async def is_member(self, chat: int) -> bool:
        return await self.hall.parts.members.is_member(self, chat)


async def _reading_button(handler: Handler, event: TelegramObject, data: dict[str, Any]) -> object:
    """What the inbox does today, for updates that come without it."""
    if isinstance(event, CallbackQuery):
        data["pressed"] = read(event.data or "")
    return await handler(event, data)


class Reception:
    def __init__(self, hall: Hall, allowed_chats: frozenset[int] | None) -> None:
        self._hall = hall
        self.groups = hall.parts.groups(allowed_chats)

    async def __call__(self, handler: Handler, event: TelegramObject, data: dict[str, Any]) -> None:
        parts = self._hall.parts

        async def with_ask(event: TelegramObject, data: dict[str, Any]) -> None:
            request = data["request"]
            ask = Ask(self._hall, request.person, request.place, request.group)
            # One set of attributes, so that the middleware sees what the handler has answered.
            ask.__dict__ = vars(request)
            ask.hall = self._hall
            await handler(event, data | {"ask": ask})

        async def looked_up(event: TelegramObject, data: dict[str, Any]) -> None:
            await LookUpSender(parts.people, self.groups, parts.sessions)(with_ask, event, data)

        async def answered(event: TelegramObject, data: dict[str, Any]) -> None:
            await AlwaysAnswer(parts.notices, parts.username)(looked_up, event, data)

        await _reading_button(answered, event, dict(data))

    async def allows(self, chat: int) -> bool:
        return await self.groups.allows(chat)

    async def group(self, seen: Group) -> Group:
        return await self.groups.meet(seen)


class Happenings:
    def __init__(self, hall: Hall, reception: Reception) -> None:
        self._router = chat_events.router()
        self._services: dict[str, Any] = hall.parts.services(reception.groups)

    async def membership(self, change: ChatMemberUpdated) -> None:
        await self._router.propagate_event("my_chat_member", change, **self._services)

    async def service(self, message: Message) -> None:
        await self._router.propagate_event("message", message, **self._services)


def dispatcher(hall: Hall, allowed_chats: frozenset[int] | None) -> Dispatcher:
    routes = hall.parts.dispatcher(hall.parts.groups(allowed_chats))
    routes.callback_query.outer_middleware(_reading_button)
    return routes


class Inbox(updates.Inbox):
    def __init__(self, bot: Bot, dispatcher: Dispatcher, house: House, limited: bool) -> None:
        super().__init__(bot, dispatcher, house.notices, limited)
