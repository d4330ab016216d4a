"""The periods of /stats, as people type them."""

import re
from functools import cache

from bot.base.languages import LANGUAGES
from bot.text.words import voice

# In days, today included.
PERIODS = {"week": 7, "month": 30, "all": None}
TODAY, SEASON = "today", "season"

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


def read_period(text: str) -> tuple[str, str]:
    """The last period that it names, and the rest of its words."""
    fillers = {word for words in _listed("period-fillers") for word in words}
    period, rest = "all", []
    for word in (word for word in text.lower().split() if word not in fillers):
        if named := _period_of(word, period):
            period = named
        else:
            rest.append(word)
    return period, " ".join(rest)


def _period_of(word: str, earlier: str) -> str | None:
    if found := next(filter(None, (re.fullmatch(form, word) for form in _NUMBERED)), None):
        return f"{found['year']}-{int(found['month']):02}"
    if earlier.startswith("--") and re.fullmatch(r"[0-9]{4}", word):
        return word + earlier[1:]
    return _periods_by_word().get(word.rstrip(".,!?"))
