"""Which figures a person has asked for, and the other games and periods that they are offered."""

import re
from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.base.zones import UNCHOSEN
from bot.store.figures import Scope
from bot.store.results import ALL_GAMES, day_of, evening_number, season_number
from bot.text.times import month_words
from games.catalog import GAMES
from games.engine.screen import dotted
from games.engine.voice import Refusal, Voice

# In days, today included.
PERIODS = {"week": 7, "month": 30, "all": None}
TODAY, SEASON = "today", "season"

_MONTH = re.compile(r"([0-9]{4}|-)-(0[1-9]|1[0-2])")


@dataclass(frozen=True)
class StatsQuery:
    """Call `asked_at` before using one: "today" and "this season" depend on the time and the zone."""

    game: str = ALL_GAMES
    period: str = "all"  # Or a month: 2026-12, or --12 for the latest December.
    page: int = 0
    moment: float = 0
    zone: str = UNCHOSEN

    def checked(self) -> "StatsQuery":
        """Refuses a game or a period that does not exist. Use it on whatever a client sends."""
        is_period = self.period in (*PERIODS, TODAY, SEASON) or _MONTH.fullmatch(self.period)
        if not is_period or self.game not in (ALL_GAMES, *GAMES):
            raise Refusal("stale-tap")
        return self

    def asked_at(self, moment: float, zone: str) -> "StatsQuery":
        """This season, or a month with no year, becomes a definite month."""
        present, period = season_number(moment, zone), self.period
        if period == SEASON:
            period = _as_period(present)
        elif period.startswith("--"):
            month = int(period[2:])
            year = present // 100 - (month > present % 100)
            period = _as_period(year * 100 + month)
        return replace(self, period=period, moment=moment, zone=zone)

    @property
    def season(self) -> int | None:
        """The month as a number, such as 202612, if the period is one."""
        return int(self.period.replace("-", "")) if self.period[0].isdigit() else None

    @property
    def scope(self) -> Scope:
        if self.season is not None:
            return Scope.of_period(self.season, self.game)
        if self.period == TODAY:
            return Scope.of_period(evening_number(self.moment, self.zone), self.game)
        days, today = PERIODS[self.period], day_of(self.moment)
        return Scope(self.game) if days is None else Scope(self.game, today - days + 1, today)

    def game_name(self, say: Voice) -> str:
        return say(f"{self.game}-name") if self.game else say("all-games")

    def title(self, say: Voice) -> str:
        period = say("period-of-season", month=month_words(self.season, say)) if self.season else None
        return dotted(self.game_name(say), period or say(f"period-{self.period}"))


class Offer(NamedTuple):
    """Other figures that a person can switch to."""

    label: str
    query: StatsQuery
    is_chosen: bool = False


def games_offered(query: StatsQuery, say: Voice) -> list[Offer]:
    others = (StatsQuery(game, query.period) for game in (ALL_GAMES, *GAMES))
    return [Offer(other.game_name(say), other, other.game == query.game) for other in others]


def periods_offered(query: StatsQuery, say: Voice) -> list[Offer]:
    chosen = SEASON if query.season else query.period
    return [
        Offer(say(f"button-{period}"), StatsQuery(query.game, period), period == chosen)
        for period in (*PERIODS, TODAY, SEASON)
    ]


def seasons_offered(query: StatsQuery, say: Voice) -> list[Offer]:
    """While a season is shown: the one before it, and the one after it if that has begun."""
    if not query.season:
        return []
    months = query.season // 100 * 12 + query.season % 100 - 1
    offers = []
    for label, step in (("‹ {}", -1), ("{} ›", 1)):
        year, month = divmod(months + step, 12)
        season = year * 100 + month + 1
        if 0 < season <= season_number(query.moment, query.zone):
            other = StatsQuery(query.game, _as_period(season))
            offers.append(Offer(label.format(month_words(season, say)), other))
    return offers


def _as_period(season: int) -> str:
    return f"{season // 100:04}-{season % 100:02}"
