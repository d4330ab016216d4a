"""The bot's parts, each built with what it needs. Only here do they all meet.

A few parts report upwards, such as a failed call that reveals a group's new id. They are given a function
that looks the finished bot up when it is called.
"""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import partial
from random import Random, SystemRandom
from time import time

from aiogram import Bot
from aiogram.client.session.base import BaseSession
from aiogram.types import User

from bot.base.settings import Settings
from bot.base.tasks import BackgroundTasks, now
from bot.base.wall_clock import WallClock, describe_error
from bot.services.access import Members
from bot.services.bundle import Basics, Services
from bot.services.forgetting import Forgetting
from bot.services.friends import Friends
from bot.services.groups import Groups
from bot.services.history import History
from bot.services.lobbies import Lobbies
from bot.services.photos import Photos
from bot.services.preferences import PreferenceKeeper
from bot.services.profiles import Profiles
from bot.services.rematches import Rematches
from bot.services.results import record_result
from bot.services.reviews import Reviews
from bot.services.seating import Seating
from bot.services.table_actions import TableActions
from bot.services.talk import Talk
from bot.services.tournament_actions import TournamentActions
from bot.services.tournament_tables import TournamentTables
from bot.services.tournaments import Tournaments
from bot.services.voiding import Voiding
from bot.sessions.committer import TableStorage
from bot.sessions.registry import SessionRegistry
from bot.sessions.session import GameSession
from bot.sessions.turns.computers import Computers
from bot.sessions.uptime import Uptime
from bot.store import handled, meta
from bot.store.chats import Chats
from bot.store.daily_backups import DailyBackups
from bot.store.database import Database, StorageError, insist
from bot.store.people import People
from bot.tables.table import Table
from bot.telegram.delivery.backups import BackupSender
from bot.telegram.delivery.client import Render, TelegramClient
from bot.telegram.delivery.pacing import Pace
from bot.telegram.delivery.painter import DeliveryEvents, Painter
from bot.telegram.delivery.replies import Replies
from bot.telegram.handlers.dispatcher import build_dispatcher
from bot.telegram.handlers.request import ChatParts
from bot.telegram.intake.updates import Inbox
from bot.telegram.intake.webhook import Webhook
from bot.telegram.links import LiveLinks
from bot.telegram.screens.status import Status
from bot.telegram.window.announcements import Owner, ReviewMessages, tell_about_seat
from bot.telegram.window.chat_window import ChatWindow, chat_window
from bot.telegram.window.messages import WindowParts
from bot.telegram.window.results import ResultMessages
from bot.telegram.window.tournament_boards import TournamentBoards
from bot.web.gateway import SocketGateway
from bot.web.news import News
from bot.web.page_window import PageWindow
from bot.workers.computer_pool import ComputerPool
from bot.workers.pool import NewPool, Pool
from bot.workers.reviewer import Reviewer


@dataclass(frozen=True, kw_only=True)
class RunningBot:
    services: Services
    chat: ChatParts
    gateway: SocketGateway
    inbox: Inbox
    webhook: Webhook | None
    storage: TableStorage
    uptime: Uptime
    backups: DailyBackups | None

    def ailment(self) -> str | None:
        if not self.services.database.healthy:
            return "the database refuses changes"
        return None if self.uptime.up else "updates cannot be fetched"

    def status(self) -> Status:
        backed_up = self.backups.last_made() if self.backups else None
        return Status(
            uptime=now() - self.uptime.started_at,
            lag=self.chat.painter.lag,
            ailment=not self.services.database.healthy,
            makes_backups=self.backups is not None,
            since_backup=None if backed_up is None else time() - backed_up,
        )


@dataclass(frozen=True)
class Externals:
    """Everything outside the bot's own logic. The simulation has its own of each."""

    session: BaseSession
    database: Database
    computer_pool: ComputerPool
    render: Render
    header_date: Callable[[], Awaitable[float | None]]
    started: asyncio.Future[RunningBot]  # It is given the bot once the tables have been resumed.
    wall_clock: Callable[[], float] = time
    rng: Random = field(default_factory=SystemRandom)
    review_pool: NewPool = Pool


Later = Callable[[], RunningBot]


async def build_bot(settings: Settings, externals: Externals, bot: Bot, me: User) -> RunningBot:
    def later() -> RunningBot:
        return built

    uptime, news, folder = Uptime(), News(), settings.backup_dir
    basics = _build_basics(externals, later)
    painter = _build_painter(settings, externals, bot, basics, later)
    chat = _build_chat(settings, bot, me, basics, painter, later)
    storage = TableStorage(
        basics.database, basics.wall_clock, record_result, partial(chat.owner.alert, "fault")
    )
    sessions = _build_sessions(settings, externals, basics, chat, storage, uptime, news)
    services = _build_services(settings, externals, basics, chat, sessions, uptime, later)
    handled_earlier = await handled.fingerprints(basics.database)
    dispatcher = build_dispatcher(services, chat)
    inbox = Inbox(bot, dispatcher, chat, settings.dm_gap_seconds > 0, handled_earlier)
    built = RunningBot(
        services=services,
        chat=chat,
        gateway=SocketGateway(settings.token(), chat.username, services, news),
        inbox=inbox,
        webhook=_build_webhook(settings, bot, inbox, uptime, chat.owner),
        storage=storage,
        uptime=uptime,
        backups=DailyBackups(settings.database_path, folder, settings.backup_keep) if folder else None,
    )
    return built


