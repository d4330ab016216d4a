"""The bot's own HTTP server: /healthz, /metrics, the webhook and the live table."""

import asyncio
import os
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from bot.app.wiring import RunningBot
from bot.base.errors import FatalError
from bot.telegram.intake.webhook import REQUEST_SECONDS
from bot.web.gateway import SocketGateway

# After a restart every open page comes back at once.
BACKLOG = 2048


class HttpServer:
    """It listens from the very start, so that a busy port is known at once, and waits for the bot."""

    def __init__(self, started: asyncio.Future[RunningBot]) -> None:
        self._started = started

    def gateway(self) -> SocketGateway | None:
        return self._started.result().gateway if self._started.done() else None

    async def _health(self, _: web.Request) -> web.Response:
        ailment = self._started.result().ailment() if self._started.done() else "starting"
        return web.Response(status=503 if ailment else 200, text=f"{ailment or 'ok'}\n")

    async def _metrics(self, _: web.Request) -> web.Response:
        return web.Response(body=generate_latest(), headers={"Content-Type": CONTENT_TYPE_LATEST})

    async def _update(self, request: web.Request) -> web.StreamResponse:
        webhook = self._started.result().webhook if self._started.done() else None
        if webhook is None:
            raise web.HTTPServiceUnavailable(headers={"Retry-After": "1"})
        return await webhook.receive(request)

    @asynccontextmanager
    async def listening(
        self, host: str, port: int, webhook_path: str | None, routes: Iterable[web.RouteDef] = ()
    ) -> AsyncIterator[None]:
        app = web.Application()
        app.add_routes([web.get("/healthz", self._health), web.get("/metrics", self._metrics)])
        app.add_routes(routes)
        if webhook_path:
            app.router.add_post(webhook_path, self._update)
        # Telegram compresses nothing, and a body that no handler has read is dropped with its connection.
        runner = web.AppRunner(
            app,
            access_log=None,
            shutdown_timeout=1,
            auto_decompress=False,
            lingering_time=0,
            keepalive_timeout=REQUEST_SECONDS,
        )
        await runner.setup()
        try:
            try:
                await web.TCPSite(runner, host, port, backlog=BACKLOG).start()
            except (OSError, UnicodeError) as error:
                number = getattr(error, "errno", None) or 0
                why = os.strerror(number) if number > 0 else error
                raise FatalError(f"Cannot listen on HTTP_HOST {host}, HTTP_PORT {port}: {why}") from None
            yield
        finally:
            await runner.cleanup()
