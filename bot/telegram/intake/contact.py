"""The calls that set the bot up with Telegram: who it is, where updates go, and its menus."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from hashlib import blake2b
from typing import TypeVar

from aiogram import Bot
from aiogram.exceptions import (
    TelegramBadRequest,
    TelegramNotFound,
    TelegramRetryAfter,
    TelegramUnauthorizedError,
)
from aiogram.methods import SetChatMenuButton, TelegramMethod
from aiogram.types import MenuButtonDefault, MenuButtonUnion, MenuButtonWebApp, User, WebAppInfo
from aiogram.utils.backoff import Backoff

from bot.base.errors import FatalError
from bot.base.languages import LANGUAGES
from bot.store import meta
from bot.store.database import Database, StorageError
from bot.telegram.delivery.errors import describe
from bot.telegram.delivery.pacing import retry_delays
from bot.text.words import voice

log = logging.getLogger(__name__)

CALL_SECONDS = 10
LONGEST_RETRY_SECONDS = 5
_AUDIENCE = {"scope", "language_code"}

Returned = TypeVar("Returned")


def check_token(error: Exception) -> None:
    if isinstance(error, TelegramUnauthorizedError | TelegramNotFound):
        raise FatalError(
            "Telegram does not accept BOT_TOKEN: it is wrong or revoked. Ask @BotFather"
        ) from None


async def wait_to_retry(error: Exception, delays: Backoff) -> None:
    usual = next(delays)
    await asyncio.sleep(error.retry_after if isinstance(error, TelegramRetryAfter) else usual)


async def insist(bot: Bot, method: TelegramMethod[Returned]) -> Returned:
    return await _until_answered(lambda: bot(method, CALL_SECONDS))


async def identify(bot: Bot) -> User:
    """Through aiogram's own cache, or it would ask again in the middle of a command."""
    return await _until_answered(lambda: asyncio.wait_for(bot.me(), CALL_SECONDS))


async def _until_answered(call: Callable[[], Awaitable[Returned]]) -> Returned:
    """A bot that starts before its network does should wait, not quit."""
    delays = retry_delays(LONGEST_RETRY_SECONDS)
    while True:
        try:
            return await call()
        except TelegramBadRequest as error:
            raise FatalError(f"Telegram refuses {error.method.__api_method__}: {error.message}") from None
        except Exception as error:
            check_token(error)
            if delays.counter % 60 == 0:
                log.warning("Telegram cannot be reached, and is being tried again: %s", describe(error))
            await wait_to_retry(error, delays)


async def publish_changes(bot: Bot, calls: Iterable[TelegramMethod[bool]], database: Database) -> None:
    """Only the menus and texts that we have changed: each overwrites what the owner set at BotFather."""
    for call in calls:
        fact = _published(bot, call)
        digest = blake2b(call.model_dump_json().encode(), digest_size=12).hexdigest()
        try:
            if await meta.read(database, fact) != digest:
                await insist(bot, call)
                await meta.write(database, fact, digest)
        except FatalError as failure:
            log.warning("%s", failure)
        except StorageError:
            continue


async def publish_menu_button(bot: Bot, address: str | None, database: Database) -> None:
    """It opens the Mini App. With no app it is put back, but only if it was we who changed it."""
    button: MenuButtonUnion = MenuButtonDefault()
    if address:
        button = MenuButtonWebApp(
            text=voice(LANGUAGES[0])("app-menu-button"), web_app=WebAppInfo(url=address)
        )
    call = SetChatMenuButton(menu_button=button)
    with suppress(StorageError):
        if address or await meta.read(database, _published(bot, call)):
            await publish_changes(bot, [call], database)


def _published(bot: Bot, call: TelegramMethod[bool]) -> str:
    return f"published {bot.id} {call.__api_method__} {call.model_dump_json(include=_AUDIENCE)}"
