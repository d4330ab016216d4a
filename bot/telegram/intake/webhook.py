"""Updates by webhook, and a watch on whether Telegram is getting them through."""

import asyncio
import hmac
import logging
from collections.abc import Callable

from aiogram import Bot
from aiogram.methods import DeleteWebhook, GetWebhookInfo, SetWebhook
from aiogram.types import WebhookInfo
from aiohttp import web

from bot.base.tasks import now
from bot.sessions.uptime import LAST_SECONDS, Uptime
from bot.telegram.intake.contact import CALL_SECONDS, check_token, insist
from bot.telegram.intake.pruning import KINDS
from bot.telegram.intake.updates import Inbox

log = logging.getLogger(__name__)

# For a request to arrive, on a new connection or after the last one. A reverse proxy must let its idle
# connections go sooner, as deploy/Caddyfile does.
REQUEST_SECONDS = 10
SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"


class Webhook:
    def __init__(
        self, bot: Bot, inbox: Inbox, uptime: Uptime, url: str, secret: str, on_taken: Callable[[], object]
    ) -> None:
        self._bot = bot
        self._inbox = inbox
        self._uptime = uptime
        self._url = url
        self._secret = secret
        self._heard_at = now()
        self._on_taken = on_taken
        self._is_closed = False

    async def receive(self, request: web.Request) -> web.Response:
        """The 200 comes once the update has been handled, so that a crash makes Telegram send it again."""
        if self._is_closed:
            raise web.HTTPServiceUnavailable(headers={"Retry-After": "1"})
        given = request.headers.get(SECRET_HEADER, "").encode(errors="replace")
        if not hmac.compare_digest(given, self._secret.encode()):
            raise web.HTTPUnauthorized
        self._heard_at = now()
        self._uptime.regain()
        try:
            update = await asyncio.wait_for(request.json(), REQUEST_SECONDS)
        except TimeoutError:
            raise web.HTTPRequestTimeout from None
        except (ValueError, RecursionError):
            update = None
        if handling := await self._inbox.take(update):
            await asyncio.wait([handling])
        return web.Response()

    async def run(self) -> None:
        try:
            await self._keep_set()
        finally:
            self._is_closed = True

    async def _keep_set(self) -> None:
        await self._set()
        self._uptime.regain()
        while True:
            since = now()
            await asyncio.sleep(1 if self._uptime.in_demand else LAST_SECONDS)
            if self._heard_at >= since:
                self._uptime.regain()
            else:
                await self._look_into_silence(since)

    async def _set(self) -> None:
        """Deleting it first ends the minutes for which Telegram backs off after failing to deliver."""
        await insist(self._bot, DeleteWebhook())
        await insist(
            self._bot, SetWebhook(url=self._url, secret_token=self._secret, allowed_updates=list(KINDS))
        )

    async def _look_into_silence(self, since: float) -> None:
        info = await self._info()
        if info and info.url != self._url:
            self._uptime.lose(since)
            log.warning("the webhook was taken away, and is set again: is another copy of the bot running?")
            self._on_taken()
            await self._set()
        elif (info is None or info.pending_update_count) and self._heard_at < since:
            self._uptime.lose(since)
        else:
            self._uptime.regain()

    async def _info(self) -> WebhookInfo | None:
        try:
            return await self._bot(GetWebhookInfo(), CALL_SECONDS)
        except Exception as error:
            check_token(error)
            return None


async def remove_webhook(bot: Bot) -> None:
    """Before polling. Telegram would tell a copy of the bot that is using it nothing."""
    if (await insist(bot, GetWebhookInfo())).url:
        log.warning(
            "a webhook is set, and is being removed since WEBHOOK_URL is not: stop any copy that uses it"
        )
        await insist(bot, DeleteWebhook())
