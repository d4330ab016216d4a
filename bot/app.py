"""The running bot: its parts put together, started, and stopped in good order."""

import asyncio
import gc
import logging
import signal
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass, field
from functools import partial
from random import Random, SystemRandom
from time import time
from urllib.parse import unquote, urlsplit

from aiogram import Bot
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.session.base import BaseSession
from aiogram.client.telegram import PRODUCTION, TelegramAPIServer
from aiogram.methods import DeleteWebhook, GetMe

from bot import metrics, pictures
from bot.config import Settings
from bot.delivery.courier import Courier, Render
from bot.delivery.notices import Notices
from bot.delivery.pacing import Pace
from bot.delivery.painter import Painter
from bot.handlers.routes import dispatcher
from bot.intake.contact import insist, publish_menus
from bot.intake.inbox import Inbox
from bot.intake.poller import Poller
from bot.intake.webhook import Webhook
from bot.listener import Listener
from bot.logs import start_logging
from bot.store.chats import Chats
from bot.store.database import Database, open_database
from bot.store.people import People
from bot.tables.hall import Hall
from bot.tables.house import House
from bot.tables.thinker import Thinker
from games.engine.picture import Picture

log = logging.getLogger(__name__)

# For each of the three steps of a shutdown. Docker waits ten seconds before it kills.
GRACE_SECONDS = 2.5


@dataclass(frozen=True)
class Surroundings:
    """Everything outside the bot's own logic. The simulation has its own of each."""

    session: BaseSession
    database: Database
    thinker: Thinker
    render: Render
    calendar: Callable[[], float] = time
    chance: Random = field(default_factory=SystemRandom)
    listener: Listener = field(default_factory=Listener)
    started: Callable[[Hall], object] = lambda hall: None


async def run(settings: Settings) -> None:
    """Until SIGINT or SIGTERM, or a `Failure`."""
    start_logging(settings.log_level, settings.secrets())
    stopping = _stopping_on_signals()
    async with AsyncExitStack() as stack:
        database = await stack.enter_async_context(open_database(settings.database_path))
        listener = Listener()
        if settings.http_port:
            path = (unquote(urlsplit(settings.webhook_url).path) or "/") if settings.webhook_url else None
            await stack.enter_async_context(listener.listening(settings.http_host, settings.http_port, path))
        address = settings.telegram_api_url
        api = TelegramAPIServer.from_base(address) if address else PRODUCTION
        # The default of 100 connections would make answers to taps queue behind slow sends.
        session = await stack.enter_async_context(AiohttpSession(settings.proxy_url, limit=256, api=api))
        thinker = Thinker(settings.computer_workers)
        stack.callback(thinker.dismiss)
        thinker.warm_up()
        easel = stack.enter_context(ThreadPoolExecutor(1, "pictures"))
        render = partial(_render, easel)
        # What has been imported lives for ever, and scanning it would pause every table for a moment.
        gc.freeze()
        await serve(settings, Surroundings(session, database, thinker, render, listener=listener), stopping)


async def _render(easel: ThreadPoolExecutor, picture: Picture) -> bytes:
    return await asyncio.get_running_loop().run_in_executor(easel, pictures.render, picture)


def _stopping_on_signals() -> asyncio.Event:
    stopping = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(number, stopping.set)
    return stopping


async def serve(settings: Settings, around: Surroundings, stopping: asyncio.Event) -> None:
    serving = asyncio.create_task(_serve(settings, around))
    stopper = asyncio.create_task(stopping.wait())
    await asyncio.wait([serving, stopper], return_when=asyncio.FIRST_COMPLETED)
    stopper.cancel()
    serving.cancel()
    with suppress(asyncio.CancelledError):
        await serving


async def _serve(settings: Settings, around: Surroundings) -> None:
    bot = Bot(settings.token(), around.session)
    me = bot._me = await insist(bot, GetMe())  # Or aiogram would ask again in the middle of a command.
    hall = _hall(settings, around, bot, me.username)
    house = hall.house
    inbox = Inbox(bot, dispatcher(hall, settings.allowed_chats), house, limited=settings.dm_gap_seconds > 0)
    await hall.resume()
    around.started(hall)
    around.listener.ailment = partial(_ailment, house)
    chores = [asyncio.create_task(work) for work in (house.painter.run(), publish_menus(bot))]
    log.info("@%s is running", house.username)
    try:
        await _receive(settings, around.listener, bot, inbox, house)
    finally:
        await inbox.finish(GRACE_SECONDS)
        await hall.dismiss()
        await house.painter.flush(GRACE_SECONDS)
        for chore in chores:
            chore.cancel()
        await asyncio.gather(house.painter.finish(GRACE_SECONDS), house.errands.finish(GRACE_SECONDS))


def _hall(settings: Settings, around: Surroundings, bot: Bot, username: str) -> Hall:
    pace = Pace(settings.group_gap_seconds, settings.dm_gap_seconds, settings.calls_per_second)
    painter, database = Painter(Courier(bot, around.render), pace), around.database
    house = House(
        username=username,
        database=database,
        people=People(database),
        chats=Chats(database),
        painter=painter,
        notices=Notices(painter),
        thinker=around.thinker,
        computer_delay=settings.computer_delay_seconds,
        doubt_pause=settings.doubt_pause_seconds,
        calendar=around.calendar,
        chance=around.chance,
    )
    hall = Hall(house, settings.max_tables)
    painter.on_migration = lambda old, new: house.errands.start(hall.migrate(old, new))
    metrics.OPEN_TABLES.set_function(hall.__len__)
    metrics.STALE_MESSAGES.set_function(painter.__len__)
    return hall


async def _receive(settings: Settings, listener: Listener, bot: Bot, inbox: Inbox, house: House) -> None:
    if settings.webhook_url and settings.webhook_secret:
        secret = settings.webhook_secret.get_secret_value()
        webhook = Webhook(bot, inbox, house.line, settings.webhook_url, secret)
        listener.webhook = webhook.receive
        try:
            await webhook.run()
        finally:
            listener.webhook = None
    await insist(bot, DeleteWebhook())
    poller = Poller(bot, inbox, house.line)
    try:
        await poller.run()
    except asyncio.CancelledError:
        await poller.confirm()
        raise


def _ailment(house: House) -> str | None:
    if not house.database.healthy:
        return "the database refuses changes"
    return None if house.line.up else "updates cannot be fetched"
