"""What all tables share."""

from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random

from bot.delivery.line import Line
from bot.delivery.notices import Notices
from bot.delivery.painter import Painter
from bot.errands import Errands
from bot.store.chats import Chats
from bot.store.database import Database
from bot.store.people import People
from bot.tables.thinker import Thinker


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
    calendar: Callable[[], float]  # Unix time.
    chance: Random  # The operating system's, except in the simulation.
    line: Line = field(default_factory=Line)
    errands: Errands = field(default_factory=Errands)
