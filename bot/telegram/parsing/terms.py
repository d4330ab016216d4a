"""A table's terms as people say them: `до 6`, `hands 5`, `30 сек`, `no clock`."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise

from bot.base.languages import LANGUAGES
from bot.tables.terms import CLOCK, PRESET, options_of
from bot.text.headings import state_words
from bot.text.words import has_words, voice
from games.catalog import GAMES
from games.engine.options import Option
from games.engine.voice import plain

Words = tuple[str, ...]
Term = tuple[str, str]
Said = dict[str, str]  # What one phrase gives: a term, and the preset too if it is the name of one.

_UNITS = {"typed-seconds": 1, "typed-minutes": 60, "typed-hours": 3600}
# What may stand between the words of a name or of a value, and after them.
_BETWEEN, _AFTER = r"[^\w=]*", r"[^\w\s,=-]*"


def read_terms(game: str, words: Sequence[str], own: Sequence[str]) -> tuple[list[Said], Words]:
    """What the words plainly give, and the words from the first that gives no term.

    `own` are the command's own terms, each a number, beside those of a table.
    """
    said: list[Said] = []
    left = tuple(words)
    while left and (found := _own_term(own, left) or _first_term(game, left)):
        (name, value), used = found
        said.append(_preset_called(game, left[:used]) | {name: value})
        left = left[used:]
    return said, left


def combined(game: str, said: Iterable[Said]) -> dict[str, str]:
    """A game lists its forms from the plainest. Each adds to a plainer one, whichever is said first."""
    places = {each.name: place for place, each in enumerate(GAMES[game].presets)}
    in_order = sorted(said, key=lambda each: places.get(each.get(PRESET, ""), len(places)))
    plainest = next(({PRESET: each[PRESET]} for each in in_order if PRESET in each), {})
    return {name: value for each in in_order for name, value in each.items()} | plainest


@cache
def words_listed(key: str) -> frozenset[str]:
    """In any language."""
    return frozenset(word for language in LANGUAGES for word in re.split(r",\s+", voice(language)(key)))


def forms_named(game: str, words: Sequence[str]) -> list[Said]:
    """The terms that the game's name gives, where it is that of one form of it."""
    said = []
    for part in (*zip(words), *pairwise(words)):
        term = _spellings(game).get(" ".join(part))
        said.append(_preset_called(game, part) | dict([term] if term else []))
    return said


def _preset_called(game: str, words: Words) -> dict[str, str]:
    named = (each for each in GAMES[game].presets if " ".join(words) in words_listed(f"{each.words}-typed"))
    return next(({PRESET: each.name} for each in named), {})


@cache
def _spellings(game: str) -> dict[str, Term]:
    """The words that people have for a value of an option, besides those on its button."""
    keys = {f"{key}-typed": term for key, term in _keys_of_values(game).items()}
    return {spelling: term for key, term in keys.items() if has_words(key) for spelling in words_listed(key)}


def _keys_of_values(game: str) -> dict[str, Term]:
    options = options_of(GAMES[game])
    return {f"{each.words}-{value}": (each.name, value) for each in options for value in each.values}


def _own_term(names: Sequence[str], words: Words) -> tuple[Term, int] | None:
    """As `3 тура` or `rounds 3`."""
    for name in names if len(words) > 1 else ():
        for number, word in (words[:2], words[1::-1]):
            if number.isdigit() and word in words_listed(f"typed-{name}"):
                return (name, number), 2
    return None


def _first_term(game: str, words: Words) -> tuple[Term, int] | None:
    """With how many words it takes."""
    after_name = int(_run_together(words[0]) in _names(CLOCK))
    if seconds := _seconds(words[after_name : after_name + 2]):
        return ("clock", str(seconds)), after_name + 2
    for length in range(len(words), 0, -1):
        if term := _term_called(game, words[:length]):
            return term, length
    if after_name and len(words) > 1:
        return (CLOCK.name, words[1]), 2
    # A name with no value of its own after it gets a refusal, which lists them.
    for length in range(len(words), 0, -1):
        if option := _options_by_name(game).get(_run_together(*words[:length])):
            return (option.name, " ".join(words[length:])), len(words)
    return None


