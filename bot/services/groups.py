"""The groups that the bot serves: which are allowed, who has left one, and following one to its new id."""

import asyncio
import logging
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import partial

from cachetools import LRUCache

from bot.base.place import SUPERGROUPS, Place
from bot.base.zones import UNCHOSEN
from bot.services.access import Directory, Members
from bot.services.tournaments import Tournaments
from bot.sessions.registry import SessionRegistry
from bot.sessions.windows import Excluded
from bot.store.chats import Chats, Group
from bot.store.database import insist
from bot.store.people import People
from bot.tables import play

log = logging.getLogger(__name__)

MOST_ASKED_AFTER = 12


@dataclass(eq=False, repr=False)
class Groups:
    _chats: Chats
    _people: People
    _sessions: SessionRegistry
    _tournaments: Tournaments
    _allowed: frozenset[int] | None
    _members: Members
    _directory: Directory

    def __post_init__(self) -> None:
        self._traced: LRUCache[tuple[int, int], bool] = LRUCache(50_000)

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

    async def zone_of(self, person: int) -> str:
        """For someone who has chosen none: that of a group of theirs that has."""
        groups = [await self._chats.get(chat) for chat in await self._people.chats_of(person)]
        return next((group.zone for group in groups if group and group.zone != UNCHOSEN), UNCHOSEN)

    async def meet(self, seen: Group) -> Group:
        """The group as it is stored, with its title of today. A new one is stored as it was seen."""
        known = await self._chats.get(seen.id)
        group = replace(known, title=seen.title or known.title) if known else seen
        if group != known:
            await self._chats.save(group)
        return group

    async def see_out(self, chat: int, person: int) -> None:
        """They are no longer in the group, and so at none of its tables. A seat in a match stays theirs."""
        self._members.notice(chat, person, "left")
        for session in self._sessions.of(chat):
            if person not in session.table.people:
                session.windows.show(Excluded(person))
        await self._tournaments.notice_departure(chat, person)
        await self._sessions.change_all(chat, lambda table: play.leave(table, person))
        await self._people.strike_off(person, chat)

    async def see_out_leavers(self, chat: int, people: Iterable[int]) -> None:
        """In a large group Telegram does not tell us who leaves, so it is asked before a deal."""
        for person in await self._members.who_have_left(chat, people):
            await self.see_out(chat, person)

    async def trace(self, seen: Group, sender: int) -> None:
        """A supergroup may be a group of ours whose upgrade we have missed, or have yet to be told of."""
        if seen.id >= SUPERGROUPS or (seen.id, sender) in self._traced:
            return
        formers = await self._possible_formers(seen, sender)
        answers = await asyncio.gather(*(self._directory.present_id(former, sender) for former in formers))
        for former, present in zip(formers, answers, strict=True):
            if present is not None and present != former:
                await self._follow(former, present, seen)
        if None not in answers:
            self._traced[seen.id, sender] = True

    async def _follow(self, former: int, present: int, seen: Group) -> None:
        if present == seen.id and not await self._chats.get(former):
            await self.meet(seen)
        await self.migrate(former, present)

    async def _possible_formers(self, seen: Group, sender: int) -> list[int]:
        known = await self._chats.get(seen.id)
        if known and known.former_id:
            return []
        found = await self._people.chats_of(sender)
        if not known:
            found += [*sorted(self._allowed or ()), *await self._chats.plain_groups_called(seen.title)]
        return [chat for chat in dict.fromkeys(found) if SUPERGROUPS < chat < 0][:MOST_ASKED_AFTER]

    async def migrate(self, old: int, new: int) -> None:
        """A group has become a supergroup. Telegram will not say so again, so this insists."""
        await insist(partial(self._move, old, new))
        log.info("chat %s: now chat %s", old, new)

    async def _move(self, old: int, new: int) -> None:
        async with self._tournaments.relocating(old, Place(new)), self._sessions.relocating(old, Place(new)):
            await self._chats.migrate(old, new)
