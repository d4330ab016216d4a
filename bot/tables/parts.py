"""The parts of a `Table`, one for each concern."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from bot.tables.occupants import LEVELS, Occupant

USUAL_CLOCK = 60

Reason = Literal["finished", "agreed", "stopped", "expired", "deserted", "shut-out", "fault", "operator"]


@dataclass(frozen=True, slots=True)
class Club:
    """Whose figures a match counts in, whose house rules it starts from, and who may come to it.

    A group's club has the id of its chat. Someone who plays alone is a club of one, under their own id.
    All friends' tables are in one club, `FRIENDS`, and who may come to each is up to its `Circle`.
    """

    id: int = 0  # Stored beside the snapshot, since it changes when a group becomes a supergroup.
    language: str = "ru"
    title: str = ""
    pictures: bool = True
    zone: str = "UTC"

    @property
    def is_solo(self) -> bool:
        return self.id > 0


@dataclass(frozen=True, slots=True)
class Circle:
    """What a friends' table has in place of a group. It is handed on from each match to its rematch."""

    id: str  # That of its first table.
    token: str  # Of its link.
    host: int | None
    removed: tuple[int, ...] = ()  # They are out of the company, until they follow a link again.
    barred: tuple[int, ...] = ()  # Those of them removed under this link, which no longer seats them.


@dataclass(frozen=True, slots=True)
class Terms:
    options: Mapping[str, str] = field(default_factory=dict)  # The game's own.
    clock: int | None = USUAL_CLOCK
    advice: bool | None = None  # Until somebody chooses, it depends on who sits down.
    rated: bool = True
    level: str = LEVELS[0]  # Of the computers yet to be seated.
    seats: int = 0  # Computers fill the table up to so many, unless somebody seats one by hand.


@dataclass(frozen=True, slots=True)
class Invitee:
    person: int
    language: str | None = None


@dataclass(frozen=True, slots=True)
class Gathering:
    """How a lobby came about, and whom it is waiting for."""

    opener: int | None = None
    follows: str | None = None  # The id of the match that it is a rematch of,
    company: tuple[int, ...] = ()  # that match's people,
    former_pairs: tuple[tuple[str, ...], ...] = ()  # and its pairs, by their keys.
    deals_when_ready: bool = False  # As soon as all of that company have sat down.
    pairing: int = 0
    invited: tuple[Invitee, ...] = ()
    starts_at: float | None = None  # In Unix time, for a lobby that gathers for later.
    start_zone: str = ""  # The zone that was typed with that time, if one was.
    roll_call: bool = False  # That time has come, and it deals once all are ready.


@dataclass(frozen=True, slots=True)
class HeldMove:
    """One that was made early, and waits for the pause for challenges to end."""

    move: str
    by_proxy: bool = False  # The computer chose it, at its person's wish.


@dataclass(frozen=True, slots=True)
class Halt:
    """What has stopped play, or may be about to."""

    paused: bool = False
    stoppers: tuple[int, ...] = ()  # The people who have asked to stop.
    # Enough have asked to stop. Play is over, and the rest may still ask too, which leaves it unrated.
    stop_carried: bool = False
    is_closing: bool = False  # Its players have been warned that it has stood untouched for too long.


@dataclass(frozen=True, slots=True)
class SeatRequest:
    """A latecomer who has asked for the seat of someone who left."""

    occupant: Occupant
    seat: int
    consents: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Departed:
    """Someone whose seat a latecomer has taken."""

    seat: int
    occupant: Occupant


@dataclass(frozen=True, slots=True)
class SeatChanges:
    absence_votes: tuple[int, ...] = ()  # Those who say that the person on the clock is not here.
    request: SeatRequest | None = None
    departed: tuple[Departed, ...] = ()  # In the order of their going.


@dataclass(frozen=True, slots=True)
class Moments:
    """In seconds of the bot's uptime over all its runs, which neither downtime nor a wrong date can move."""

    touched: float = 0
    turn_began: float = 0  # Put forward by the length of each halt since.
    halted: float = 0
    stop_asked: float = 0


@dataclass(frozen=True, slots=True)
class TournamentSlot:
    """A table's place in a tournament."""

    tournament: str
    round: int
    is_quiet: bool  # The standings speak for it in the group.


@dataclass(frozen=True)
class RatingChange:
    seat: int
    before: int
    after: int


@dataclass(frozen=True)
class Ending:
    reason: Reason
    counted: bool = False
    changes: tuple[RatingChange, ...] = ()
    points: tuple[int, ...] = ()  # By seat, for an evening or a tournament.
    winners: tuple[str, ...] = ()  # By `Occupant.key`, if it counted. A company's series is made of these.


def without(people: tuple[int, ...], person: int | None) -> tuple[int, ...]:
    return tuple(each for each in people if each != person)
