"""An ended match as the figures know it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.zones import UNCHOSEN, evening_of, local

ALL_TIME = 0
ALL_GAMES = ""


def day_of(moment: float) -> int:
    return int(moment // 86400)


def season_number(moment: float, zone: str) -> int:
    return int(f"{local(moment, zone):%Y%m}")


def evening_number(moment: float, zone: str) -> int:
    return int(f"{evening_of(moment, zone):%Y%m%d}")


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

    person: int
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


@dataclass(frozen=True)
class Result:
    table: str
    chat: int
    game: str
    ended: float
    lines: Sequence[PersonResult]
    counted: bool
    rated: bool
    season: int = 0  # With none, both it and the evening are UTC's.
    evening: int | None = None
    sides: tuple[Side, ...] = ()  # Those with a person on them, in a rated match.
    topic: int | None = None

    def __post_init__(self) -> None:
        if not self.season:
            object.__setattr__(self, "season", season_number(self.ended, UNCHOSEN))
            object.__setattr__(self, "evening", evening_number(self.ended, UNCHOSEN))

    @property
    def counting(self) -> list[PersonResult]:
        return [own for own in self.lines if own.counts]

    @property
    def periods(self) -> list[int]:
        """The values of `day` under which the sums hold it."""
        return [ALL_TIME, day_of(self.ended), -self.season, *([-self.evening] if self.evening else [])]
