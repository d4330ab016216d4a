"""What people type after a command: the names of games, and options."""

import re
from functools import cache

from bot.failure import Failure
from bot.languages import LANGUAGES
from bot.user_text import shown, tidy
from bot.words import voice
from games.catalog import GAMES
from games.engine.voice import Refusal, plain


def _folded(name: str) -> str:
    return re.sub(r"[\W_]+", "", name.casefold().replace("ё", "е"))


@cache
def games_by_name() -> dict[str, str]:
    """Every game under its id and its names in every language. A name that two games claim is a `Failure`."""
    games: dict[str, str] = {}
    for game in GAMES:
        for name in _names_of(game):
            owner = games.setdefault(_folded(name), game)
            if owner != game:
                raise Failure(f"In locales/ both {owner} and {game} are called «{name.strip()}»: rename one")
    return games


def _names_of(game: str) -> list[str]:
    listed = (voice(language)(key) for language in LANGUAGES for key in (f"{game}-name", f"{game}-aliases"))
    return [game, *filter(_folded, plain(",".join(listed)).split(","))]


def game_named(name: str) -> str:
    if _folded(name) not in games_by_name():
        raise Refusal("unknown-game", name=shown(tidy(name, 30)), known=", ".join(GAMES))
    return games_by_name()[_folded(name)]


def game_and_options(text: str) -> tuple[str | None, dict[str, str]]:
    """From `русский покер cap=3 clock = 20`. A phone's keyboard adds capitals and spaces of its own."""
    words = re.sub(r"\s*=\s*", "=", text.lower()).replace(",", " ").split()
    name = " ".join(word for word in words if "=" not in word)
    options = dict(word.split("=", 1) for word in words if "=" in word)
    if options and not name:
        raise Refusal("options-need-game")
    return game_named(name) if name else None, options
