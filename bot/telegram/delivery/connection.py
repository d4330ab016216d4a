"""The HTTP session through which Telegram is called, and the cheap form of a call."""

from email.utils import parsedate_to_datetime
from typing import Any

from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import PRODUCTION, TelegramAPIServer
from aiogram.methods import Response, TelegramMethod
from aiohttp import ClientTimeout
from pydantic import Field

# The default of 100 would make answers to taps queue behind slow sends.
MOST_CONNECTIONS = 256
PATIENCE_SECONDS = 5
# pydantic holds this class weakly, and would spend milliseconds building it again after each collection.
_KEPT_ALIVE = Response[Any]


class _Session(AiohttpSession):
    def __init__(self, api: TelegramAPIServer, proxy: str | None) -> None:
        super().__init__(limit=MOST_CONNECTIONS, api=api)
        if proxy:
            # aiogram drops the limit and the certificates when it is given a proxy.
            direct = self._connector_init
            self.proxy = proxy
            self._connector_init = direct | self._connector_init


def telegram_session(address: str | None, proxy: str | None) -> AiohttpSession:
    return _Session(TelegramAPIServer.from_base(address) if address else PRODUCTION, proxy)


async def header_date(session: AiohttpSession, token: str) -> float | None:
    """In Unix time, from the HTTP header of an answer. Nothing with no answer, or no such header."""
    client, url = await session.create_session(), session.api.api_url(token, "getMe")
    try:
        async with client.post(url, timeout=ClientTimeout(PATIENCE_SECONDS)) as answer:
            return parsedate_to_datetime(answer.headers["Date"]).timestamp() if answer.ok else None
    except Exception:
        return None


class Call(TelegramMethod[Any]):
    """A Bot API call as plain JSON both ways, for the few calls that are made all the time.

    aiogram's typed methods build a model for every button on the way out, and decode the whole message that
    comes back. That is most of the cost of a move, and the bot reads only a message's id and date.
    """

    __returning__ = Any

    name: str = Field(exclude=True)

    @property
    def __api_method__(self) -> str:  # type: ignore[override]
        return self.name


def call(name: str, **parameters: object) -> Call:
    return Call.model_validate({"name": name, **parameters})
