"""`kartishki doctor`: a line for each thing that the bot needs. It is safe while the bot runs."""

import asyncio
import os
from collections.abc import Iterator
from pathlib import Path
from time import time
from typing import Any, NamedTuple

from aiohttp import ClientError, ClientSession, ClientTimeout
from yarl import URL

from bot.base.errors import FatalError
from bot.base.settings import Settings, load_settings
from bot.base.wall_clock import TOLERANCE_SECONDS, describe_error
from bot.cli.bot_api import PATIENCE_SECONDS, Unreachable, WrongToken, call
from bot.store import meta
from bot.store.checks import flaw_of
from bot.store.daily_backups import suspicion_of

_PROXY_VARIABLES = ("https_proxy", "http_proxy", "all_proxy")


class Finding(NamedTuple):
    subject: str
    words: str
    is_well: bool = True


def doctor(is_started: bool = True) -> int:
    """Until the bot has been started with these settings, its live table cannot answer."""
    is_well = True
    for finding in _findings(is_started):
        print(f"{'ok  ' if finding.is_well else 'FAIL'} {finding.subject}: {finding.words}", flush=True)
        is_well &= finding.is_well
    return int(not is_well)


def _findings(is_started: bool) -> Iterator[Finding]:
    slips: list[str] = []
    try:
        settings = load_settings(warn=slips.append)
    except FatalError as failure:
        yield from (Finding("settings", said, is_well=False) for said in (*slips, str(failure)))
        return
    yield from (Finding("settings", said, is_well=False) for said in slips)
    token = _token(settings)
    yield token
    yield from _unused_proxy(settings)
    yield _database(settings.database_path)
    if settings.backup_dir:
        yield _backups(settings.backup_dir, settings.database_path)
    if token.is_well:
        yield from _telegram(settings)
    if settings.webapp_url and is_started:
        yield asyncio.run(_live_table(settings.webapp_url))
    elif settings.webapp_url:
        words = "not tried yet: start the bot behind HTTPS, as `sudo make install` does, and run doctor again"
        yield Finding("live table", words)


def _token(settings: Settings) -> Finding:
    try:
        settings.token()
    except FatalError as failure:
        return Finding("settings", str(failure), is_well=False)
    return Finding("settings", "all can be read")


def _unused_proxy(settings: Settings) -> Iterator[Finding]:
    """Only the names: a proxy's address may hold a password."""
    names = sorted(name for name, value in os.environ.items() if value and name.lower() in _PROXY_VARIABLES)
    if names and not settings.proxy_url:
        yield Finding("proxy", f"the bot does not use {', '.join(names)}; if it needs a proxy, set PROXY_URL")


def _database(path: Path) -> Finding:
    if not os.access(path.parent, os.W_OK) or (path.exists() and not os.access(path, os.W_OK)):
        return Finding(
            "database", f"{path} cannot be written: mend DATABASE_PATH or its rights", is_well=False
        )
    if not path.exists() or (path.is_file() and not path.stat().st_size):
        return Finding("database", f"{path} will be made at the first start")
    if flaw := flaw_of(path):
        mend = "mend DATABASE_PATH, or stop the bot and run: kartishki restore BACKUP"
        return Finding("database", f"{path} {flaw}: {mend}", is_well=False)
    return Finding("database", f"{path} is whole")


def _backups(folder: Path, database: Path) -> Finding:
    if suspicion := suspicion_of(database, folder):
        return Finding("backups", suspicion, is_well=False)
    nearest = next(each for each in (folder.absolute(), *folder.absolute().parents) if each.exists())
    if nearest.is_dir() and os.access(nearest, os.W_OK):
        return Finding("backups", f"{folder} can be written")
    return Finding("backups", f"{folder} cannot be written: mend BACKUP_DIR or its rights", is_well=False)


def _telegram(settings: Settings) -> list[Finding]:
    try:
        me = call(settings, "getMe").result
        webhook, date = call(settings, "getWebhookInfo")
    except WrongToken:
        return [Finding("Telegram", "BOT_TOKEN is wrong or revoked: ask @BotFather", is_well=False)]
    except Unreachable as trouble:
        mend = "check the network, PROXY_URL and TELEGRAM_API_URL"
        return [Finding("Telegram", f"no answer ({trouble}): {mend}", is_well=False)]
    found = Finding("Telegram", f"the bot is @{me['username']}")
    return [found, _webhook(settings.webhook_url, webhook), *_clock(date, settings.database_path)]


def _clock(date: float | None, database: Path) -> Iterator[Finding]:
    """A local Bot API server gives no date, but the bot notes what those of its messages show."""
    if date and abs(time() - date) > TOLERANCE_SECONDS:
        yield Finding("clock", f"{describe_error(time() - date)}: set it right", is_well=False)
    elif noted := float(meta.peek(database, meta.CLOCK_ERROR) or 0):
        words = f"the bot last found that {describe_error(noted)}: set it right, and restart the bot"
        yield Finding("clock", words, is_well=False)
    elif date:
        yield Finding("clock", "it agrees with Telegram's")


def _webhook(wanted: str | None, found: dict[str, Any]) -> Finding:
    if not found["url"]:
        return Finding("webhook", "it will be set at the next start" if wanted else "none, so the bot polls")
    if found["url"] != wanted:
        words = "one is set that is not WEBHOOK_URL: stop any other copy of the bot, and start this one"
        return Finding("webhook", words, is_well=False)
    # Telegram keeps the last error long after it is over. With updates waiting, it is not.
    if (error := found.get("last_error_message")) and found["pending_update_count"]:
        words = f"Telegram cannot deliver ({error}): check the reverse proxy and HTTP_PORT"
        return Finding("webhook", words, is_well=False)
    return Finding("webhook", "it is set to WEBHOOK_URL")


async def _live_table(address: str) -> Finding:
    """By its public address, as a player would come: a proxy may pass the page and not its socket."""
    url, part = URL(address), "page"
    try:
        async with ClientSession(timeout=ClientTimeout(PATIENCE_SECONDS), raise_for_status=True) as client:
            await client.get(url)
            part = "socket"
            await (await client.ws_connect(url / "socket")).close()
    except (ClientError, TimeoutError) as error:
        why = getattr(error, "status", None) or type(error).__name__
        mend = "start the bot, and have the reverse proxy pass that path and all under it to HTTP_PORT"
        return Finding(
            "live table", f"its {part} does not answer at WEBAPP_URL ({why}): {mend}", is_well=False
        )
    return Finding("live table", "its page and its socket answer at WEBAPP_URL")
