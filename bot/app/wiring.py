"""The bot's parts, each given what it needs and no more. Only here do they all meet."""

from dataclasses import dataclass, field
from functools import partial
from random import Random
from time import time

from aiogram import Dispatcher

from bot.base.tasks import BackgroundTasks, now
from bot.base.wall_clock import WallClock, describe_error
from bot.services.forgetting import Forgetting
from bot.services.groups import Groups
from bot.services.lobbies import Lobbies
from bot.services.results import record_result
from bot.services.reviews import Reviews
from bot.services.titles import Seasons
from bot.services.tournament_tables import TournamentTables
from bot.services.tournaments import Tournaments
from bot.services.voiding import Voiding
from bot.sessions.registry import SessionRegistry
from bot.sessions.session import GameSession
from bot.sessions.storage import TableStorage
from bot.sessions.turns.computers import Computers
from bot.sessions.uptime import Uptime, load_uptime
from bot.store import meta
from bot.store.chats import Chats
from bot.store.daily_backups import DailyBackups
from bot.store.database import Database, StorageError, insist
from bot.store.people import People
from bot.tables.table import Table
from bot.telegram.delivery.painter import Painter
from bot.telegram.delivery.replies import Replies
from bot.telegram.handlers.access import CheckAccess, Departures
from bot.telegram.handlers.dispatcher import build_dispatcher
from bot.telegram.handlers.finding import FindTable
from bot.telegram.handlers.greeter import Greeter
from bot.telegram.handlers.members import Members
from bot.telegram.handlers.middlewares import AlwaysAnswer, LookUpSender
from bot.telegram.handlers.tournament_desk import TournamentDesk
from bot.telegram.links import LiveLinks
from bot.telegram.screens.status import Status
from bot.telegram.window.announcements import Owner, announce_champions
from bot.telegram.window.attaching import ChatWindows, apologise_for_lost_tables
from bot.telegram.window.reviews import ReviewMessages
from bot.telegram.window.tournament_boards import TournamentBoards
from bot.web.gateway import SocketGateway
from bot.web.page_window import PageWindow
from bot.workers.computer_pool import ComputerPool
from bot.workers.pool import NewPool, Pool
from bot.workers.reviewer import Reviewer


