"""Which figures are being looked at, and the buttons that look at others."""

import re
from dataclasses import dataclass, replace

from bot.chat.buttons import STATS, Pressed, keyboard
from bot.chat.menus import side_by_side
from bot.chat.typed import game_named
from bot.languages import LANGUAGES
from bot.store.figures import Scope
from bot.store.ledger import ALL_GAMES, day_of
from bot.words import translate
from games.catalog import GAMES
from games.engine.screen import Button, Keyboard, dotted
from games.engine.voice import Refusal, Voice

# In days, today included.
PERIODS = {"week": 7, "month": 30, "all": None}
CHOOSING = "games"


@dataclass(frozen=True)
class StatsQuery:
    game: str = ALL_GAMES
    period: str = "all"
    page: int = 0
    choosing: bool = False  # The buttons are those of the games.

    @classmethod
    def typed(cls, text: str) -> "StatsQuery":
        periods = {
            word: period
            for period in PERIODS
            for language in LANGUAGES
            for word in translate(language, f"period-{period}-typed", {}).split(", ")
        }
        fillers = [word for each in LANGUAGES for word in translate(each, "period-fillers", {}).split(", ")]
        words = [word for word in text.lower().split() if word not in fillers]
        name = " ".join(word for word in words if word not in periods)
        period = next((periods[word] for word in reversed(words) if word in periods), "all")
        return cls(game_named(name) if name else ALL_GAMES, period)

    @classmethod
    def pressed(cls, pressed: Pressed) -> "StatsQuery":
        _, game, period, page = pressed
        if game not in (ALL_GAMES, *GAMES) or period not in PERIODS:
            raise Refusal("stale-tap")
        return cls(game, period, int(page) if re.fullmatch(r"[0-9]{1,4}", page) else 0, page == CHOOSING)

    def scope(self, moment: float) -> Scope:
        days = PERIODS[self.period]
        today = day_of(moment)
        return Scope(self.game) if days is None else Scope(self.game, today - days + 1, today)

    def game_name(self, say: Voice) -> str:
        return say(f"{self.game}-name") if self.game else say("all-games")

    def title(self, say: Voice) -> str:
        return dotted(self.game_name(say), say(f"period-{self.period}"))

    def _button(self, label: str, chosen: bool = False) -> Button:
        data = f"{STATS}:{self.game}:{self.period}:{CHOOSING if self.choosing else self.page}"
        return Button(label, data, "primary" if chosen else None)

    def buttons(self, say: Voice, pages: int = 1) -> Keyboard:
        if self.choosing:
            games = (StatsQuery(game, self.period) for game in (ALL_GAMES, *GAMES))
            return side_by_side(each._button(each.game_name(say), each.game == self.game) for each in games)
        return keyboard(
            (
                replace(self, page=self.page - 1)._button(say("button-back")) if self.page else None,
                replace(self, page=self.page + 1)._button(say("button-more"))
                if self.page + 1 < pages
                else None,
            ),
            tuple(
                StatsQuery(self.game, each)._button(say(f"button-{each}"), each == self.period)
                for each in PERIODS
            ),
            (replace(self, choosing=True)._button(f"{self.game_name(say)} ▾"),),
        )
