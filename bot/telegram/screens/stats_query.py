"""Which figures are being looked at, and the buttons that look at others."""

import re
from dataclasses import dataclass, replace

from bot.base.zones import UNCHOSEN
from bot.store.figures import Scope
from bot.store.results import ALL_GAMES, day_of, evening_number, season_number
from bot.telegram.buttons import STATS, ButtonData, keyboard
from bot.telegram.parsing.games import game_named
from bot.telegram.parsing.periods import PERIODS, SEASON, TODAY, read_period
from bot.telegram.screens.menus import side_by_side
from bot.text.times import month_words
from games.catalog import GAMES
from games.engine.screen import Button, Keyboard, dotted
from games.engine.voice import Refusal, Voice

CHOOSING = "games"

_MONTH = re.compile(r"([0-9]{4}|-)-(0[1-9]|1[0-2])")


@dataclass(frozen=True)
class StatsQuery:
    game: str = ALL_GAMES
    period: str = "all"  # Or a month: 2026-12, or --12 for the latest December.
    page: int = 0
    choosing: bool = False  # The buttons are those of the games.
    zone: str = UNCHOSEN
    present_season: int = 0

    @classmethod
    def typed(cls, text: str) -> "StatsQuery":
        period, name = read_period(text)
        return cls(game_named(name) if name else ALL_GAMES, period)

    @classmethod
    def button_data(cls, button_data: ButtonData) -> "StatsQuery":
        _, game, period, page = button_data
        if game not in (ALL_GAMES, *GAMES) or not (
            period in (*PERIODS, TODAY, SEASON) or _MONTH.fullmatch(period)
        ):
            raise Refusal("stale-tap")
        return cls(game, period, int(page) if re.fullmatch(r"[0-9]{1,4}", page) else 0, page == CHOOSING)

    def asked_at(self, moment: float, zone: str) -> "StatsQuery":
        """With its month settled."""
        present = season_number(moment, zone)
        query = replace(self, zone=zone, present_season=present)
        if self.period == SEASON:
            return query._of_season(present)
        if self.period.startswith("--"):
            month = int(self.period[2:])
            return query._of_season((present // 100 - (month > present % 100)) * 100 + month)
        return query

    def _of_season(self, season: int) -> "StatsQuery":
        return replace(self, period=f"{season // 100:04}-{season % 100:02}")

    @property
    def season(self) -> int | None:
        return int(self.period.replace("-", "")) if self.period[0].isdigit() else None

    def scope(self, moment: float) -> Scope:
        if self.season is not None:
            return Scope.of_period(self.season, self.game)
        if self.period == TODAY:
            return Scope.of_period(evening_number(moment, self.zone), self.game)
        days, today = PERIODS[self.period], day_of(moment)
        return Scope(self.game) if days is None else Scope(self.game, today - days + 1, today)

    def game_name(self, say: Voice) -> str:
        return say(f"{self.game}-name") if self.game else say("all-games")

    def title(self, say: Voice) -> str:
        period = say("period-of-season", month=month_words(self.season, say)) if self.season else None
        return dotted(self.game_name(say), period or say(f"period-{self.period}"))

    def _button(self, label: str, chosen: bool = False) -> Button:
        data = f"{STATS}:{self.game}:{self.period}:{CHOOSING if self.choosing else self.page}"
        return Button(label, data, "primary" if chosen else None)

    def buttons(self, say: Voice, pages: int = 1) -> Keyboard:
        if self.choosing:
            games = (StatsQuery(game, self.period) for game in (ALL_GAMES, *GAMES))
            return side_by_side(each._button(each.game_name(say), each.game == self.game) for each in games)
        back = replace(self, page=self.page - 1)._button(say("button-back")) if self.page else None
        more = (
            replace(self, page=self.page + 1)._button(say("button-more")) if self.page + 1 < pages else None
        )
        return keyboard(
            (back, more),
            self._neighbours(say),
            tuple(self._period_button(each, say) for each in PERIODS),
            (self._period_button(TODAY, say), self._period_button(SEASON, say)),
            (replace(self, choosing=True)._button(f"{self.game_name(say)} ▾"),),
        )

    def _period_button(self, period: str, say: Voice) -> Button:
        is_chosen = period == (SEASON if self.season else self.period)
        return StatsQuery(self.game, period)._button(say(f"button-{period}"), is_chosen)

    def _neighbours(self, say: Voice) -> tuple[Button, ...]:
        """The seasons before and after."""
        if not self.season:
            return ()
        months = self.season // 100 * 12 + self.season % 100 - 1
        near = {
            label: each // 12 * 100 + each % 12 + 1
            for label, each in (("‹ {}", months - 1), ("{} ›", months + 1))
        }
        return tuple(
            StatsQuery(self.game)._of_season(season)._button(label.format(month_words(season, say)))
            for label, season in near.items()
            if 0 < season <= self.present_season
        )
