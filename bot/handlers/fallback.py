"""Whatever is addressed to the bot and no other router has taken."""

import re

from aiogram import Router
from aiogram.types import CallbackQuery, Message

from bot.chat import menus
from bot.chat.typed import games_meant
from bot.handlers.guesses import commands_meant
from bot.handlers.request import Request, Unclear
from games.engine.voice import Refusal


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


async def unknown_words(_: Message, request: Request, words: str) -> None:
    guesses = menus.guesses(commands_meant(words), games_meant(words), request.say_here, request.at)
    raise Unclear(request.addressed(guesses))


async def unknown_button(_: CallbackQuery) -> None:
    raise Refusal("stale-tap")
