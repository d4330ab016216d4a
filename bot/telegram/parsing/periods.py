"""The game and the period of /stats, as people type them."""

import re
from functools import cache

from bot.base.languages import LANGUAGES
from bot.store.results import ALL_GAMES
from bot.telegram.parsing.games import game_named
from bot.text.words import voice
from bot.views.periods import PERIODS, SEASON, TODAY, StatsQuery

_NUMBERED = (
    r"(?P<year>[0-9]{4})[-./](?P<month>0?[1-9]|1[0-2])",
    r"(?P<month>0?[1-9]|1[0-2])[-./](?P<year>[0-9]{4})",
)


def _listed(key: str) -> list[list[str]]:
    return [voice(language)(key).lower().split(", ") for language in LANGUAGES]


@cache
def _periods_by_word() -> dict[str, str]:
    lists = [*_listed("months"), *_listed("months-in-dates"), *_listed("months-typed")]
    months = {
        word: f"--{month:02}"
        for names in lists
        for month, name in enumerate(names, 1)
        for word in (name, name[:3])
    }
    typed = ((period, _listed(f"period-{period}-typed")) for period in (*PERIODS, TODAY, SEASON))
    return months | {word: period for period, spellings in typed for words in spellings for word in words}


def read_stats_query(text: str) -> StatsQuery:
    """The last period named counts, and the other words are taken for the name of a game."""
    fillers = {word for words in _listed("period-fillers") for word in words}
    period, rest = "all", []
    for word in (word for word in text.lower().split() if word not in fillers):
        if named := _period_of(word, period):
            period = named
        else:
            rest.append(word)
    return StatsQuery(game_named(" ".join(rest)) if rest else ALL_GAMES, period)


def _period_of(word: str, earlier: str) -> str | None:
    if found := next(filter(None, (re.fullmatch(form, word) for form in _NUMBERED)), None):
        return f"{found['year']}-{int(found['month']):02}"
    if earlier.startswith("--") and re.fullmatch(r"[0-9]{4}", word):
        return word + earlier[1:]
    return _periods_by_word().get(word.rstrip(".,!?"))
