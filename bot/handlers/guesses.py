"""The commands that someone may have meant, by words that are none."""

import re
from difflib import get_close_matches
from functools import cache

from bot.chat.typed import MOST_WORDS, readings
from bot.handlers.commands import Command
from bot.languages import LANGUAGES
from bot.words import voice

OFFERED = tuple(command for command in Command if command != Command.START)
MOST_GUESSES = 3


@cache
def _commands_by_word() -> dict[str, Command]:
    spelled = (
        (voice(each)(f"command-{command}-typed"), command) for each in LANGUAGES for command in OFFERED
    )
    return {word: command for words, command in spelled for word in (command, *words.split(", "))}


def commands_meant(text: str) -> list[Command]:
    known = _commands_by_word()
    words = [word[:20] for typed in readings(text) for word in re.findall(r"\w+", typed)[:MOST_WORDS]]
    exact = [known[word] for word in words if word in known]
    near = [known[each] for word in words if len(word) > 2 for each in _near(word)]
    return list(dict.fromkeys(exact or near))[:MOST_GUESSES]


def _near(word: str) -> list[str]:
    """Two letters that have changed places are too much of a short word for the usual measure."""
    known = _commands_by_word()
    return [each for each in known if sorted(each) == sorted(word)] or get_close_matches(
        word, known, cutoff=0.8
    )
