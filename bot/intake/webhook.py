"""Updates by webhook, and a watch on whether Telegram is getting them through."""

import asyncio
import hmac
import logging

from aiogram import Bot
from aiogram.methods import GetWebhookInfo, SetWebhook
from aiohttp import web

from bot.intake.contact import CALL_SECONDS, check_token, insist
from bot.intake.sieve import KINDS
from bot.intake.updates import Inbox
from bot.sessions.uptime import LAST_SECONDS, Uptime
from bot.tasks import now

log = logging.getLogger(__name__)

SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"


class Webhook:
    def __init__(self, bot: Bot, inbox: Inbox, line: Uptime, url: str, secret: str) -> None:
        self._bot = bot
        self._inbox = inbox
        self._uptime = line
        self._url = url
        self._secret = secret
        self._heard_at = now()

    async def receive(self, request: web.Request) -> web.Response:
        """The 200 comes once the update has been handled, so that a crash makes Telegram send it again."""
        given = request.headers.get(SECRET_HEADER, "").encode(errors="replace")
        if not hmac.compare_digest(given, self._secret.encode()):
            raise web.HTTPUnauthorized
        self._heard_at = now()
        self._uptime.regain()
        try:
            update = await request.json()
        except (ValueError, RecursionError):
            update = None
        if handling := await self._inbox.take(update):
            await asyncio.wait([handling])
        return web.Response()

    async def run(self) -> None:
        await insist(
            self._bot, SetWebhook(url=self._url, secret_token=self._secret, allowed_updates=list(KINDS))
        )
        self._uptime.regain()
        while True:
            since = now()
            await asyncio.sleep(1 if self._uptime.in_demand else LAST_SECONDS)
            if self._heard_at < since and await self._updates_are_stuck() and self._heard_at < since:
                self._uptime.lose(since)
            else:
                self._uptime.regain()

    async def _updates_are_stuck(self) -> bool:
        try:
            return bool((await self._bot(GetWebhookInfo(), CALL_SECONDS)).pending_update_count)
        except Exception as error:
            check_token(error)
            return True
