"""The bot's parts, each given what it needs and no more. Only here do they all meet."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random

from aiogram import Dispatcher

from bot.chat.owner import Owner
from bot.chat.status import Vitals
from bot.chat.windows import ChatWindows, apologise_for_lost_tables
from bot.club.groups import Groups
from bot.club.lobbies import Lobbies
from bot.club.results import record_result
from bot.delivery.notices import Notices
from bot.delivery.painter import Painter
from bot.handlers.dispatcher import build_dispatcher
from bot.handlers.greeter import Greeter
from bot.handlers.members import Members
from bot.handlers.middlewares import AlwaysAnswer, FindTable, LookUpSender
from bot.sessions.computers import Computers
from bot.sessions.odometer import load_uptime
from bot.sessions.registry import SessionRegistry
from bot.sessions.session import GameSession
from bot.sessions.storage import TableStorage
from bot.sessions.uptime import Uptime
from bot.store.chats import Chats
from bot.store.daily_backups import last_backup
from bot.store.database import Database
from bot.store.people import People
from bot.store.scrubber import Scrubber
from bot.tables.table import Table
from bot.tasks import BackgroundTasks, now
from bot.thinking.thinker import Thinker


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
    calendar: Callable[[], float]  # Unix time.
    chance: Random  # The operating system's, except in the simulation.
    computer_delay: float
    challenge_pause: float
    most_tables: int
    owner_id: int | None = None
    backup_dir: Path | None = None

    def __post_init__(self) -> None:
        self._storage = TableStorage(self.database, self.calendar, record_result)
        self.owner = Owner(self.owner_id, self.people, self.notices, self.tasks)
        self._storage.on_fault = partial(self.owner.tell, "fault")
        self.database.on_trouble = partial(self.owner.tell, "store")
        self.scrubber = Scrubber(self.database)
        self.members = Members(self.painter.courier, self.people)
        self._computers = Computers(self.thinker, self.chance, self.computer_delay)
        self._chat_windows = ChatWindows(self.painter, self.uptime, self.database, self.tasks, self.username)
        self.sessions = SessionRegistry(self.new_session, self.most_tables)
        status = self.painter.courier.status
        self.lobbies = Lobbies(
            self.sessions, self.database, self.people, self.chats, status, self.calendar, self.chance
        )

    def new_session(self, table: Table) -> GameSession:
        """With every window that a table has."""
        session = GameSession(
            table, self._storage, self._computers, self.calendar, self.uptime, self.challenge_pause
        )
        self._chat_windows.attach(session)
        return session

    def groups(self, allowed: frozenset[int] | None) -> Groups:
        return Groups(self.chats, self.people, self.sessions, allowed, self.painter.courier.present_id)

    def services(self, groups: Groups) -> dict[str, object]:
        """What a handler may ask for, by naming it as a parameter."""
        return {
            "calendar": self.calendar,
            "chats": self.chats,
            "database": self.database,
            "greeter": Greeter(groups, self.chats, self.notices, self.tasks, self.username),
            "groups": groups,
            "lobbies": self.lobbies,
            "members": self.members,
            "owner": self.owner,
            "notices": self.notices,
            "painter": self.painter,
            "people": self.people,
            "scrubber": self.scrubber,
            "sessions": self.sessions,
            "thinker": self.thinker,
            "username": self.username,
            "vitals": self.vitals,
        }

    def vitals(self) -> Vitals:
        backed_up = last_backup(self.backup_dir) if self.backup_dir else None
        return Vitals(
            uptime=now() - self.uptime.started_at,
            lag=self.painter.lag,
            ailment=not self.database.healthy,
            makes_backups=self.backup_dir is not None,
            since_backup=None if backed_up is None else self.calendar() - backed_up,
        )

    def dispatcher(self, groups: Groups) -> Dispatcher:
        middlewares = (
            AlwaysAnswer(self.notices, self.username),
            LookUpSender(self.people, groups, self.sessions),
            FindTable(self.sessions),
        )
        return build_dispatcher(middlewares, self.services(groups))

    async def resume(self) -> None:
        await load_uptime(self.uptime, self.database)
        tables, lost = await self._storage.load_open()
        await apologise_for_lost_tables(lost, self.chats, self.notices)
        await self.sessions.resume(tables, await self._chat_windows.stored_messages())
