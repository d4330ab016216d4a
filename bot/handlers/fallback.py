"""Whatever is addressed to the bot and no other router has taken."""

from aiogram import Router
from aiogram.types import CallbackQuery, Message

from bot.handlers.filters import is_addressed_to_us
from games.engine.voice import Refusal


def router() -> Router:
    routes = Router(name="fallback")
    routes.message.register(unknown_words, is_addressed_to_us)
    routes.callback_query.register(unknown_button)
    return routes


async def unknown_words(_: Message) -> None:
    raise Refusal("not-understood")


async def unknown_button(_: CallbackQuery) -> None:
    raise Refusal("stale-tap")
