"""Who is asking, whether they may come to a group's tables, and whether they run the group."""

import asyncio
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Protocol

from cachetools import LRUCache

from bot.base.place import FRIENDS, Place
from bot.store.chats import Group
from bot.store.people import People, Person
from bot.tables.table import Table
from games.engine.voice import Refusal

_ADMINS = ("creator", "administrator")


@dataclass(kw_only=True)
class Asker:
    """Someone who wants something done, and where. The Mini App counts as their private chat."""

    person: Person
    place: Place
    group: Group  # In a private chat it stands for that chat, and is not stored.
    may_play_alone: bool = True
    masked_as: int | None = None  # The chat in whose name an anonymous admin or a channel spoke.
    has_written: bool = False  # They sent a message to that place, as opposed to tapping a button.
    table: Table | None = None  # The one that it turned out to be about.

    @property
    def own_language(self) -> str:
        """For what this person alone will read."""
        usual = self.table.language_of(self.person.id) if self.table else self.group.language
        return self.person.language or usual

    def check_unmasked(self) -> None:
        if self.masked_as is not None:
            raise Refusal("anonymous")

    def check_may_play(self) -> None:
        if not self.may_play_alone:
            raise Refusal("private-games-not-allowed")


class Directory(Protocol):
    """Telegram's word on who is in a group. Each gives nothing if Telegram will not say."""

    async def status(self, chat: int, person: int) -> str | None: ...
    async def admins(self, chat: int) -> set[int] | None: ...
    async def present_id(self, chat: int, person: int) -> int | None: ...


class CannotCheck(Refusal):
    """Telegram will not say, and nothing that we know settles it. That is not a no."""

    def __init__(self) -> None:
        super().__init__("cannot-check")


class NotAMember(Refusal):
    def __init__(self, chat: int, key: str) -> None:
        super().__init__(key)
        self.chat = chat


class Members:
    def __init__(self, directory: Directory, people: People) -> None:
        self._directory = directory
        self._people = people
        self._last_known: LRUCache[tuple[int, int], str] = LRUCache(50_000)

    async def is_admin(self, asker: Asker, chat: int) -> bool:
        person = asker.person.id
        if chat == FRIENDS:
            return False
        if chat > 0 or asker.masked_as is not None:
            return chat == (asker.masked_as or person)
        if status := await self._ask(chat, person):
            return status in _ADMINS
        if (admins := await self._ask_for_admins(chat, person)) is not None:
            return person in admins
        if self._last_known.get((chat, person)) in _ADMINS:
            return True
        raise CannotCheck

    async def is_admin_if_needed(self, asker: Asker, table: Table) -> bool:
        """A failed look-up does not hold up someone who has a say at the table anyway."""
        try:
            return await self.is_admin(asker, table.club.id)
        except CannotCheck:
            if asker.person.id in table.people or table.abandoned:
                return False
            raise

    async def admit(self, asker: Asker, chat: int, refusal: str = "members-only") -> None:
        """The one rule of access: a group's tables are for those who are in it now, however they come.

        A message in the group proves that. A tap does not, since someone removed may keep its old buttons.
        A friends' table is for those whom its link has brought, so the asker must name it.
        """
        person = asker.person.id
        if chat == FRIENDS:
            if not (asker.place.private and asker.table and asker.table.knows(person)):
                raise Refusal("link-outdated")
        elif chat > 0:
            if chat != person:
                raise Refusal(refusal)
        elif chat != asker.place.chat:
            if not await self.is_in_group(chat, person):
                raise NotAMember(chat, refusal)
        elif asker.has_written:
            self.notice_presence(chat, person)
        elif await self._status(chat, person) == "left":
            raise NotAMember(chat, refusal)

    async def admit_from_elsewhere(self, asker: Asker, chat: int, refusal: str = "members-only") -> None:
        """Every request that is made in a group has been admitted to that group already."""
        if chat != asker.place.chat:
            await self.admit(asker, chat, refusal)

    async def who_have_left(self, chat: int, people: Iterable[int]) -> set[int]:
        """Where Telegram will not say, they are taken to be there still."""
        asked = list(people) if chat < FRIENDS else []
        statuses = await asyncio.gather(*(self._ask(chat, person) for person in asked))
        return {person for person, status in zip(asked, statuses, strict=True) if status == "left"}

    async def is_in_group(self, chat: int, person: int) -> bool:
        if chat >= FRIENDS:
            return chat == person
        if status := await self._status(chat, person):
            return status != "left"
        if chat in await self._people.chats_of(person):
            return True
        if person in (await self._ask_for_admins(chat, person) or ()):
            return True
        raise CannotCheck

    def notice(self, chat: int, person: int, status: str) -> None:
        self._last_known[chat, person] = status

    def notice_presence(self, chat: int, person: int) -> None:
        if self._last_known.get((chat, person)) == "left":
            self.notice(chat, person, "member")

    async def _status(self, chat: int, person: int) -> str | None:
        return await self._ask(chat, person) or self._last_known.get((chat, person))

    async def _ask(self, chat: int, person: int) -> str | None:
        if status := await self._directory.status(chat, person):
            self.notice(chat, person, status)
        return status

    async def _ask_for_admins(self, chat: int, person: int) -> set[int] | None:
        admins = await self._directory.admins(chat)
        if admins is not None and person in admins:
            self.notice(chat, person, "administrator")
        elif admins is not None and self._last_known.get((chat, person)) in _ADMINS:
            del self._last_known[chat, person]
        return admins
