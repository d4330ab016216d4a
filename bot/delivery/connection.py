"""The HTTP session through which Telegram is called."""

from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import PRODUCTION, TelegramAPIServer

# The default of 100 would make answers to taps queue behind slow sends.
MOST_CONNECTIONS = 256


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
