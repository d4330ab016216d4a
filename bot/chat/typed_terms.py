"""A table's terms as people say them: `до 6`, `hands 5`, `30 сек`, `no clock`."""

import re
from collections.abc import Sequence
from functools import cache

from bot.languages import LANGUAGES
from bot.words import has_words, voice
from games.catalog import GAMES
from games.engine.voice import plain

Words = tuple[str, ...]
Term = tuple[str, str]

_UNITS = {"typed-seconds": 1, "typed-minutes": 60, "typed-hours": 3600}


def read_terms(game: str, words: Sequence[str], own: Sequence[str] = ()) -> tuple[dict[str, str], Words]:
    """The terms that the words plainly give, and the words from the first that gives none.

    `own` are the command's own terms, each a number, beside those of a table.
    """
    terms, left = {}, tuple(words)
    while left and (found := _own_term(own, left) or _first_term(game, left)):
        (name, value), used = found
        terms[name], left = value, left[used:]
    return terms, left


def forms_named(game: str, words: Sequence[str]) -> dict[str, Term]:
    """By word, those that name a form of the game, which is one value of an option."""
    values = ((option, value) for option in GAMES[game].options for value in option.values)
    keys = {f"{option.words}-{value}-typed": (option.name, value) for option, value in values}
    spellings = (
        (voice(each)(key), term) for key, term in keys.items() if has_words(key) for each in LANGUAGES
    )
    return {word: term for listed, term in spellings for word in listed.split(", ") if word in words}


def _own_term(names: Sequence[str], words: Words) -> tuple[Term, int] | None:
    """As `3 тура` or `rounds 3`."""
    for name in names if len(words) > 1 else ():
        spellings = {word for language in LANGUAGES for word in voice(language)(f"typed-{name}").split(", ")}
        for number, word in (words[:2], words[1::-1]):
            if number.isdigit() and word in spellings:
                return (name, number), 2
    return None


def _first_term(game: str, words: Words) -> tuple[Term, int] | None:
    """With how many words it takes."""
    after_name = int(words[0] == "clock")
    if seconds := _seconds(words[after_name : after_name + 2]):
        return ("clock", str(seconds)), after_name + 2
    for length in range(len(words), 1, -1):
        if len(meant := _terms_labelled(game, words[:length])) == 1:
            return meant.pop(), length
    names = {"clock", "advice", "rated", *(option.name for option in GAMES[game].options)}
    return ((words[0], words[1]), 2) if words[0] in names and len(words) > 1 else None


def clock_in_seconds(value: str) -> str:
    """Of `clock=8h` or `clock=2мин`. Anything else is left as it is."""
    found = re.fullmatch(r"([0-9]+)(\D+)", value)
    seconds = _seconds(found.groups()) if found else None
    return str(seconds) if seconds else value


def _seconds(words: Words) -> int | None:
    if len(words) < 2 or not re.fullmatch("[0-9]{1,6}", words[0]):
        return None
    return int(words[0]) * _units().get(words[1], 0)


@cache
def _units() -> dict[str, int]:
    listed = ((voice(language)(key), seconds) for language in LANGUAGES for key, seconds in _UNITS.items())
    return {word: seconds for spellings, seconds in listed for word in spellings.split(", ")}


def _terms_labelled(game: str, words: Words) -> set[Term]:
    """Those whose words on a lobby's button have these among them."""
    phrase = _spaced(" ".join(words))
    return {term for label, term in _labels(game) if phrase in label}


@cache
def _labels(game: str) -> list[tuple[str, Term]]:
    options = GAMES[game].options
    keys = {f"{each.words}-{value}": (each.name, value) for each in options for value in each.values}
    keys |= {"clock-off": ("clock", "off"), "rated-is-off": ("rated", "off")}
    return [(_spaced(plain(voice(each)(key))), term) for each in LANGUAGES for key, term in keys.items()]


def _spaced(text: str) -> str:
    """Whole words between single spaces, so that `до 6` is not found in `до 60`."""
    words = re.findall(r"\w+", re.sub(r"(?<=\d),(?=\d)", "", text.casefold().replace("ё", "е")))
    return f" {' '.join(words)} "