def with_plain_pairs(game: str, text: str) -> str:
    """`первый отбой=6 карт` becomes `first=6`: what a lobby or a refusal shows can be typed back."""
    options = _options_by_name(game)
    names = rf"[«“\"]?\b({_any_of(options)}){_AFTER}="
    text = re.sub(names, lambda found: options[_run_together(found[1])].name + "=", text)
    for option in options_of(GAMES[game]):
        text = _with_plain_value(option, text)
    return text


def _with_plain_value(option: Option, text: str) -> str:
    values = _values(option)
    pair = rf"\b{option.name}=[«“\"]?({_any_of(values)})(?![\w=]){_AFTER}"
    return re.sub(pair, lambda found: f"{option.name}={values[_run_together(found[1])]}", text)


def _any_of(spellings: Iterable[str]) -> str:
    """A pattern for the longest that fits, whatever the spaces and stops in it."""
    longest_first = sorted(spellings, key=len, reverse=True)
    return "|".join(_BETWEEN.join(each) for each in longest_first).replace("е", "[её]")


def _run_together(*words: str) -> str:
    return _spaced(plain(" ".join(words))).replace(" ", "")


@cache
def _names(option: Option) -> frozenset[str]:
    return frozenset({option.name, *(_run_together(voice(each)(option.words)) for each in LANGUAGES)})


@cache
def _options_by_name(game: str) -> dict[str, Option]:
    return {name: option for option in options_of(GAMES[game]) for name in _names(option)}


@cache
def _values(option: Option) -> dict[str, str]:
    """Each under all that it is called after the option's name."""
    return {
        _run_together(words): value
        for value in option.values
        for say in map(voice, LANGUAGES)
        for words in (value, say(f"{option.words}-{value}"), state_words(option, value, say))
    }


@cache
def _whole_terms(game: str) -> dict[str, Term]:
    """Under a label, and under a name with a value after it."""
    return {_run_together(label): term for label, term in _labels(game)} | {
        name + words: (option.name, value)
        for name, option in _options_by_name(game).items()
        for words, value in _values(option).items()
    }


def preset_first(terms: dict[str, str]) -> dict[str, str]:
    """Terms are set in order, and a preset must give way to any that was asked for by itself."""
    return dict(sorted(terms.items(), key=lambda term: term[0] != PRESET))


def with_clock_in_seconds(text: str) -> str:
    """`clock=8h` and `clock=2 мин` get their seconds. Anything else is left as it is."""

    def in_seconds(found: re.Match[str]) -> str:
        seconds = _seconds(found.groups())
        return f"clock={seconds}" if seconds else found[0]

    return re.sub(r"\bclock=([0-9]+)\s*([^\W\d]+)", in_seconds, text)


def _seconds(words: Words) -> int | None:
    if len(words) < 2 or not re.fullmatch("[0-9]{1,6}", words[0]):
        return None
    return int(words[0]) * sum(unit for key, unit in _UNITS.items() if words[1] in words_listed(key))


def _term_called(game: str, words: Words) -> Term | None:
    """The one that is spelt so, or whose words on a lobby's button have these among them."""
    if spelt := _spellings(game).get(" ".join(words)):
        return spelt
    if preset := _preset_called(game, words):
        return PRESET, preset[PRESET]
    if whole := _whole_terms(game).get(_run_together(*words)):
        return whole
    phrase = _spaced(" ".join(words))
    # One word out of a label is too little to go by.
    found = [(label, term) for label, term in _labels(game) if phrase in label and len(words) > 1]
    if len({term for _, term in found}) != 1:
        return None
    # Without its «не», a part of a label says the opposite.
    label, term = found[0]
    left_out = label.partition(phrase)[0].split()
    return term if words_listed("typed-negations").isdisjoint(left_out) else None


@cache
def _labels(game: str) -> list[tuple[str, Term]]:
    keys = _keys_of_values(game)
    return [(_spaced(plain(voice(each)(key))), term) for each in LANGUAGES for key, term in keys.items()]


def _spaced(text: str) -> str:
    """Whole words between single spaces, so that `до 6` is not found in `до 60`."""
    words = re.findall(r"\w+", re.sub(r"(?<=\d),(?=\d)", "", text.casefold().replace("ё", "е")))
    return f" {' '.join(words)} "
