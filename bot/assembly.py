"""The bot's parts, each given what it needs and no more. Only here do they all meet."""

from dataclasses import dataclass, field
from functools import partial
from random import Random
from time import time

from aiogram import Dispatcher

from bot.chat.champions import announce_champions
from bot.chat.live_links import LiveLinks
from bot.chat.owner import Owner
from bot.chat.reviews import ReviewMessages
from bot.chat.status import Vitals
from bot.chat.tournament_boards import TournamentBoards
from bot.chat.windows import ChatWindows, apologise_for_lost_tables
from bot.club.forgetting import Forgetting
from bot.club.groups import Groups
from bot.club.heats import Heats
from bot.club.lobbies import Lobbies
from bot.club.results import record_result
from bot.club.reviews import Reviews
from bot.club.seasons import Seasons
from bot.club.tournaments import Tournaments
from bot.club.voiding import Voiding
from bot.delivery.notices import Notices
from bot.delivery.painter import Painter
from bot.handlers.access import CheckAccess, Departures
from bot.handlers.dispatcher import build_dispatcher
from bot.handlers.finding import FindTable
from bot.handlers.greeter import Greeter
from bot.handlers.members import Members
from bot.handlers.middlewares import AlwaysAnswer, LookUpSender
from bot.handlers.tournament_desk import TournamentDesk
from bot.sessions.computers import Computers
from bot.sessions.odometer import load_uptime
from bot.sessions.registry import SessionRegistry
from bot.sessions.session import GameSession
from bot.sessions.storage import TableStorage
from bot.sessions.uptime import Uptime
from bot.store import facts
from bot.store.chats import Chats
from bot.store.daily_backups import DailyBackups
from bot.store.database import Database, NotStored, insist
from bot.store.people import People
from bot.tables.table import Table
from bot.tasks import BackgroundTasks, now
from bot.thinking.pool import NewPool, Pool
from bot.thinking.reviewer import Reviewer
from bot.thinking.thinker import Thinker
from bot.wall_clock import WallClock, describe_error
from bot.web.door import Door
from bot.web.window import PageWindow


