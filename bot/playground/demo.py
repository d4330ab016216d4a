"""The playground: the unchanged bot, talking over HTTP to the stand-in."""

import os
import socket
import webbrowser
from contextlib import AsyncExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

from bot.base.errors import FatalError
from bot.playground.server import serve
from bot.playground.telegram import Telegram

# Whatever the environment says of these is meant for the real bot.
_UNSET = dict.fromkeys(("webhook_url", "webhook_secret", "proxy_url", "allowed_chats", "backup_dir"))


async def demo(port: int, open_browser: bool) -> None:
    """Runs until SIGINT or SIGTERM, and leaves nothing behind."""
    telegram = Telegram()
    async with AsyncExitStack() as stack:
        try:
            url = await stack.enter_async_context(serve(telegram, port))
        except (OSError, OverflowError) as error:
            why = os.strerror(error.errno) if isinstance(error, OSError) and error.errno else error
            raise FatalError(f"Cannot listen on port {port}: {why}. Choose another with --port.") from error

        # Importing aiogram takes seconds: a busy port is reported before that, and the page offered after.
        from bot.app.running import run
        from bot.base.settings import settings_with

        database = Path(stack.enter_context(TemporaryDirectory(prefix="kartishki-"))) / "demo.db"
        own = {"bot_token": telegram.token, "telegram_api_url": url, "database_path": database}
        settings = settings_with(_UNSET | own | _live_table())
        print(f"The playground is at {url}/ (Ctrl+C stops it)", flush=True)
        if open_browser:
            # Some browsers do not return until they are closed.
            Thread(target=webbrowser.open, args=[url], daemon=True).start()
        await run(settings)


def _live_table() -> dict[str, object]:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    return {"http_host": "127.0.0.1", "http_port": port, "webapp_url": f"http://127.0.0.1:{port}/table"}
