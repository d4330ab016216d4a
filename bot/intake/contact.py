"""The calls that set the bot up with Telegram: who it is, where updates go, and its menus."""

import asyncio
import logging
from itertools import count
from typing import Any

from aiogram import Bot
from aiogram.exceptions import (
    TelegramBadRequest,
    TelegramNotFound,
    TelegramRetryAfter,
    TelegramUnauthorizedError,
)
from aiogram.methods import SetMyCommands, SetMyDescription, SetMyShortDescription, TelegramMethod
from aiogram.types import BotCommand, BotCommandScopeAllPrivateChats, BotCommandScopeDefault

from bot.delivery.errors import describe
from bot.delivery.pacing import backoff
from bot.failure import Failure
from bot.words import LANGUAGES, READS_RUSSIAN, voice
from games.engine.voice import plain

log = logging.getLogger(__name__)

CALL_SECONDS = 10
LONGEST_RETRY_SECONDS = 5

_IN_PRIVATE = ("new", "hand", "score", "stats", "rules", "pause", "resume", "leave", "stop")
_IN_GROUPS = ("new", "join", "addbot", "deal", "table", *_IN_PRIVATE[1:])
_EVERYWHERE = ("settings", "export", "forget", "help")


def check_token(error: Exception) -> None:
    if isinstance(error, TelegramUnauthorizedError | TelegramNotFound):
        raise Failure("Telegram does not accept BOT_TOKEN: it is wrong or revoked. Ask @BotFather") from None


def wait_after(error: Exception, failures: int) -> float:
    if isinstance(error, TelegramRetryAfter):
        return error.retry_after
    return min(backoff(failures), LONGEST_RETRY_SECONDS)


async def insist(bot: Bot, method: TelegramMethod[Any]) -> Any:
    """Until Telegram answers: a bot that starts before its network does should wait, not quit."""
    for failures in count():
        try:
            return await bot(method, CALL_SECONDS)
        except TelegramBadRequest as error:
            raise Failure(f"Telegram refuses {method.__api_method__}: {error.message}") from None
        except Exception as error:
            check_token(error)
            if failures % 60 == 0:
                log.warning("Telegram cannot be reached, and is being tried again: %s", describe(error))
            await asyncio.sleep(wait_after(error, failures))
    return None


async def publish_menus(bot: Bot) -> None:
    """Commands and descriptions, in the language that each reader would get. The bot works without them."""
    russian, english = LANGUAGES
    for code, language in (dict.fromkeys(READS_RUSSIAN, russian) | {english: english, None: english}).items():
        for method in _menus(language, code):
            try:
                await insist(bot, method)
            except Failure as failure:
                log.warning("%s", failure)


def _menus(language: str, code: str | None) -> list[TelegramMethod[bool]]:
    say = voice(language)

    def commands(names: tuple[str, ...]) -> list[BotCommand]:
        return [
            BotCommand(command=name, description=say(f"command-{name}")) for name in (*names, *_EVERYWHERE)
        ]

    return [
        SetMyCommands(commands=commands(_IN_GROUPS), scope=BotCommandScopeDefault(), language_code=code),
        SetMyCommands(
            commands=commands(_IN_PRIVATE), scope=BotCommandScopeAllPrivateChats(), language_code=code
        ),
        SetMyDescription(description=plain(say("about")), language_code=code),
        SetMyShortDescription(short_description=say("about-short"), language_code=code),
    ]
