"""The running bot: its parts put together, started, and stopped in good order."""

import asyncio
import gc
import logging
import signal
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from random import Random, SystemRandom
from time import time
from urllib.parse import unquote, urlsplit

from aiogram import Bot
from aiogram.client.session.base import BaseSession
from aiogram.types import User

from bot.app.http_server import HttpServer
from bot.app.picture_renderer import PictureRenderer
from bot.app.wiring import Assembly
from bot.base import metrics
from bot.base.errors import FatalError
from bot.base.logs import start_logging
from bot.base.settings import Settings
from bot.base.tasks import BackgroundTasks
from bot.base.wall_clock import WallClock
from bot.sessions.uptime import Uptime, keep_saving_uptime, save_uptime
from bot.store import handled
from bot.store.chats import Chats
from bot.store.checks import check_is_whole
from bot.store.daily_backups import DailyBackups
from bot.store.database import Database
from bot.store.opening import open_database
from bot.store.people import People
from bot.telegram.delivery.client import Render, TelegramClient
from bot.telegram.delivery.connection import header_date, telegram_session
from bot.telegram.delivery.pacing import Pace
from bot.telegram.delivery.painter import Painter
from bot.telegram.delivery.replies import Replies
from bot.telegram.handlers.commands import menu_calls
from bot.telegram.intake.contact import identify, publish_changes
from bot.telegram.intake.poller import Poller
from bot.telegram.intake.updates import Inbox
from bot.telegram.intake.webhook import Webhook, remove_webhook
from bot.telegram.links import LiveLinks
from bot.telegram.parsing.games import games_by_name
from bot.telegram.window.attaching import tell_of_flood
from bot.web.routes import MiniAppRoutes
from bot.workers.computer_pool import ComputerPool
from bot.workers.pool import NewPool, Pool

log = logging.getLogger(__name__)

# For each of the three steps of a shutdown. Docker waits ten seconds before it kills.
GRACE_SECONDS = 2.5
# A turn's objects live for seconds. By Python's own thresholds that is old age, and with a thousand tables
# the whole heap would be scanned every few seconds.
GC_THRESHOLDS = (30_000, 20, 50)


@dataclass(frozen=True)
class Externals:
    """Everything outside the bot's own logic. The simulation has its own of each."""

    session: BaseSession
    database: Database
    computer_pool: ComputerPool
    render: Render
    header_date: Callable[[], Awaitable[float | None]]
    wall_clock: Callable[[], float] = time
    rng: Random = field(default_factory=SystemRandom)
    http_server: HttpServer = field(default_factory=HttpServer)
    mini_app: MiniAppRoutes | None = None
    review_pool: NewPool = Pool
    started: Callable[[Assembly], object] = lambda assembly: None


async def run(settings: Settings) -> None:
    """Until SIGINT or SIGTERM, or a `FatalError`."""
    start_logging(settings.log_level, settings.secrets())
    games_by_name()  # A clash in the locales is better told now than at somebody's /new.
    stopping = _stopping_on_signals()
    async with AsyncExitStack() as stack:
        database = await stack.enter_async_context(open_database(settings.database_path, settings.backup_dir))
        if not database.is_checked:
            await stack.enter_async_context(_checking(settings.database_path, stopping))
        http_server = HttpServer()
        mini_app = MiniAppRoutes(settings.webapp_url) if settings.webapp_url else None
        if settings.http_port:
            path = (unquote(urlsplit(settings.webhook_url).path) or "/") if settings.webhook_url else None
            routes = mini_app.routes() if mini_app else ()
            await stack.enter_async_context(
                http_server.listening(settings.http_host, settings.http_port, path, routes)
            )
        session = await stack.enter_async_context(
            telegram_session(settings.telegram_api_url, settings.proxy_url)
        )
        computer_pool = ComputerPool(settings.computer_workers)
        stack.callback(computer_pool.dismiss)
        computer_pool.warm_up()
        renderer = PictureRenderer(has_own_process=mini_app is not None)
        stack.callback(renderer.close)
        # What has been imported lives for ever, and scanning it would pause every table for a moment.
        gc.freeze()
        gc.set_threshold(*GC_THRESHOLDS)
        date = partial(header_date, session, settings.token())
        externals = Externals(
            session,
            database,
            computer_pool,
            renderer.render,
            date,
            http_server=http_server,
            mini_app=mini_app,
        )
        await serve(settings, externals, stopping)


@asynccontextmanager
async def _checking(database: Path, stopping: asyncio.Event) -> AsyncIterator[None]:
    """Damage that is found meanwhile stops the bot, with the same line as at the start."""

    async def check() -> None:
        try:
            await check_is_whole(database)
        except FatalError:
            stopping.set()
            raise

    checking = asyncio.create_task(check())
    try:
        yield
    finally:
        checking.cancel()
        with suppress(asyncio.CancelledError):
            await checking


def _stopping_on_signals() -> asyncio.Event:
    stopping = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(number, stopping.set)
    return stopping


