"""All that a window may call on."""

from dataclasses import dataclass

from bot.base.tasks import BackgroundTasks
from bot.base.wall_clock import WallClock
from bot.services.access import Members
from bot.services.forgetting import Forgetting
from bot.services.friends import Friends
from bot.services.groups import Groups
from bot.services.history import History
from bot.services.photos import Photos
from bot.services.preferences import PreferenceKeeper
from bot.services.profiles import Profiles
from bot.services.rematches import Rematches
from bot.services.reviews import Reviews
from bot.services.seating import Seating
from bot.services.table_actions import TableActions
from bot.services.talk import Talk
from bot.services.tournament_actions import TournamentActions
from bot.services.tournaments import Tournaments
from bot.services.voiding import Voiding
from bot.sessions.registry import SessionRegistry
from bot.store.chats import Chats
from bot.store.database import Database
from bot.store.people import People
from bot.workers.computer_pool import ComputerPool


@dataclass(frozen=True, kw_only=True)
class Basics:
    """What the services themselves are built on."""

    database: Database
    people: People
    chats: Chats
    computer_pool: ComputerPool
    wall_clock: WallClock
    tasks: BackgroundTasks


@dataclass(frozen=True, kw_only=True)
class Services(Basics):
    sessions: SessionRegistry
    members: Members
    groups: Groups
    profiles: Profiles
    preferences: PreferenceKeeper
    seating: Seating
    friends: Friends
    rematches: Rematches
    actions: TableActions
    talk: Talk
    tournaments: Tournaments
    tournament_actions: TournamentActions
    history: History
    voiding: Voiding
    reviews: Reviews
    forgetting: Forgetting
    photos: Photos
