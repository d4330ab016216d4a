"""The hello to a group that the bot has been added to."""

import asyncio
from contextlib import suppress
from dataclasses import replace

from cachetools import TTLCache

from bot.base.place import Place
from bot.base.tasks import BackgroundTasks, now
from bot.services.groups import Groups
from bot.store.chats import Chats, Group
from bot.store.database import StorageError
from bot.telegram.delivery.replies import Replies
from bot.telegram.screens import menus
from bot.text.words import voice
from games.engine.screen import Screen

# An upgrade can look like an addition to the supergroup, until the messages that tell of it arrive.
UPGRADE_SECONDS = 5


class Greeter:
    def __init__(
        self, groups: Groups, chats: Chats, replies: Replies, tasks: BackgroundTasks, username: str
    ) -> None:
        self._groups = groups
        self._chats = chats
        self._replies = replies
        self._tasks = tasks
        self._username = username
        self._lately: TTLCache[int, bool] = TTLCache(1000, 4 * UPGRADE_SECONDS, now)

    async def greet(self, place: Place, seen: Group, adder: int) -> None:
        """Once, although Telegram tells of the addition twice."""
        await self._groups.trace(seen, adder)
        if not await self._groups.allows(place.chat):
            self._say_once(place, Screen(voice(seen.language)("chat-not-allowed", chat=str(place.chat))))
            return
        group = await self._groups.meet(seen)
        if not group.greeted:
            await self._chats.save(replace(group, greeted=True))
            self._say_once(place, menus.hello(voice(group.language), self._username))

    def greet_unless_upgraded(self, place: Place, seen: Group, adder: int) -> None:
        """In the background, since the chat's later updates wait for this one."""

        async def later() -> None:
            await asyncio.sleep(UPGRADE_SECONDS)
            with suppress(StorageError):
                await self.greet(place, seen, adder)

        self._tasks.start(later())

    async def notice_removal(self, chat: int) -> None:
        self._lately.pop(chat, None)
        if group := await self._chats.get(chat):
            await self._chats.save(replace(group, greeted=False))

    def _say_once(self, place: Place, screen: Screen) -> None:
        if place.chat not in self._lately:
            self._lately[place.chat] = True
            self._replies.post(place, screen)
