"""Whether whoever made a request belongs to a chat, or runs it."""

from bot.delivery.courier import Courier
from bot.handlers.request import Request


class Members:
    def __init__(self, courier: Courier) -> None:
        self._courier = courier

    async def is_admin(self, request: Request, chat: int) -> bool:
        if chat > 0 or request.masked_as is not None:
            return chat == (request.masked_as or request.person.id)
        return await self._courier.status(chat, request.person.id) in ("creator", "administrator")

    async def is_member(self, request: Request, chat: int) -> bool:
        if chat > 0 or chat == request.place.chat:
            return chat == request.place.chat
        return await self._courier.status(chat, request.person.id) not in (None, "left")
