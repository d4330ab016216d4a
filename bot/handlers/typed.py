"""What people type after a command: the names of games, and options."""

import re
from functools import cache

from bot.tables.names import shown, tidy
from bot.words import LANGUAGES, translate
from games.catalog import GAMES
from games.engine.voice import Refusal, plain


def _folded(name: str) -> str:
    return re.sub(r"[\W_]+", "", name.casefold().replace("ё", "е"))


@cache
def _games_by_name() -> dict[str, str]:
    names: dict[str, str] = {}
    for game in GAMES:
        for language in LANGUAGES:
            known = (translate(language, key, {}) for key in (f"{game}-name", f"{game}-aliases"))
            names |= {_folded(name): game for name in plain(",".join(known)).split(",")}
    return names | {game: game for game in GAMES}


def game_named(name: str) -> str:
    if _folded(name) not in _games_by_name():
        raise Refusal("unknown-game", name=shown(tidy(name, 30)), known=", ".join(GAMES))
    return _games_by_name()[_folded(name)]


def game_and_options(text: str) -> tuple[str | None, dict[str, str]]:
    """From `русский покер cap=3 clock = 20`. A phone's keyboard adds capitals and spaces of its own."""
    words = re.sub(r"\s*=\s*", "=", text.lower()).replace(",", " ").split()
    name = " ".join(word for word in words if "=" not in word)
    options = dict(word.split("=", 1) for word in words if "=" in word)
    if options and not name:
        raise Refusal("options-need-game")
    return game_named(name) if name else None, options
