"""What people type after a command: the names of games, and options."""

import re
from collections.abc import Sequence
from difflib import get_close_matches
from functools import cache
from itertools import dropwhile
from typing import NamedTuple

from bot.base.errors import FatalError
from bot.base.languages import LANGUAGES
from bot.base.user_text import shown, tidy
from bot.telegram.parsing.terms import (
    combined,
    forms_named,
    preset_first,
    read_terms,
    with_clock_in_seconds,
    with_plain_pairs,
    words_listed,
)
from bot.text.words import voice
from games.catalog import GAMES
from games.engine.voice import Refusal, plain

# The same keys, for someone who forgot to switch the keyboard.
_LATIN, _CYRILLIC = "`qwertyuiop[]asdfghjkl;'zxcvbnm,.", "ёйцукенгшщзхъфывапролджэячсмитьбю"
_OTHER_LAYOUT = str.maketrans(_LATIN + _CYRILLIC, _CYRILLIC + _LATIN)
# No name and no sentence round one is longer, and the search through words is quadratic.
MOST_WORDS = 24


class UnclearGame(Refusal):
    """It comes with the games that may have been meant, to be offered as buttons."""

    def __init__(self, key: str, words: str, games: Sequence[str]) -> None:
        super().__init__(key, name=shown(tidy(words, 30)))
        self.games = games


class _Naming(NamedTuple):
    """A sentence, taken apart at the name of a game. Words that are only a way of asking are left out."""

    game: str
    before: Sequence[str]
    name: Sequence[str]
    after: Sequence[str]

    def check_clear(self) -> None:
        """Words before a name may make it another game's, and one that we do not have."""
        named = {self.game, *(games_by_name().get(_folded(word)) for word in self.after)}
        games = [game for game in GAMES if game in named]
        if self.before:
            raise UnclearGame("unknown-game", " ".join((*self.before, *self.name, *self.after)), games)
        if self.after:
            raise UnclearGame("unclear-words", " ".join(self.after), games)


def _folded(name: str) -> str:
    return re.sub(r"[\W_]+", "", name.casefold().replace("ё", "е"))


@cache
def games_by_name() -> dict[str, str]:
    """Every game under its id and all its names. A name that two games claim is a `FatalError`."""
    games: dict[str, str] = {}
    for game in GAMES:
        for name in _names_of(game):
            owner = games.setdefault(_folded(name), game)
            if owner != game:
                raise FatalError(
                    f"In locales/ both {owner} and {game} are called «{name.strip()}»: rename one"
                )
    return games


def _names_of(game: str) -> list[str]:
    listed = (voice(language)(key) for language in LANGUAGES for key in (f"{game}-name", f"{game}-aliases"))
    return [game, *filter(_folded, plain(",".join(listed)).split(","))]


def readings(text: str) -> tuple[str, str]:
    """As it was typed, and as it would be in the other keyboard layout."""
    return text.lower(), text.lower().translate(_OTHER_LAYOUT)


def games_meant(text: str) -> list[str]:
    """The game that some words name, or those that they come near to."""
    try:
        return [_naming(text).game]
    except UnclearGame as unclear:
        return [] if len(unclear.games) == len(GAMES) else list(unclear.games)


def game_mentioned(text: str) -> tuple[str | None, dict[str, str]]:
    """The game that is named among any other words, with the terms of its form. It makes no guess."""
    try:
        game, before, name, after = _naming(text)
    except UnclearGame:
        return None, {}
    return game, combined(game, forms_named(game, (*before, *name, *after)))


def game_named(name: str) -> str:
    """Any of its forms and house rules may come with the name."""
    return _game_and_terms(name, ())[0]


def game_and_options(text: str, own_terms: Sequence[str] = ()) -> tuple[str | None, dict[str, str]]:
    """From `русский покер cap=3 clock = 20`. A phone's keyboard adds capitals, spaces and stops."""
    text = re.sub(r"\s*=\s*", "=", text.lower())
    sentence, options = _sentence_and_pairs(text)
    if not _folded(sentence):
        if options:
            raise Refusal("options-need-game")
        return None, options
    sentence, options = _sentence_and_pairs(with_plain_pairs(_naming(sentence).game, text))
    game, terms = _game_and_terms(sentence, own_terms)
    return game, preset_first(terms | options)


def _sentence_and_pairs(text: str) -> tuple[str, dict[str, str]]:
    words = with_clock_in_seconds(text).split()
    pairs = (part for word in words if "=" in word for part in word.split(","))
    options = dict(pair.rstrip(".;!?").split("=", 1) for pair in pairs if "=" in pair)
    return " ".join(filter(None, map(_before_options, words))), options


def _game_and_terms(sentence: str, own_terms: Sequence[str]) -> tuple[str, dict[str, str]]:
    game, before, name, after = _naming(sentence)
    terms_before, unclear_before = read_terms(game, before, own_terms)
    terms_after, rest = read_terms(game, after, own_terms)
    # Where a form's name has stood for the game, the game's own may come further on.
    last_terms, unclear_after = read_terms(game, _after_names_of(game, rest), own_terms)
    _Naming(game, unclear_before, name, unclear_after).check_clear()
    return game, combined(game, [*forms_named(game, name), *terms_before, *terms_after, *last_terms])


def _before_options(word: str) -> str:
    """`хвал,clock=20` has a name in it too."""
    return ",".join(part for part in word.split(",") if "=" not in part)


def _naming(sentence: str) -> _Naming:
    for typed in readings(sentence):
        words = re.findall(r"[0-9]+|[^\W\d_]+", typed)[:MOST_WORDS]
        if found := _name_among(words):
            return found
    raise UnclearGame("unknown-game", sentence, _nearest(sentence))


def _name_among(words: Sequence[str]) -> _Naming | None:
    """The earliest name, at its longest. A number is a name only on its own, and is never skipped."""
    for start, word in enumerate(words):
        if word.isdigit() and len(words) > 1:
            break
        for end in range(len(words), start, -1):
            if game := games_by_name().get(_folded("".join(words[start:end]))):
                before = [each for each in words[:start] if each not in words_listed("typed-asking")]
                after = _after_names_of(game, words[end:])
                return _Naming(game, before, words[start : len(words) - len(after)], after)
    return None


def _after_names_of(game: str, words: Sequence[str]) -> list[str]:
    """Some games are called by two of their names at once."""
    return list(dropwhile(lambda word: games_by_name().get(_folded(word)) == game, words))


def _nearest(sentence: str) -> list[str]:
    """In the menu's order. With none near, all of them."""
    names = games_by_name()
    guesses = [_folded(each) for each in (sentence[:40], *sentence.split()[:MOST_WORDS])]
    near = {name for guess in guesses for name in get_close_matches(guess[:40], names, cutoff=0.7)}
    near |= {name for guess in guesses if len(guess) > 3 for name in names if guess in name}
    meant = {names[name] for name in near}
    return [game for game in GAMES if game in meant or not meant]