async def serve(settings: Settings, around: Externals, stopping: asyncio.Event) -> None:
    serving = asyncio.create_task(_serve(settings, around))
    stopper = asyncio.create_task(stopping.wait())
    await asyncio.wait([serving, stopper], return_when=asyncio.FIRST_COMPLETED)
    stopper.cancel()
    serving.cancel()
    with suppress(asyncio.CancelledError):
        await serving


async def _serve(settings: Settings, externals: Externals) -> None:
    bot = Bot(settings.token(), externals.session)
    me = await identify(bot)
    parts = _assemble(settings, externals, bot, me)
    painter, groups = parts.painter, parts.groups(settings.allowed_chats)
    painter.on_migration = lambda old, new: parts.tasks.start(groups.migrate(old, new))
    painter.on_flood = partial(tell_of_flood, parts.sessions)
    handled_earlier = await handled.fingerprints(parts.database)
    inbox = Inbox(bot, parts.dispatcher(groups), parts.replies, settings.dm_gap_seconds > 0, handled_earlier)
    await parts.wall_clock.ask_telegram()
    await parts.resume()
    externals.started(parts)
    if externals.mini_app:
        externals.mini_app.gateway = parts.gateway
    externals.http_server.ailment = partial(_ailment, parts.database, parts.uptime)
    chores = [asyncio.create_task(work) for work in _chores(bot, parts)]
    log.info("@%s is running", me.username)
    try:
        await _receive(settings, externals.http_server, bot, inbox, parts)
    finally:
        await parts.gateway.close()
        await inbox.finish(GRACE_SECONDS)
        parts.reviews.abandon()
        await parts.tournaments.stop()
        await parts.sessions.stop()
        await save_uptime(parts.uptime, parts.database)
        await painter.flush(GRACE_SECONDS)
        for chore in chores:
            chore.cancel()
        await asyncio.gather(painter.finish(GRACE_SECONDS), parts.tasks.finish(GRACE_SECONDS))


def _chores(bot: Bot, parts: Assembly) -> Iterator[Coroutine[object, object, None]]:
    """What goes on beside play for as long as the bot runs."""
    yield parts.painter.run()
    yield publish_changes(bot, menu_calls(), parts.database)
    yield keep_saving_uptime(parts.uptime, parts.database)
    yield parts.voiding.resume()
    yield parts.forgetting.run()
    yield parts.seasons.run()
    if parts.live:
        yield parts.gateway.keep_checking()
    if parts.backups:
        yield parts.backups.run(parts.wall_clock, parts.owner.tell)


def _assemble(settings: Settings, externals: Externals, bot: Bot, me: User) -> Assembly:
    username, address = me.username or "", settings.webapp_url
    pace = Pace(
        settings.group_gap_seconds,
        settings.dm_gap_seconds,
        settings.calls_per_second,
        settings.dm_calls_per_minute,
    )
    clock = WallClock(
        externals.wall_clock, externals.header_date, lambda error: parts.report_clock_error(error)
    )
    painter, database = (
        Painter(TelegramClient(bot, externals.render, clock.notice_message), pace),
        externals.database,
    )
    folder = settings.backup_dir
    parts: Assembly = Assembly(
        username=username,
        database=database,
        people=People(database),
        chats=Chats(database),
        painter=painter,
        replies=Replies(painter),
        computer_pool=externals.computer_pool,
        review_pool=externals.review_pool,
        uptime=Uptime(),
        tasks=BackgroundTasks(),
        wall_clock=clock,
        rng=externals.rng,
        computer_delay=settings.computer_delay_seconds,
        challenge_pause=settings.doubt_pause_seconds,
        most_tables=settings.max_tables,
        owner_id=settings.owner_id,
        backups=DailyBackups(settings.database_path, folder, settings.backup_keep) if folder else None,
        token=settings.token(),
        live=LiveLinks(address, username, bool(me.has_main_web_app)) if address else None,
    )
    metrics.OPEN_TABLES.set_function(parts.sessions.__len__)
    metrics.OPEN_PAGES.set_function(parts.gateway.__len__)
    metrics.STALE_MESSAGES.set_function(painter.__len__)
    return parts


async def _receive(
    settings: Settings, http_server: HttpServer, bot: Bot, inbox: Inbox, parts: Assembly
) -> None:
    if settings.webhook_url and settings.webhook_secret:
        secret = settings.webhook_secret.get_secret_value()
        webhook = Webhook(bot, inbox, parts.uptime, settings.webhook_url, secret)
        webhook.on_taken = partial(parts.owner.tell, "webhook")
        http_server.webhook = webhook.receive
        try:
            await webhook.run()
        finally:
            http_server.webhook = None
    await remove_webhook(bot)
    poller = Poller(bot, inbox, parts.uptime)
    try:
        await poller.run()
    except asyncio.CancelledError:
        await poller.confirm()
        raise


def _ailment(database: Database, uptime: Uptime) -> str | None:
    if not database.healthy:
        return "the database refuses changes"
    return None if uptime.up else "updates cannot be fetched"
