"""The middleware round every command and tap: who asks, whether they may, and that they get an answer."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Any

from aiogram.types import CallbackQuery, Chat, Message, TelegramObject, User

from bot.delivery.canvas import Place, Posted
from bot.handlers.ask import Ask
from bot.store.chats import Group
from bot.store.database import NotStored
from bot.store.people import Person
from bot.tables.buttons import read
from bot.tables.hall import Hall
from bot.words import language_for
from games.engine.voice import Refusal, phrase

log = logging.getLogger(__name__)

Handler = Callable[[TelegramObject, dict[str, Any]], Awaitable[Any]]


def place_of(message: Message) -> Place:
    # A plain reply thread has a thread id too, and is no place of its own.
    return Place(message.chat.id, message.message_thread_id if message.is_topic_message else None)


def _offers(message: Message, kind: str) -> bool:
    """A forged tap must not be able to turn a table into a page of rules, or to delete it."""
    rows = message.reply_markup.inline_keyboard if message.reply_markup else ()
    return any(read(button.callback_data or "").kind == kind for row in rows for button in row)


class Reception:
    def __init__(self, hall: Hall, allowed_chats: frozenset[int] | None) -> None:
        self._hall = hall
        self._house = hall.house
        self._allowed = allowed_chats

    async def __call__(self, handler: Handler, event: TelegramObject, data: dict[str, Any]) -> None:
        assert isinstance(event, Message | CallbackQuery)
        message = event if isinstance(event, Message) else event.message
        if message is None or event.from_user is None:
            return self._house.painter.answer(event.id) if isinstance(event, CallbackQuery) else None
        ask = self._first_impression(event, event.from_user, message.chat)
        try:
            await self._look_up(ask, message.chat)
            await handler(event, data | {"ask": ask})
        except Refusal as refusal:
            ask.refuse(refusal.reason)
        except NotStored:
            ask.answer(ask.say("not-stored"), alert=True)
        except Exception:
            log.exception("chat %s table %s: a request failed", ask.place.chat, ask.table and ask.table.id)
            ask.refuse(phrase("request-failed"))
        return ask.answer()

    def _first_impression(self, event: Message | CallbackQuery, user: User, chat: Chat) -> Ask:
        """All that can be told without the store, which is enough to apologise for it."""
        person = Person(user.id, user.first_name, user.last_name or "")
        group = Group(chat.id, chat.title or "", language_for(user.language_code))
        if isinstance(event, Message):
            masked_as = event.sender_chat.id if event.sender_chat else None
            return Ask(self._hall, person, place_of(event), group, masked_as=masked_as)
        if not isinstance(event.message, Message):
            return Ask(self._hall, person, Place(chat.id), group, tap=event.id)
        posted = Posted(event.message.message_id, bool(event.message.photo))
        place, offered = place_of(event.message), _offers(event.message, read(event.data or "").kind)
        return Ask(self._hall, person, place, group, tap=event.id, message=posted, offered=offered)

    async def _look_up(self, ask: Ask, chat: Chat) -> None:
        if not ask.place.private:
            if not await self.allows(chat.id):
                raise Refusal("chat-not-allowed", chat=str(chat.id))
            ask.group = await self.group(ask.group)
        if ask.masked_as is not None:
            return
        known = await self._house.people.get(ask.person.id)
        ask.person = replace(ask.person, language=known.language, reachable=known.reachable)
        sessions = self._hall.of(ask.person.id)
        for session in sessions:
            session.display.notice_touch(ask.person.id)
        if ask.place.private:
            ask.group = replace(ask.group, language=(sessions[0].table if sessions else ask.group).language)
            ask.may_play_alone = await self._plays_in_allowed_chat(ask.person.id)
            # A tap in a DM proves nothing: buttons go on working for someone who has blocked the bot.
            if not known.reachable and not ask.tap:
                await self._house.people.change(ask.person.id, reachable=True)
                ask.person = replace(ask.person, reachable=True)

    async def allows(self, chat: int) -> bool:
        if self._allowed is None or chat in self._allowed:
            return True
        group = await self._house.chats.get(chat)
        return group is not None and group.former_id in self._allowed

    async def _plays_in_allowed_chat(self, person: int) -> bool:
        if self._allowed is None:
            return True
        return any([await self.allows(chat) for chat in await self._house.people.chats_of(person)])

    async def group(self, seen: Group) -> Group:
        """The group as it is stored, with its title of today. A new one is stored as it was seen."""
        known = await self._house.chats.get(seen.id)
        group = replace(known, title=seen.title or known.title) if known else seen
        if group != known:
            await self._house.chats.save(group)
        return group
