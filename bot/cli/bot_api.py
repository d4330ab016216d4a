"""The few calls that `setup` and `doctor` make. Without aiogram: a small server has no room for it twice."""

import asyncio
import ssl
from email.utils import parsedate_to_datetime
from typing import Any, NamedTuple

import certifi
from aiohttp import ClientSession, ClientTimeout, TCPConnector
from aiohttp_socks import ProxyConnector

from bot.base.settings import Settings

PATIENCE_SECONDS = 10


class Unreachable(Exception):
    """It names only the kind of trouble: a library's message may quote the address, which holds the token."""


class WrongToken(Exception):
    pass


class Conflict(Unreachable):
    """Another program is getting this bot's updates."""


class Answer(NamedTuple):
    result: Any
    date: float | None  # By Telegram's clock, in Unix time.


def call(settings: Settings, method: str, **parameters: object) -> Answer:
    address = (settings.telegram_api_url or "https://api.telegram.org").rstrip("/")
    url = f"{address}/bot{settings.token()}/{method}"
    try:
        status, body, date = asyncio.run(_post(url, settings.proxy_url, parameters))
        if body["ok"]:
            return Answer(body["result"], parsedate_to_datetime(date).timestamp() if date else None)
    except Exception as error:
        raise Unreachable(type(error).__name__) from None
    if status in (401, 404):
        raise WrongToken
    raise (Conflict if status == 409 else Unreachable)(f"HTTP {status}")


async def _post(url: str, proxy: str | None, parameters: object) -> tuple[int, Any, str | None]:
    # The certificates and the proxy's look-ups are the bot's own, so that what works here works there.
    trust = ssl.create_default_context(cafile=certifi.where())
    connector = ProxyConnector.from_url(proxy, rdns=True, ssl=trust) if proxy else TCPConnector(ssl=trust)
    async with (
        ClientSession(connector=connector, timeout=ClientTimeout(PATIENCE_SECONDS)) as client,
        client.post(url, json=parameters) as answer,
    ):
        return answer.status, await answer.json(content_type=None), answer.headers.get("Date")
