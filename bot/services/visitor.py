"""Someone who has the Mini App open, and what they may look at: just what the chat would show them."""

from contextlib import suppress
from dataclasses import replace

from bot.base.place import FRIENDS, Place
from bot.services.access import Asker, CannotCheck
from bot.services.bundle import Services
from bot.store import snapshots
from bot.store.chats import Group
from bot.store.people import Person
from bot.tables import latecomers, lobby
from bot.tables.table import Table
from games.engine.voice import Refusal


class Visitor:
    def __init__(self, services: Services, signed_in: Person, language: str) -> None:
        """The name and the language are those of their Telegram when the app was opened."""
        self.id = signed_in.id
        self.services = services
        self._signed_in = signed_in
        self.language = language
        self._has_asked = False

    async def asker(self) -> Asker:
        """The app counts as their private chat. After the first time, a name that is stored is the newer."""
        known = await self.services.people.get(self.id)
        person = known if known.name and self._has_asked else self._signed_in
        self._has_asked = True
        asker = Asker(person=person, place=Place(self.id), group=Group(self.id, "", self.language))
        await self.services.profiles.look_up(asker)
        asker.group = replace(asker.group, language=self.language)
        return asker

    async def groups(self) -> list[Group]:
        """Those in which they have sat at a table. They may have left one unannounced."""
        chats = [chat for chat in await self.services.people.chats_of(self.id) if chat < FRIENDS]
        found = [await self.services.chats.get(chat) for chat in chats]
        return [group for group in found if group and await self.services.groups.allows(group.id)]

    async def group(self, chat: int) -> Group:
        """For its figures and its matches."""
        group = await self.services.chats.get(chat)
        if group is None or not await self._is_member(chat):
            raise Refusal("members-only")
        return group

    async def lobbies_in_groups(self) -> list[Table]:
        """Those at which they have no seat, and the matches in which they could take a free chair."""
        found = []
        for group in await self.groups():
            tables = (session.table for session in self.services.sessions.of(group.id))
            others = (table for table in tables if self.id not in table.people)
            lobbies = [table for table in others if table.in_lobby or latecomers.may_enter(table, self.id)]
            with suppress(CannotCheck):
                if lobbies and await self._is_member(group.id):
                    found += lobbies
        return found

    async def table(self, table_id: str) -> Table:
        """Open or stored. A stranger is told no more than if there were no such table."""
        session = self.services.sessions.get(table_id)
        table = session.table if session else await snapshots.load(self.services.database, table_id)
        if table and (self._belongs_at(table) or await self._is_member(table.club.id)):
            return table
        is_removed = table and table.circle and self.id in table.circle.removed
        raise Refusal("you-were-freed" if is_removed else "live-no-table")

    async def arrive(self) -> None:
        """The app can show them their cards, so no lobby need wait until a DM has reached them."""
        for session in self.services.sessions.of(self.id):
            if session.table.in_lobby and lobby.is_on_the_way(session.table, self.id):
                with suppress(Refusal):
                    await session.change(lambda table: table.with_person(self.id, arrival="here"))

    def _belongs_at(self, table: Table) -> bool:
        has_played = any(each.occupant.person == self.id for each in table.seat_changes.departed)
        is_awaited = table.circle is not None and not table.dealt and table.knows(self.id)
        return self.id in table.people or is_awaited or (has_played and table.ending is not None)

    async def _is_member(self, chat: int) -> bool:
        if chat >= FRIENDS or not await self.services.groups.allows(chat):
            return False
        return await self.services.members.is_in_group(chat, self.id)
