"""Whether whoever made a request belongs to a chat, or runs it."""

from cachetools import LRUCache

from bot.delivery.courier import Courier
from bot.handlers.request import Request
from bot.store.people import People
from bot.tables.table import Table
from games.engine.voice import Refusal

_ADMINS = ("creator", "administrator")


class CannotCheck(Refusal):
    """Telegram will not say, and nothing that we know settles it. That is not a no."""

    def __init__(self) -> None:
        super().__init__("cannot-check")


class Members:
    def __init__(self, courier: Courier, people: People) -> None:
        self._courier = courier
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
            return await self.is_admin(request, table.place.chat)
        except CannotCheck:
            if request.person.id in table.people or table.abandoned:
                return False
            raise

    async def is_member(self, request: Request, chat: int) -> bool:
        return chat == request.place.chat or await self.is_in_group(chat, request.person.id)

    async def is_in_group(self, chat: int, person: int) -> bool:
        if chat > 0:
            return False
        if status := await self._ask(chat, person) or self._last_known.get((chat, person)):
            return status != "left"
        if chat in await self._people.chats_of(person):
            return True
        if person in (await self._ask_for_admins(chat, person) or ()):
            return True
        raise CannotCheck

    def notice(self, chat: int, person: int, status: str) -> None:
        self._last_known[chat, person] = status

    async def _ask(self, chat: int, person: int) -> str | None:
        if status := await self._courier.status(chat, person):
            self.notice(chat, person, status)
        return status

    async def _ask_for_admins(self, chat: int, person: int) -> set[int] | None:
        admins = await self._courier.admins(chat)
        if admins is not None and person in admins:
            self.notice(chat, person, "administrator")
        elif admins is not None and self._last_known.get((chat, person)) in _ADMINS:
            del self._last_known[chat, person]
        return admins
