"""An ended match as the figures know it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.base.zones import evening_of, local

ALL_TIME = 0
ALL_GAMES = ""


def day_of(moment: float) -> int:
    return int(moment // 86400)


def season_number(moment: float, zone: str) -> int:
    return int(f"{local(moment, zone):%Y%m}")


def evening_number(moment: float, zone: str) -> int:
    return int(f"{evening_of(moment, zone):%Y%m%d}")


def periods_of(ended: float, season: int, evening: int | None) -> list[int]:
    """The values of `day` under which the sums hold a match."""
    return [ALL_TIME, day_of(ended), -season, *([-evening] if evening else [])]


class Skill(NamedTuple):
    mu: float
    sigma: float


@dataclass(frozen=True)
class Contender:
    """A seat as the rating saw it. It names nobody, so /forget need not touch it."""

    seat: int
    is_computer: bool
    deserted: bool
    skill: Skill | None  # Before the match. Nothing where it is not known.


@dataclass(frozen=True)
class Side:
    place: int
    contenders: tuple[Contender, ...]


@dataclass(frozen=True)
class PersonResult:
    """How one person did."""

    person: int  # Negative for a seat whose person has been forgotten.
    won: bool = False
    chips: int = 0
    figures: Mapping[str, int] | None = None
    partner: int | None = None  # Named by one of the two only, so that a pair counts once.
    skill: Skill | None = None
    rating: int | None = None
    place: int | None = None
    seat: int | None = None
    side: int | None = None
    points: int = 0
    counts: bool = True  # Not for someone who took the seat over.

    @property
    def is_forgotten(self) -> bool:
        return self.person < 0


@dataclass(frozen=True)
class Result:
    table: str
    chat: int
    game: str
    ended: float
    lines: Sequence[PersonResult]
    counted: bool
    rated: bool
    season: int
    evening: int | None  # A match of the first release has none.
    sides: tuple[Side, ...] = ()  # Those with a person on them, in a rated match.
    topic: int | None = None
    cup: str | None = None  # The id of the tournament that it was played in.

    @property
    def counting(self) -> list[PersonResult]:
        """Those who are in the figures for it."""
        return [own for own in self.lines if own.counts and not own.is_forgotten]

    @property
    def periods(self) -> list[int]:
        return periods_of(self.ended, self.season, self.evening)
