"""Whatever is addressed to the bot and no other router has taken."""

import re
from difflib import get_close_matches
from functools import cache

from aiogram import Router
from aiogram.types import CallbackQuery, Message

from bot.base.languages import LANGUAGES
from bot.services.friends import Friends
from bot.services.talk import Talk
from bot.sessions.registry import SessionRegistry
from bot.telegram.handlers.commands import Command
from bot.telegram.handlers.friends import invite
from bot.telegram.handlers.request import Request, Unclear
from bot.telegram.handlers.talk import hear
from bot.telegram.parsing.games import MOST_WORDS, games_meant, readings
from bot.telegram.screens import menus
from bot.text.words import voice
from games.engine.voice import Refusal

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


def router() -> Router:
    routes = Router(name="fallback")
    routes.message.register(unknown_words, _is_for_us)
    routes.callback_query.register(unknown_button)
    return routes


async def _is_for_us(message: Message, username: str) -> bool | dict[str, object]:
    """A bare command in a group may be another bot's, so it counts only if it is nearly one of ours."""
    text = message.text or ""
    words, mentions = re.subn(rf"@{username}\b", " ", text, flags=re.IGNORECASE)
    if message.chat.type == "private" or mentions:
        return {"words": words}
    bare = re.match(r"/(\w+)(?!\S)", text)
    return bare is not None and bool(commands_meant(bare[1]) or games_meant(bare[1])) and {"words": bare[1]}


async def unknown_words(
    event: Message, request: Request, words: str, friends: Friends, sessions: SessionRegistry, talk: Talk
) -> None:
    is_command = words.startswith("/") or words.strip(" .!?").lower() in _commands_by_word()
    if request.place.private and words and not is_command and await hear(request, words, talk):
        return
    if request.place.private and Command.INVITE in commands_meant(words) and not words.startswith("/"):
        games = games_meant(words)
        await invite(event, request, games[0] if len(games) == 1 else "", friends, sessions)
        return
    guesses = menus.guesses(commands_meant(words), games_meant(words), request.say_here, request.at)
    raise Unclear(request.addressed(guesses))


async def unknown_button(_: CallbackQuery) -> None:
    raise Refusal("stale-tap")
