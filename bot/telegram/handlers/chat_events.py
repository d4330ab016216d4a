"""What happens to chats: the bot is added, muted, removed or blocked; people leave; a group is upgraded.

What a full disk keeps from being noted is let go: a message that fails, or the clock, tells it again.
"""

import asyncio
from contextlib import suppress
from dataclasses import replace

from aiogram.types import Chat, ChatMemberUpdated, Message, User
from cachetools import TTLCache

from bot.base.languages import language_for
from bot.base.place import Place
from bot.base.tasks import now
from bot.services.bundle import Services
from bot.store.chats import Group
from bot.store.database import StorageError
from bot.telegram.handlers.request import ChatParts, place_of
from bot.telegram.screens import menus
from bot.telegram.window.chat_window import chat_window
from bot.text.words import voice
from games.engine.screen import Screen

# An upgrade can look like an addition to the supergroup, until the messages that tell of it arrive.
UPGRADE_SECONDS = 5
_GONE = ("left", "kicked")


class ChatEvents:
    def __init__(self, services: Services, chat: ChatParts) -> None:
        self._services = services
        self._chat = chat
        self._greeted_lately: TTLCache[int, bool] = TTLCache(1000, 4 * UPGRADE_SECONDS, now)

    async def on_message(self, message: Message) -> None:
        here, joined, groups = message.chat.id, message.new_chat_members or (), self._services.groups
        with suppress(StorageError):
            if message.migrate_to_chat_id or message.migrate_from_chat_id:
                await groups.migrate(message.migrate_from_chat_id or here, message.migrate_to_chat_id or here)
            elif message.left_chat_member:
                await groups.see_out(here, message.left_chat_member.id)
            elif message.forum_topic_reopened is not None:
                self._redraw(here)
            elif message.write_access_allowed is not None:
                # Someone who has never pressed Start has said yes in the Mini App.
                await self._services.people.change(here, reachable=True)
                await self._services.profiles.notice_start(here)
                self._redraw(here)
            elif any(user.username == self._chat.username for user in joined):
                await self._greet(place_of(message), message.chat, message.from_user)
            else:
                for user in joined:
                    self._services.members.notice_presence(here, user.id)

    async def on_membership(self, change: ChatMemberUpdated) -> None:
        chat, is_out = change.chat, change.new_chat_member.status in _GONE
        with suppress(StorageError):
            if chat.type == "private" and is_out:
                await self._services.profiles.notice_block(chat.id)
            elif chat.type == "private":
                self._redraw(chat.id)
                await self._services.people.change(chat.id, reachable=True)
            elif chat.type in ("group", "supergroup"):
                await (self._removed(chat.id) if is_out else self._added_or_changed(change))

    def _redraw(self, chat: int) -> None:
        """What could not be shown there may be possible now."""
        self._chat.painter.allow_pictures(chat)
        self._chat.boards.redraw_in(chat)
        for session in self._services.sessions.of(chat):
            chat_window(session).redraw()

    async def _removed(self, chat: int) -> None:
        """A match goes on by DM. A lobby that nobody can see cannot."""
        sessions, chats = self._services.sessions, self._services.chats
        await sessions.change_all(chat, lambda table: table.ended("shut-out") if table.in_lobby else table)
        self._greeted_lately.pop(chat, None)
        if group := await chats.get(chat):
            await chats.save(replace(group, greeted=False))

    async def _added_or_changed(self, change: ChatMemberUpdated) -> None:
        async def greet_unless_upgraded() -> None:
            await asyncio.sleep(UPGRADE_SECONDS)
            with suppress(StorageError):
                await self._greet(Place(change.chat.id), change.chat, change.from_user)

        self._redraw(change.chat.id)
        if change.old_chat_member.status not in _GONE:
            return
        if change.chat.type == "supergroup":
            # In the background, since the chat's later updates wait for this one.
            self._services.tasks.start(greet_unless_upgraded())
        else:
            await self._greet(Place(change.chat.id), change.chat, change.from_user)

    async def _greet(self, place: Place, chat: Chat, adder: User | None) -> None:
        """Once, although Telegram tells of the addition twice."""
        groups = self._services.groups
        seen = Group(chat.id, chat.title or "", language_for(adder.language_code if adder else None))
        await groups.trace(seen, adder.id if adder else 0)
        if not await groups.allows(chat.id):
            self._say_once(place, Screen(voice(seen.language)("chat-not-allowed", chat=str(chat.id))))
            return
        group = await groups.meet(seen)
        if not group.greeted:
            await self._services.chats.save(replace(group, greeted=True))
            self._say_once(place, menus.hello(voice(group.language), self._chat.username))

    def _say_once(self, place: Place, screen: Screen) -> None:
        if place.chat not in self._greeted_lately:
            self._greeted_lately[place.chat] = True
            self._chat.replies.post(place, screen)
