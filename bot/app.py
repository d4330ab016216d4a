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

from bot import metrics
from bot.assembly import Assembly
from bot.chat.live_links import LiveLinks
from bot.chat.typed import games_by_name
from bot.chat.windows import tell_of_flood
from bot.config import Settings
from bot.delivery.connection import telegram_session
from bot.delivery.courier import Courier, Render
from bot.delivery.dates import header_date
from bot.delivery.notices import Notices
from bot.delivery.pacing import Pace
from bot.delivery.painter import Painter
from bot.failure import Failure
from bot.handlers.commands import menu_calls
from bot.intake.contact import identify, publish_changes
from bot.intake.poller import Poller
from bot.intake.updates import Inbox
from bot.intake.webhook import Webhook, remove_webhook
from bot.listener import Listener
from bot.logs import start_logging
from bot.sessions.odometer import keep_saving_uptime, save_uptime
from bot.sessions.uptime import Uptime
from bot.store import handled
from bot.store.chats import Chats
from bot.store.checks import check_is_whole
from bot.store.daily_backups import DailyBackups
from bot.store.database import Database
from bot.store.opening import open_database
from bot.store.people import People
from bot.studio import Studio
from bot.tasks import BackgroundTasks
from bot.thinking.pool import NewPool, Pool
from bot.thinking.thinker import Thinker
from bot.wall_clock import WallClock
from bot.web.site import Site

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
    thinker: Thinker
    render: Render
    header_date: Callable[[], Awaitable[float | None]]
    calendar: Callable[[], float] = time
    chance: Random = field(default_factory=SystemRandom)
    listener: Listener = field(default_factory=Listener)
    site: Site | None = None
    review_pool: NewPool = Pool
    started: Callable[[Assembly], object] = lambda assembly: None


async def run(settings: Settings) -> None:
    """Until SIGINT or SIGTERM, or a `Failure`."""
    start_logging(settings.log_level, settings.secrets())
    games_by_name()  # A clash in the locales is better told now than at somebody's /new.
    stopping = _stopping_on_signals()
    async with AsyncExitStack() as stack:
        database = await stack.enter_async_context(open_database(settings.database_path, settings.backup_dir))
        if not database.is_checked:
            await stack.enter_async_context(_checking(settings.database_path, stopping))
        listener = Listener()
        site = Site(settings.webapp_url) if settings.webapp_url else None
        if settings.http_port:
            path = (unquote(urlsplit(settings.webhook_url).path) or "/") if settings.webhook_url else None
            routes = site.routes() if site else ()
            await stack.enter_async_context(
                listener.listening(settings.http_host, settings.http_port, path, routes)
            )
        session = await stack.enter_async_context(
            telegram_session(settings.telegram_api_url, settings.proxy_url)
        )
        thinker = Thinker(settings.computer_workers)
        stack.callback(thinker.dismiss)
        thinker.warm_up()
        studio = Studio(has_own_process=site is not None)
        stack.callback(studio.close)
        # What has been imported lives for ever, and scanning it would pause every table for a moment.
        gc.freeze()
        gc.set_threshold(*GC_THRESHOLDS)
        date = partial(header_date, session, settings.token())
        externals = Externals(session, database, thinker, studio.render, date, listener=listener, site=site)
        await serve(settings, externals, stopping)


@asynccontextmanager
async def _checking(database: Path, stopping: asyncio.Event) -> AsyncIterator[None]:
    """Damage that is found meanwhile stops the bot, with the same line as at the start."""

    async def check() -> None:
        try:
            await check_is_whole(database)
        except Failure:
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
    inbox = Inbox(bot, parts.dispatcher(groups), parts.notices, settings.dm_gap_seconds > 0, handled_earlier)
    await parts.calendar.ask_telegram()
    await parts.resume()
    externals.started(parts)
    if externals.site:
        externals.site.door = parts.door
    externals.listener.ailment = partial(_ailment, parts.database, parts.uptime)
    chores = [asyncio.create_task(work) for work in _chores(bot, parts)]
    log.info("@%s is running", me.username)
    try:
        await _receive(settings, externals.listener, bot, inbox, parts)
    finally:
        await parts.door.close()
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
        yield parts.door.keep_checking()
    if parts.backups:
        yield parts.backups.run(parts.calendar, parts.owner.tell)


def _assemble(settings: Settings, externals: Externals, bot: Bot, me: User) -> Assembly:
    username, address = me.username or "", settings.webapp_url
    pace = Pace(
        settings.group_gap_seconds,
        settings.dm_gap_seconds,
        settings.calls_per_second,
        settings.dm_calls_per_minute,
    )
    clock = WallClock(
        externals.calendar, externals.header_date, lambda error: parts.report_clock_error(error)
    )
    painter, database = (
        Painter(Courier(bot, externals.render, clock.notice_message), pace),
        externals.database,
    )
    folder = settings.backup_dir
    parts: Assembly = Assembly(
        username=username,
        database=database,
        people=People(database),
        chats=Chats(database),
        painter=painter,
        notices=Notices(painter),
        thinker=externals.thinker,
        review_pool=externals.review_pool,
        uptime=Uptime(),
        tasks=BackgroundTasks(),
        calendar=clock,
        chance=externals.chance,
        computer_delay=settings.computer_delay_seconds,
        challenge_pause=settings.doubt_pause_seconds,
        most_tables=settings.max_tables,
        owner_id=settings.owner_id,
        backups=DailyBackups(settings.database_path, folder, settings.backup_keep) if folder else None,
        token=settings.token(),
        live=LiveLinks(address, username, bool(me.has_main_web_app)) if address else None,
    )
    metrics.OPEN_TABLES.set_function(parts.sessions.__len__)
    metrics.OPEN_PAGES.set_function(parts.door.__len__)
    metrics.STALE_MESSAGES.set_function(painter.__len__)
    return parts


async def _receive(settings: Settings, listener: Listener, bot: Bot, inbox: Inbox, parts: Assembly) -> None:
    if settings.webhook_url and settings.webhook_secret:
        secret = settings.webhook_secret.get_secret_value()
        webhook = Webhook(bot, inbox, parts.uptime, settings.webhook_url, secret)
        webhook.on_taken = partial(parts.owner.tell, "webhook")
        listener.webhook = webhook.receive
        try:
            await webhook.run()
        finally:
            listener.webhook = None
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
