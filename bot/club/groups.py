"""The groups that the bot serves: which are allowed, and following one to its new id."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import replace

from bot.place import Place
from bot.sessions.registry import SessionRegistry
from bot.sessions.timers import RETRY_SECONDS
from bot.store.chats import Chats, Group
from bot.store.database import NotStored
from bot.store.people import People

log = logging.getLogger(__name__)


class Groups:
    def __init__(
        self, chats: Chats, people: People, sessions: SessionRegistry, allowed: frozenset[int] | None
    ) -> None:
        self._chats = chats
        self._people = people
        self._sessions = sessions
        self._allowed = allowed

    async def allows(self, chat: int) -> bool:
        if self._allowed is None or chat in self._allowed:
            return True
        group = await self._chats.get(chat)
        return group is not None and group.former_id in self._allowed

    async def may_play_alone(self, person: int) -> bool:
        """Where only some groups are allowed, so are only their players."""
        if self._allowed is None:
            return True
        return any([await self.allows(chat) for chat in await self._people.chats_of(person)])

    async def meet(self, seen: Group) -> Group:
        """The group as it is stored, with its title of today. A new one is stored as it was seen."""
        known = await self._chats.get(seen.id)
        group = replace(known, title=seen.title or known.title) if known else seen
        if group != known:
            await self._chats.save(group)
        return group

    async def migrate(self, old: int, new: int) -> None:
        """A group has become a supergroup. Telegram will not say so again, so this insists."""
        while True:
            with suppress(NotStored):
                async with self._sessions.relocating(old, Place(new)):
                    await self._chats.migrate(old, new)
                log.info("chat %s: now chat %s", old, new)
                return
            await asyncio.sleep(RETRY_SECONDS)