@dataclass(eq=False, kw_only=True)
class Assembly:
    """`app.py` starts and stops it. No part is ever handed the whole."""

    username: str
    database: Database
    people: People
    chats: Chats
    painter: Painter
    notices: Notices
    thinker: Thinker
    uptime: Uptime
    tasks: BackgroundTasks
    calendar: WallClock
    chance: Random  # The operating system's, except in the simulation.
    computer_delay: float
    challenge_pause: float
    most_tables: int
    owner_id: int | None = None
    backups: DailyBackups | None = None
    token: str = field(default="", repr=False)
    live: LiveLinks | None = None
    review_pool: NewPool = Pool

    def __post_init__(self) -> None:
        self._storage = TableStorage(self.database, self.calendar, record_result)
        self.owner = Owner(self.owner_id, self.people, self.notices, self.tasks)
        self._storage.on_fault = partial(self.owner.tell, "fault")
        self.database.on_trouble = partial(self.owner.tell, "store")
        self.painter.on_web_app_refused = partial(self.owner.tell, "webapp")
        self.members = Members(self.painter.courier, self.people)
        self._computers = Computers(self.thinker, self.chance, self.computer_delay)
        self._chat_windows = ChatWindows(
            self.painter, self.uptime, self.database, self.tasks, self.username, self.live
        )
        self.sessions = SessionRegistry(self.new_session, self.most_tables)
        status = self.painter.courier.status
        self.lobbies = Lobbies(
            self.sessions, self.database, self.people, self.chats, status, self.calendar, self.chance
        )
        self._assemble_club()
        is_member = self.members.is_in_group
        self.door = Door(
            self.token, self.sessions, self.database, self.people, is_member, self.thinker, self.calendar
        )
        self.departures = Departures(self.members, self.people, self.sessions, self.tournaments, self.door)
        self.painter.courier.is_resting = self._is_resting

    def _assemble_club(self) -> None:
        database, calendar = self.database, self.calendar
        heats = Heats(self.sessions, self.lobbies, database, self.people, self.chats, self.chance)
        self.boards = TournamentBoards(self.painter, database, self.tasks, calendar, self.username)
        self.tournaments = Tournaments(
            heats, self.boards, database, self.uptime, calendar, self.computer_delay
        )
        self.desk = TournamentDesk(self.tournaments, self.boards, self.sessions, self.people, self.members)
        self.finder = FindTable(self.sessions, self.desk, self.members)
        self.seasons = Seasons(database, self.chats, calendar, partial(announce_champions, self.painter))
        self.voiding = Voiding(database, self.tournaments)
        self.forgetting = Forgetting(self.sessions, self.people, database)
        self.reviews = Reviews(Reviewer(self.thinker, self.review_pool), database, self.tasks)

    async def _is_resting(self, chat: int) -> bool:
        try:
            return chat > 0 and (await self.people.get(chat)).is_resting(self.calendar())
        except NotStored:
            return False

    def report_clock_error(self, seconds: float) -> None:
        """To the owner, and through the database to `doctor`."""
        if seconds:
            self.owner.tell("clock", describe_error(seconds))
        self.tasks.start(insist(partial(facts.write, self.database, facts.CLOCK_ERROR, str(seconds))))

    def new_session(self, table: Table) -> GameSession:
        """With every window that a table has."""
        session = GameSession(
            table, self._storage, self._computers, self.calendar, self.uptime, self.challenge_pause
        )
        self._chat_windows.attach(session)
        if self.live:
            session.windows.add(PageWindow(session, self.uptime))
        return session

    def groups(self, allowed: frozenset[int] | None) -> Groups:
        return Groups(
            self.chats, self.people, self.sessions, self.tournaments, allowed, self.painter.courier.present_id
        )

    def services(self, groups: Groups) -> dict[str, object]:
        """What a handler may ask for, by naming it as a parameter."""
        return {
            "backup_days": self.backups.keep if self.backups else 0,
            "boards": self.boards,
            "calendar": self.calendar,
            "chats": self.chats,
            "database": self.database,
            "departures": self.departures,
            "desk": self.desk,
            "door": self.door,
            "forgetting": self.forgetting,
            "greeter": Greeter(groups, self.chats, self.notices, self.tasks, self.username),
            "groups": groups,
            "live": self.live,
            "lobbies": self.lobbies,
            "members": self.members,
            "owner": self.owner,
            "notices": self.notices,
            "painter": self.painter,
            "people": self.people,
            "review_messages": ReviewMessages(self.painter),
            "reviews": self.reviews,
            "tasks": self.tasks,
            "sessions": self.sessions,
            "thinker": self.thinker,
            "tournaments": self.tournaments,
            "username": self.username,
            "vitals": self.vitals,
            "voiding": self.voiding,
        }

    def vitals(self) -> Vitals:
        backed_up = self.backups.last_made() if self.backups else None
        return Vitals(
            uptime=now() - self.uptime.started_at,
            lag=self.painter.lag,
            ailment=not self.database.healthy,
            makes_backups=self.backups is not None,
            since_backup=None if backed_up is None else time() - backed_up,
        )

    def dispatcher(self, groups: Groups) -> Dispatcher:
        middlewares = (
            AlwaysAnswer(self.notices, self.username),
            LookUpSender(self.people, groups, self.sessions, self.tournaments),
            CheckAccess(self.members, self.departures),
            self.finder,
        )
        return build_dispatcher(middlewares, self.services(groups))

    async def resume(self) -> None:
        await load_uptime(self.uptime, self.database)
        tables, lost = await self._storage.load_open()
        await apologise_for_lost_tables(lost, self.chats, self.notices)
        await self.sessions.resume(tables, await self._chat_windows.stored_messages())
        await self.tournaments.resume()
