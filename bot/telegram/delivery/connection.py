"""The HTTP session through which Telegram is called."""

from email.utils import parsedate_to_datetime

from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import PRODUCTION, TelegramAPIServer
from aiohttp import ClientTimeout

# The default of 100 would make answers to taps queue behind slow sends.
MOST_CONNECTIONS = 256
PATIENCE_SECONDS = 5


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
