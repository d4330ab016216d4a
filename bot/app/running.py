"""The running bot: its parts put together, started, and stopped in good order."""

import asyncio
import gc
import logging
import signal
from collections.abc import AsyncIterator, Coroutine, Iterator
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager, suppress
from functools import partial
from pathlib import Path
from urllib.parse import unquote, urlsplit

from aiogram import Bot

from bot.app.http_server import HttpServer
from bot.app.picture_renderer import PictureRenderer
from bot.app.systemd import set_status
from bot.app.wiring import Externals, RunningBot, build_bot
from bot.base import metrics
from bot.base.errors import FatalError
from bot.base.logs import start_logging
from bot.base.memory import Budget, budget_for, memory_limit
from bot.base.settings import Settings
from bot.services.titles import Seasons
from bot.sessions.uptime import keep_saving_uptime, load_uptime, save_uptime
from bot.store.checks import check_is_whole
from bot.store.opening import open_database
from bot.store.tables import messages_by_table
from bot.telegram.delivery.connection import header_date, telegram_session
from bot.telegram.handlers.commands import menu_calls
from bot.telegram.intake.contact import identify, publish_changes, publish_menu_button
from bot.telegram.intake.poller import Poller
from bot.telegram.intake.webhook import remove_webhook
from bot.telegram.parsing.games import games_by_name
from bot.telegram.window.announcements import announce_champions, apologise_for_lost_tables
from bot.telegram.window.chat_window import chat_window
from bot.web.routes import MiniAppRoutes
from bot.workers.computer_pool import ComputerPool

log = logging.getLogger(__name__)

# For each of the three steps of a shutdown. Docker waits ten seconds before it kills.
GRACE_SECONDS = 2.5
# A turn's objects live for seconds, which Python's own thresholds count as long. With a thousand tables
# they would have the whole heap scanned every few seconds.
GC_THRESHOLDS = (30_000, 20, 50)


async def run(settings: Settings) -> None:
    """Until SIGINT or SIGTERM, or a `FatalError`."""
    start_logging(settings.log_level, settings.secrets())
    games_by_name()  # A clash in the locales is better told now than at somebody's /new.
    stopping = _stopping_on_signals()
    async with AsyncExitStack() as stack:
        database = await stack.enter_async_context(open_database(settings.database_path, settings.backup_dir))
        if not database.is_checked:
            await stack.enter_async_context(_checking(settings.database_path, stopping))
        started: asyncio.Future[RunningBot] = asyncio.Future()
        if settings.http_port:
            await stack.enter_async_context(_listening(settings, settings.http_port, started))
        session = await stack.enter_async_context(
            telegram_session(settings.telegram_api_url, settings.proxy_url)
        )
        budget = _budget(settings)
        computer_pool = ComputerPool(budget.workers)
        stack.callback(computer_pool.dismiss)
        computer_pool.warm_up(budget.may_compile)
        renderer = PictureRenderer(has_own_process=bool(settings.webapp_url) and budget.may_draw_apart)
        stack.callback(renderer.close)
        # Imported objects are never freed, and scanning them would pause every table for a moment.
        gc.freeze()
        gc.set_threshold(*GC_THRESHOLDS)
        date = partial(header_date, session, settings.token())
        await serve(
            settings, Externals(session, database, computer_pool, renderer.render, date, started), stopping
        )


def _budget(settings: Settings) -> Budget:
    megabytes = settings.memory_mb or memory_limit()
    budget = budget_for(megabytes, settings.computer_workers)
    if budget.workers and not budget.may_compile:
        said = "with %d MB of memory the search is not compiled; processes for computers: %d"
        log.info(said, megabytes, budget.workers)
    return budget


def _listening(
    settings: Settings, port: int, started: asyncio.Future[RunningBot]
) -> AbstractAsyncContextManager[None]:
    server = HttpServer(started)
    webhook_path = (unquote(urlsplit(settings.webhook_url).path) or "/") if settings.webhook_url else None
    routes = MiniAppRoutes(settings.webapp_url, server.gateway).routes() if settings.webapp_url else ()
    return server.listening(settings.http_host, port, webhook_path, routes)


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


async def serve(settings: Settings, externals: Externals, stopping: asyncio.Event) -> None:
    serving = asyncio.create_task(_serve(settings, externals))
    stopper = asyncio.create_task(stopping.wait())
    await asyncio.wait([serving, stopper], return_when=asyncio.FIRST_COMPLETED)
    stopper.cancel()
    serving.cancel()
    with suppress(asyncio.CancelledError):
        await serving


async def _serve(settings: Settings, externals: Externals) -> None:
    bot = Bot(settings.token(), externals.session)
    running = await build_bot(settings, externals, bot, await identify(bot))
    metrics.OPEN_TABLES.set_function(running.services.sessions.__len__)
    metrics.OPEN_PAGES.set_function(running.gateway.__len__)
    metrics.STALE_MESSAGES.set_function(running.chat.painter.__len__)
    await _resume(running)
    externals.started.set_result(running)
    chores = [asyncio.create_task(work) for work in _chores(bot, running)]
    log.info("@%s is running", running.chat.username)
    set_status("running")
    try:
        await (running.webhook.run() if running.webhook else _poll(bot, running))
    finally:
        await _shut_down(running, chores)


async def _resume(running: RunningBot) -> None:
    services, chat = running.services, running.chat
    await services.wall_clock.ask_telegram()
    await load_uptime(running.uptime, services.database)
    tables, lost = await running.storage.load_open()
    await apologise_for_lost_tables(lost, services.chats, chat.replies)
    messages = await messages_by_table(services.database)
    await services.sessions.resume(
        tables, lambda each: chat_window(each).adopt(messages.get(each.table.id, []))
    )
    await services.tournaments.resume()


def _chores(bot: Bot, running: RunningBot) -> Iterator[Coroutine[object, object, None]]:
    """What goes on beside play for as long as the bot runs."""
    services, chat, database = running.services, running.chat, running.services.database
    yield chat.painter.run()
    yield chat.owner.pass_on("store", database.troubles)
    yield publish_changes(bot, menu_calls(), database)
    yield keep_saving_uptime(running.uptime, database)
    yield services.voiding.resume()
    yield services.forgetting.run()
    yield Seasons(
        database, services.chats, services.wall_clock, partial(announce_champions, chat.painter)
    ).run()
    yield publish_menu_button(bot, chat.live.address if chat.live else None, database)
    if running.backups:
        yield running.backups.run(services.wall_clock, chat.owner.alert)


async def _poll(bot: Bot, running: RunningBot) -> None:
    await remove_webhook(bot)
    poller = Poller(bot, running.inbox, running.uptime)
    try:
        await poller.run()
    except asyncio.CancelledError:
        await poller.confirm()
        raise


async def _shut_down(running: RunningBot, chores: list[asyncio.Task[None]]) -> None:
    services, painter = running.services, running.chat.painter
    await running.gateway.close()
    await running.inbox.finish(GRACE_SECONDS)
    services.reviews.abandon()
    await services.tournaments.stop()
    await services.sessions.stop()
    await save_uptime(running.uptime, services.database)
    await painter.flush(GRACE_SECONDS)
    for chore in chores:
        chore.cancel()
    await asyncio.gather(painter.finish(GRACE_SECONDS), services.tasks.finish(GRACE_SECONDS))
