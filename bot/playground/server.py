"""The stand-in over HTTP, on loopback."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial

from aiohttp import ClientError, ClientSession, ClientTimeout, web
from aiohttp.typedefs import Handler

from bot.playground.page import Page
from bot.playground.posting import MOST_DOCUMENT_BYTES
from bot.playground.telegram import Telegram
from bot.playground.updates import Delivery, Updates, WebhookQueues, is_loopback
from bot.playground.wire import Json, Refused, Upload


@asynccontextmanager
async def serve(telegram: Telegram, port: int = 0) -> AsyncIterator[str]:
    """Serves the Bot API and the page, and yields their base URL. A busy port raises OSError."""
    app = web.Application(client_max_size=MOST_DOCUMENT_BYTES, middlewares=[_local_only])
    app.add_routes(Page(telegram).routes())
    app.router.add_route("*", "/bot{token}/{method}", partial(_call, telegram))
    app.router.add_get("/file/bot{token}/{path:.+}", partial(_download, telegram))
    # Long polls would hold up both a departed client's successor and the shutdown.
    runner = web.AppRunner(app, access_log=None, handler_cancellation=True, shutdown_timeout=0.05)
    await runner.setup()
    courier = asyncio.create_task(_feed_webhook(telegram.updates))
    try:
        await web.TCPSite(runner, "127.0.0.1", port).start()
        yield f"http://127.0.0.1:{runner.addresses[0][1]}"
    finally:
        courier.cancel()
        await runner.cleanup()
        await asyncio.wait([courier])


@web.middleware
async def _local_only(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Keeps out other sites open in the same browser, and names that were pointed at this machine."""
    own = f"http://{request.host}"
    if not is_loopback(own) or request.headers.get("Origin", own) != own:
        raise web.HTTPForbidden
    return await handler(request)


async def _call(telegram: Telegram, request: web.Request) -> web.Response:
    try:
        params = await _params(request)
    except (ValueError, TypeError):
        status, body = Refused("can't parse the request").reply
    else:
        status, body = await telegram.call(request.match_info["token"], request.match_info["method"], params)
    if isinstance(body, str):
        return web.Response(status=status, text=body, content_type="text/html")
    return web.json_response(body, status=status)


async def _download(telegram: Telegram, request: web.Request) -> web.Response:
    file = telegram.download(request.match_info["token"], request.match_info["path"])
    return web.Response(body=file, status=200 if file else 404)


async def _params(request: web.Request) -> Json:
    params: Json = dict(request.query)
    if request.content_type == "application/json":
        return {**params, **await request.json()}
    for name, value in (await request.post()).items():
        params[name] = (
            Upload(value.filename, value.file.read()) if isinstance(value, web.FileField) else value
        )
    return params


async def _feed_webhook(updates: Updates) -> None:
    async with ClientSession(timeout=ClientTimeout(total=60)) as client:
        await WebhookQueues(updates, partial(_deliver, client, updates)).run()


async def _deliver(client: ClientSession, updates: Updates, update: Json) -> Delivery:
    """Nothing leaves this machine: any other webhook is treated as one that is down."""
    url, secret = updates.webhook_url, updates.webhook_secret
    if is_loopback(url):
        headers = {"X-Telegram-Bot-Api-Secret-Token": secret} if secret else {}
        with suppress(ClientError, TimeoutError, ValueError):
            async with client.post(url, json=update, headers=headers, allow_redirects=False) as response:
                return Delivery(200 <= response.status < 300, float(response.headers.get("Retry-After", 0)))
    return Delivery(is_taken=False)
