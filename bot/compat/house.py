"""Release 0.1's bag of services, and the way between it and today's assembly."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from random import Random

from bot.assembly import Assembly
from bot.delivery.notices import Notices
from bot.delivery.painter import Painter
from bot.sessions.uptime import Uptime
from bot.store.chats import Chats
from bot.store.database import Database
from bot.store.people import People
from bot.tasks import BackgroundTasks
from bot.thinking.thinker import Thinker

_RENAMED = {"doubt_pause": "challenge_pause", "line": "uptime", "errands": "tasks"}


@dataclass(frozen=True)
class House:
    username: str
    database: Database
    people: People
    chats: Chats
    painter: Painter
    notices: Notices
    thinker: Thinker
    computer_delay: float
    doubt_pause: float
    calendar: Callable[[], float]
    chance: Random
    line: Uptime = field(default_factory=Uptime)
    errands: BackgroundTasks = field(default_factory=BackgroundTasks)


def assembly_of(house: House, most_tables: int) -> Assembly:
    given = {_RENAMED.get(each.name, each.name): getattr(house, each.name) for each in fields(House)}
    return Assembly(**given, most_tables=most_tables)


def house_of(parts: Assembly) -> House:
    return House(*(getattr(parts, _RENAMED.get(each.name, each.name)) for each in fields(House)))
