"""What happens to chats: the bot is added, muted, removed or blocked; people leave; a group is upgraded."""

from contextlib import suppress
from dataclasses import replace

from aiogram.types import ChatMemberUpdated, Message, User

from bot.delivery.canvas import Place
from bot.handlers import menus
from bot.handlers.reception import Reception, place_of
from bot.store.chats import Group
from bot.store.database import NotStored
from bot.tables import play
from bot.tables.hall import Hall
from bot.tables.table import Table
from bot.words import language_for, voice
from games.engine.screen import Screen
from games.engine.voice import Refusal

_GONE = ("left", "kicked")


class Happenings:
    """What a full disk keeps us from noting is let go: a message that fails, or the clock, tells it again."""

    def __init__(self, hall: Hall, reception: Reception) -> None:
        self._hall = hall
        self._house = hall.house
        self._reception = reception

    async def membership(self, change: ChatMemberUpdated) -> None:
        with suppress(NotStored):
            await self._membership(change)

    async def service(self, message: Message) -> None:
        """A message that Telegram wrote, not a person."""
        with suppress(NotStored):
            await self._service(message)

    async def _membership(self, change: ChatMemberUpdated) -> None:
        chat, gone = change.chat, change.new_chat_member.status in _GONE
        if chat.type == "private":
            await (self._blocked(chat.id) if gone else self._unblocked(chat.id))
        elif chat.type != "channel" and gone:
            await self._removed(chat.id)
        elif chat.type != "channel":
            self._redraw(chat.id)
            if change.old_chat_member.status in _GONE:
                await self._greet(Place(chat.id), chat.title or "", change.from_user)

    async def _service(self, message: Message) -> None:
        chat, left = message.chat.id, message.left_chat_member
        if message.migrate_to_chat_id or message.migrate_from_chat_id:
            await self._hall.migrate(message.migrate_from_chat_id or chat, message.migrate_to_chat_id or chat)
        elif left:
            for session in self._hall.of(chat):
                with suppress(Refusal):
                    await session.change(lambda table: play.leave(table, left.id), by_person=False)
        elif message.forum_topic_reopened:
            self._redraw(chat)
        elif message.from_user and any(
            user.username == self._house.username for user in message.new_chat_members or ()
        ):
            await self._greet(place_of(message), message.chat.title or "", message.from_user)

    async def _greet(self, place: Place, title: str, adder: User) -> None:
        """Once, although Telegram tells of the addition twice."""
        language = language_for(adder.language_code)
        if not await self._reception.allows(place.chat):
            self._house.notices.post(place, Screen(voice(language)("chat-not-allowed", chat=str(place.chat))))
            return
        group = await self._reception.group(Group(place.chat, title, language))
        if not group.greeted:
            await self._house.chats.save(replace(group, greeted=True))
            self._house.notices.post(place, menus.hello(voice(group.language), self._house.username))

    async def _removed(self, chat: int) -> None:
        """A match goes on by DM. A lobby that nobody can see cannot."""
        for session in self._hall.of(chat):
            with suppress(Refusal):
                await session.change(lambda table: table.ended("shut-out") if table.in_lobby else table)
        if group := await self._house.chats.get(chat):
            await self._house.chats.save(replace(group, greeted=False))

    async def _blocked(self, person: int) -> None:
        def unreachable(table: Table) -> Table:
            in_group_lobby = table.in_lobby and not table.place.private
            return table.with_person(person, arrival="expected") if in_group_lobby else table

        for session in self._hall.of(person):
            await session.restart_turn(person)
            with suppress(Refusal, NotStored):
                await session.change(unreachable, by_person=False)
        await self._house.people.change(person, reachable=False)

    async def _unblocked(self, person: int) -> None:
        self._redraw(person)
        await self._house.people.change(person, reachable=True)

    def _redraw(self, chat: int) -> None:
        self._house.painter.allow_pictures(chat)
        for session in self._hall.of(chat):
            session.display.redraw()