@dataclass(eq=False, kw_only=True)
class Assembly:
    """`app.py` starts and stops it. No part is ever handed the whole."""

    username: str
    database: Database
    people: People
    chats: Chats
    painter: Painter
    replies: Replies
    computer_pool: ComputerPool
    uptime: Uptime
    tasks: BackgroundTasks
    wall_clock: WallClock
    rng: Random  # The operating system's, except in the simulation.
    computer_delay: float
    challenge_pause: float
    most_tables: int
    owner_id: int | None = None
    backups: DailyBackups | None = None
    token: str = field(default="", repr=False)
    live: LiveLinks | None = None
    review_pool: NewPool = Pool

    def __post_init__(self) -> None:
        self._storage = TableStorage(self.database, self.wall_clock, record_result)
        self.owner = Owner(self.owner_id, self.people, self.replies, self.tasks)
        self._storage.on_fault = partial(self.owner.tell, "fault")
        self.database.on_trouble = partial(self.owner.tell, "store")
        self.painter.on_web_app_refused = partial(self.owner.tell, "webapp")
        self.members = Members(self.painter.client, self.people)
        self._computers = Computers(self.computer_pool, self.rng, self.computer_delay)
        self._chat_windows = ChatWindows(
            self.painter, self.uptime, self.database, self.tasks, self.username, self.live
        )
        self.sessions = SessionRegistry(self.new_session, self.most_tables)
        status = self.painter.client.status
        self.lobbies = Lobbies(
            self.sessions, self.database, self.people, self.chats, status, self.wall_clock, self.rng
        )
        self._assemble_club()
        is_member = self.members.is_in_group
        self.gateway = SocketGateway(
            self.token,
            self.sessions,
            self.database,
            self.people,
            is_member,
            self.computer_pool,
            self.wall_clock,
        )
        self.departures = Departures(self.members, self.people, self.sessions, self.tournaments, self.gateway)
        self.painter.client.is_resting = self._is_resting

    def _assemble_club(self) -> None:
        database, wall_clock = self.database, self.wall_clock
        heats = TournamentTables(self.sessions, self.lobbies, database, self.people, self.chats, self.rng)
        self.boards = TournamentBoards(self.painter, database, self.tasks, wall_clock, self.username)
        self.tournaments = Tournaments(
            heats, self.boards, database, self.uptime, wall_clock, self.computer_delay
        )
        self.desk = TournamentDesk(self.tournaments, self.boards, self.sessions, self.people, self.members)
        self.finder = FindTable(self.sessions, self.desk, self.members)
        self.seasons = Seasons(database, self.chats, wall_clock, partial(announce_champions, self.painter))
        self.voiding = Voiding(database, self.tournaments)
        self.forgetting = Forgetting(self.sessions, self.people, database)
        self.reviews = Reviews(Reviewer(self.computer_pool, self.review_pool), database, self.tasks)

    async def _is_resting(self, chat: int) -> bool:
        try:
            return chat > 0 and (await self.people.get(chat)).is_resting(self.wall_clock())
        except StorageError:
            return False

    def report_clock_error(self, seconds: float) -> None:
        """To the owner, and through the database to `doctor`."""
        if seconds:
            self.owner.tell("clock", describe_error(seconds))
        self.tasks.start(insist(partial(meta.write, self.database, meta.CLOCK_ERROR, str(seconds))))

    def new_session(self, table: Table) -> GameSession:
        """With every window that a table has."""
        session = GameSession(
            table, self._storage, self._computers, self.wall_clock, self.uptime, self.challenge_pause
        )
        self._chat_windows.attach(session)
        if self.live:
            session.windows.add(PageWindow(session, self.uptime))
        return session

    def groups(self, allowed: frozenset[int] | None) -> Groups:
        return Groups(
            self.chats, self.people, self.sessions, self.tournaments, allowed, self.painter.client.present_id
        )

    def services(self, groups: Groups) -> dict[str, object]:
        """What a handler may ask for, by naming it as a parameter."""
        return {
            "backup_days": self.backups.keep if self.backups else 0,
            "boards": self.boards,
            "wall_clock": self.wall_clock,
            "chats": self.chats,
            "database": self.database,
            "departures": self.departures,
            "desk": self.desk,
            "gateway": self.gateway,
            "forgetting": self.forgetting,
            "greeter": Greeter(groups, self.chats, self.replies, self.tasks, self.username),
            "groups": groups,
            "live": self.live,
            "lobbies": self.lobbies,
            "members": self.members,
            "owner": self.owner,
            "replies": self.replies,
            "painter": self.painter,
            "people": self.people,
            "review_messages": ReviewMessages(self.painter),
            "reviews": self.reviews,
            "tasks": self.tasks,
            "sessions": self.sessions,
            "computer_pool": self.computer_pool,
            "tournaments": self.tournaments,
            "username": self.username,
            "bot_status": self.bot_status,
            "voiding": self.voiding,
        }

    def bot_status(self) -> Status:
        backed_up = self.backups.last_made() if self.backups else None
        return Status(
            uptime=now() - self.uptime.started_at,
            lag=self.painter.lag,
            ailment=not self.database.healthy,
            makes_backups=self.backups is not None,
            since_backup=None if backed_up is None else time() - backed_up,
        )

    def dispatcher(self, groups: Groups) -> Dispatcher:
        middlewares = (
            AlwaysAnswer(self.replies, self.username),
            LookUpSender(self.people, groups, self.sessions, self.tournaments),
            CheckAccess(self.members, self.departures),
            self.finder,
        )
        return build_dispatcher(middlewares, self.services(groups))

    async def resume(self) -> None:
        await load_uptime(self.uptime, self.database)
        tables, lost = await self._storage.load_open()
        await apologise_for_lost_tables(lost, self.chats, self.replies)
        await self.sessions.resume(tables, await self._chat_windows.stored_messages())
        await self.tournaments.resume()
