"""The HTTP session through which Telegram is called."""

from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import PRODUCTION, TelegramAPIServer


def telegram_session(address: str | None, proxy: str | None) -> AiohttpSession:
    api = TelegramAPIServer.from_base(address) if address else PRODUCTION
    # The default of 100 connections would make answers to taps queue behind slow sends.
    return AiohttpSession(proxy, limit=256, api=api)