def _build_basics(externals: Externals, later: Later) -> Basics:
    database, tasks = externals.database, BackgroundTasks()

    def report_clock_error(seconds: float) -> None:
        """To the owner, and through the database to `doctor`."""
        if seconds:
            later().chat.owner.alert("clock", describe_error(seconds))
        tasks.start(insist(partial(meta.write, database, meta.CLOCK_ERROR, str(seconds))))

    return Basics(
        database=database,
        people=People(database),
        chats=Chats(database),
        computer_pool=externals.computer_pool,
        wall_clock=WallClock(externals.wall_clock, externals.header_date, report_clock_error),
        tasks=tasks,
    )


def _build_painter(
    settings: Settings, externals: Externals, bot: Bot, basics: Basics, later: Later
) -> Painter:
    async def is_resting(chat: int) -> bool:
        try:
            return chat > 0 and (await basics.people.get(chat)).is_resting(basics.wall_clock())
        except StorageError:
            return False

    def tell_of_flood(chat: int) -> None:
        for session in later().services.sessions.of(chat) if chat > 0 else ():
            chat_window(session).notice_flood(chat)

    client = TelegramClient(
        bot,
        externals.render,
        is_resting,
        basics.wall_clock.notice_message,
        lambda *call: later().chat.painter.notice_call_time(*call),
    )
    events = DeliveryEvents(
        migration=lambda old, new: basics.tasks.start(later().services.groups.migrate(old, new)),
        flood=tell_of_flood,
        web_app_refused=lambda why: later().chat.owner.alert("webapp", why),
    )
    gaps = (settings.group_gap_seconds, settings.dm_gap_seconds)
    return Painter(client, Pace(*gaps, settings.calls_per_second, settings.dm_calls_per_minute), events)


def _build_chat(
    settings: Settings, bot: Bot, me: User, basics: Basics, painter: Painter, later: Later
) -> ChatParts:
    username, address, replies = me.username or "", settings.webapp_url, Replies(painter)
    live = LiveLinks(address, username, bool(me.has_main_web_app)) if address else None
    return ChatParts(
        username=username,
        painter=painter,
        replies=replies,
        live=live,
        boards=TournamentBoards(painter, basics.database, basics.tasks, basics.wall_clock, username),
        review_messages=ReviewMessages(painter),
        owner=Owner(settings.owner_id, basics.people, replies, basics.tasks),
        bot_status=lambda: later().status(),
        backup_sender=BackupSender(bot, settings.database_path),
        backup_days=settings.backup_keep if settings.backup_dir else 0,
    )


def _build_sessions(
    settings: Settings,
    externals: Externals,
    basics: Basics,
    chat: ChatParts,
    storage: TableStorage,
    uptime: Uptime,
    news: News,
) -> SessionRegistry:
    computers = Computers(basics.computer_pool, externals.rng, settings.computer_delay_seconds)
    results = ResultMessages(chat.painter, basics.database, basics.tasks)
    parts = WindowParts(
        chat.painter, results, uptime, basics.database, basics.tasks, chat.username, chat.live
    )

    def new_session(table: Table, refile: Callable[[GameSession], None]) -> GameSession:
        pause = settings.doubt_pause_seconds
        session = GameSession(table, storage, computers, basics.wall_clock, uptime, pause, refile)
        session.windows.add(ChatWindow(session, parts))
        if chat.live:
            session.windows.add(PageWindow(session, uptime, news))
        return session

    return SessionRegistry(new_session, settings.max_tables)


def _build_services(
    settings: Settings,
    externals: Externals,
    basics: Basics,
    chat: ChatParts,
    sessions: SessionRegistry,
    uptime: Uptime,
    later: Later,
) -> Services:
    def drop(person: int) -> None:
        later().gateway.dismiss(person, "live-forgotten")
        photos.forget(person)

    database, people, chats, wall_clock = basics.database, basics.people, basics.chats, basics.wall_clock
    directory, notify = chat.painter.client, partial(tell_about_seat, chat.replies)
    photos = Photos(chat.painter.client.photo_of, basics.tasks)
    members = Members(directory, people)
    lobbies = Lobbies(sessions, database, people, chats, members, wall_clock, externals.rng)
    tables = TournamentTables(sessions, lobbies, database, people, chats, members, externals.rng)
    delay = settings.computer_delay_seconds
    tournaments = Tournaments(tables, chat.boards, database, uptime, wall_clock, delay)
    groups = Groups(chats, people, sessions, tournaments, settings.allowed_chats, members, directory)
    seating = Seating(sessions, lobbies, groups, notify, wall_clock)
    friends = Friends(sessions, lobbies, seating, groups)
    preferences = PreferenceKeeper(people, chats, sessions, members, wall_clock)
    reviews = Reviews(Reviewer(basics.computer_pool, externals.review_pool), database, basics.tasks)
    return Services(
        **vars(basics),
        sessions=sessions,
        members=members,
        groups=groups,
        profiles=Profiles(people, groups, sessions, tournaments),
        preferences=preferences,
        talk=Talk(sessions, preferences),
        seating=seating,
        friends=friends,
        rematches=Rematches(sessions, lobbies, seating, friends, members),
        actions=TableActions(members, lobbies, notify),
        tournaments=tournaments,
        tournament_actions=TournamentActions(tournaments, chat.boards, sessions, lobbies, people, members),
        history=History(database, people, tournaments),
        voiding=Voiding(database, people, members, tournaments),
        reviews=reviews,
        forgetting=Forgetting(sessions, people, database, tournaments, reviews, lobbies, drop),
        photos=photos,
    )


def _build_webhook(
    settings: Settings, bot: Bot, inbox: Inbox, uptime: Uptime, owner: Owner
) -> Webhook | None:
    if not (settings.webhook_url and settings.webhook_secret):
        return None
    secret = settings.webhook_secret.get_secret_value()
    return Webhook(bot, inbox, uptime, settings.webhook_url, secret, partial(owner.alert, "webhook"))
