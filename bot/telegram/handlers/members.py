"""Who may come to a group's tables, and who runs the group."""

from cachetools import LRUCache

from bot.store.people import People
from bot.tables.table import Table
from bot.telegram.delivery.client import TelegramClient
from bot.telegram.handlers.request import Request
from games.engine.voice import Refusal

_ADMINS = ("creator", "administrator")


class CannotCheck(Refusal):
    """Telegram will not say, and nothing that we know settles it. That is not a no."""

    def __init__(self) -> None:
        super().__init__("cannot-check")


class NotAMember(Refusal):
    def __init__(self, chat: int, key: str) -> None:
        super().__init__(key)
        self.chat = chat


class Members:
    def __init__(self, client: TelegramClient, people: People) -> None:
        self._client = client
        self._people = people
        self._last_known: LRUCache[tuple[int, int], str] = LRUCache(50_000)

    async def is_admin(self, request: Request, chat: int) -> bool:
        person = request.person.id
        if chat > 0 or request.masked_as is not None:
            return chat == (request.masked_as or person)
        if status := await self._ask(chat, person):
            return status in _ADMINS
        if (admins := await self._ask_for_admins(chat, person)) is not None:
            return person in admins
        if self._last_known.get((chat, person)) in _ADMINS:
            return True
        raise CannotCheck

    async def is_admin_if_needed(self, request: Request, table: Table) -> bool:
        """Whoever has a say at the table without being one is not held up by a look-up that fails."""
        try:
            return await self.is_admin(request, table.club.id)
        except CannotCheck:
            if request.person.id in table.people or table.abandoned:
                return False
            raise

    async def admit(self, request: Request, chat: int, refusal: str = "members-only") -> None:
        """The one rule of access: a group's tables are for those who are in it now, however they come.

        A message in the group proves that. A tap does not, since someone removed may keep its old buttons.
        """
        person = request.person.id
        if chat > 0:
            if chat != person:
                raise Refusal(refusal)
        elif chat != request.place.chat:
            if not await self.is_in_group(chat, person):
                raise NotAMember(chat, refusal)
        elif not request.tap:
            self.notice_presence(chat, person)
        elif await self._status(chat, person) == "left":
            raise NotAMember(chat, refusal)

    async def is_in_group(self, chat: int, person: int) -> bool:
        if chat > 0:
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
        if status := await self._client.status(chat, person):
            self.notice(chat, person, status)
        return status

    async def _ask_for_admins(self, chat: int, person: int) -> set[int] | None:
        admins = await self._client.admins(chat)
        if admins is not None and person in admins:
            self.notice(chat, person, "administrator")
        elif admins is not None and self._last_known.get((chat, person)) in _ADMINS:
            del self._last_known[chat, person]
        return admins
