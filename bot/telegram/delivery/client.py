"""The calls to Telegram themselves: a screen becomes a send or an edit."""

import asyncio
import json
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from math import ceil
from typing import Any

from aiogram import Bot
from aiogram.exceptions import TelegramMigrateToChat, TelegramRetryAfter
from aiogram.types import BufferedInputFile

from bot.base.place import Place
from bot.base.tasks import now
from bot.telegram.delivery.connection import Call, call
from bot.telegram.delivery.errors import ErrorKind, describe, error_kind
from bot.telegram.delivery.live_message import ContentHash, Document, LiveMessage, Posted
from bot.telegram.delivery.pacing import retry_delays
from games.engine.picture import Picture
from games.engine.screen import Button, Screen
from games.engine.voice import plain

log = logging.getLogger(__name__)

CALL_SECONDS = 15
# Two look-ups in a row must leave time to answer a tap.
LOOK_UP_SECONDS = 2
# Pictures are drawn one at a time. A queue this long means that the machine cannot keep up.
DRAWING_SECONDS = 2
TOAST_LENGTH = 200
CAPTION_LENGTH = 1024
_PASSING = (ErrorKind.FLOOD, ErrorKind.UNSURE)

Render = Callable[[Picture], Awaitable[bytes]]


class NotRendered(Exception):
    """A picture could not be drawn, so the text must do."""


class DrawingBehind(NotRendered):
    """Nothing is wrong with the picture, but it would come too late."""


def length(text: str) -> int:
    """As Telegram counts it."""
    return len(plain(text).encode("utf-16-le")) // 2


def content_hash(screen: Screen) -> ContentHash:
    if screen.picture:
        return ContentHash(hash((screen.caption, screen.buttons)), hash(screen.picture))
    return ContentHash(hash((screen.text, screen.buttons)), None)


@dataclass(eq=False, repr=False)
class TelegramClient:
    """A chat that `_is_resting` gets its messages without a sound.

    After each send or edit, `_on_date` is told Telegram's own Unix time, and `_on_timed` the chat, the
    method and the seconds that it took.
    """

    _bot: Bot
    _render: Render
    _is_resting: Callable[[int], Awaitable[bool]]
    _on_date: Callable[[int], object]
    _on_timed: Callable[[int, str, float], object]

    async def send(self, place: Place, content: Screen | Document) -> Posted:
        where = {"chat_id": place.chat, "message_thread_id": place.topic}
        if await self._is_resting(place.chat):
            where["disable_notification"] = True
        if isinstance(content, Document):
            file = BufferedInputFile(content.data, content.name)
            method = call("sendDocument", **where, document=file, caption=content.caption, parse_mode="HTML")
        elif content.picture:
            photo = await self._photo(content.picture)
            method = call("sendPhoto", **where, photo=photo, **_caption(content), **_keyboard(content))
        else:
            method = call("sendMessage", **where, **_text(content), **_keyboard(content))
        message = await self._post(place.chat, method, stamped="date")
        return Posted(message["message_id"], photo=method.name == "sendPhoto")

    async def edit(self, live_message: LiveMessage, posted: Posted, screen: Screen) -> None:
        where = {"chat_id": live_message.place.chat, "message_id": posted.message, **_keyboard(screen)}
        if not (screen.text or screen.picture):
            method = call("editMessageReplyMarkup", **where)
        elif not screen.picture:
            method = call("editMessageText", **where, **_text(screen))
        elif live_message.showing and live_message.showing.picture == hash(screen.picture):
            method = call("editMessageCaption", **where, **_caption(screen))
        else:
            media = {"type": "photo", "media": await self._photo(screen.picture), **_caption(screen)}
            method = call("editMessageMedia", **where, media=media)
        await self._post(live_message.place.chat, method, stamped="edit_date")

    async def _post(self, chat: int, method: Call, stamped: str) -> Any:
        started = now()
        message = await self._bot(method, CALL_SECONDS)
        self._on_timed(chat, method.name, now() - started)
        # An edit may be answered with a bare `true`.
        if isinstance(message, dict) and message.get(stamped):
            self._on_date(message[stamped])
        return message

    async def _photo(self, picture: Picture) -> BufferedInputFile:
        try:
            async with asyncio.timeout(DRAWING_SECONDS):
                return BufferedInputFile(await self._render(picture), "table.png")
        except TimeoutError:
            raise DrawingBehind from None
        except Exception as error:
            log.exception("a %s could not be drawn", type(picture).__name__)
            raise NotRendered from error

    async def delete(self, chat: int, message: int) -> bool:
        """False if the message is still there and always will be, as after 48 hours."""
        try:
            await self._insist(call("deleteMessage", chat_id=chat, message_id=message), seconds=900)
        except Exception as error:
            return error_kind(error) is not ErrorKind.REJECTED or "not found" in describe(error)
        return True

    async def answer(self, tap: str, text: str = "", *, alert: bool = False, url: str | None = None) -> None:
        """Its failure never undoes anything, and after some seconds Telegram no longer wants it."""
        method = call(
            "answerCallbackQuery", callback_query_id=tap, text=_toast(text), show_alert=alert or None, url=url
        )
        try:
            await self._insist(method, seconds=5)
        except Exception as error:
            log.debug("a tap was left unanswered: %s", describe(error))

    async def status(self, chat: int, person: int) -> str | None:
        """`creator`, `administrator`, `member` or `left`; nothing if Telegram will not say."""
        try:
            member = await self._insist(call("getChatMember", chat_id=chat, user_id=person), LOOK_UP_SECONDS)
        except Exception as error:
            log.info("chat %s: a member could not be looked up: %s", chat, describe(error))
            return None
        if member["status"] in ("restricted", "kicked"):
            return "member" if member.get("is_member") else "left"
        return str(member["status"])

    async def admins(self, chat: int) -> set[int] | None:
        """Telegram tells this even where it hides the members. Nothing if it will not."""
        try:
            members = await self._insist(call("getChatAdministrators", chat_id=chat), LOOK_UP_SECONDS)
        except Exception as error:
            log.info("chat %s: its admins could not be looked up: %s", chat, describe(error))
            return None
        return {member["user"]["id"] for member in members}

    async def present_id(self, chat: int, person: int) -> int | None:
        """A group's id of today, which a question about its old one reveals. Nothing with no answer."""
        try:
            await self._insist(call("getChatMember", chat_id=chat, user_id=person), LOOK_UP_SECONDS)
        except TelegramMigrateToChat as error:
            return error.migrate_to_chat_id
        except Exception as error:
            return None if error_kind(error) in _PASSING else chat
        return chat

    async def photo_of(self, person: int) -> bytes | None:
        """Their present one, in its smallest size. Nothing if they have none, or hide it from bots."""
        try:
            found = await self._insist(call("getUserProfilePhotos", user_id=person, limit=1), LOOK_UP_SECONDS)
            if not found["photos"]:
                return None
            smallest = min(found["photos"][0], key=lambda size: size["width"])
            file = await self._insist(call("getFile", file_id=smallest["file_id"]), LOOK_UP_SECONDS)
            photo = await self._bot.download_file(file["file_path"], timeout=CALL_SECONDS)
        except Exception as error:
            # Only its kind: the address of a download holds the token.
            log.info("a photo could not be fetched: %s", type(error).__name__)
            return None
        return photo.read() if photo else None

    async def ask_for_tapped_messages(self) -> bool:
        """Undoes a setting of the token's under which taps do not say where they were made."""
        try:
            await self._insist(call("setMySettings", callback_query_mode="default"), LOOK_UP_SECONDS)
        except Exception as error:
            log.warning("callback_query_mode could not be set to default: %s", describe(error))
            return False
        return True

    async def _insist(self, method: Call, seconds: int) -> Any:
        """Call, and call again through passing trouble for about this long."""
        deadline, delays = now() + seconds, retry_delays()
        while True:
            try:
                return await self._bot(method, min(ceil(deadline - now()), CALL_SECONDS))
            except Exception as error:
                wait = error.retry_after if isinstance(error, TelegramRetryAfter) else next(delays)
                if error_kind(error) not in _PASSING or now() + wait >= deadline:
                    raise
            await asyncio.sleep(wait)


def _toast(text: str) -> str | None:
    if length(text) <= TOAST_LENGTH:
        return plain(text) or None
    return plain(text).encode("utf-16-le")[: 2 * (TOAST_LENGTH - 1)].decode("utf-16-le", "ignore") + "…"


def _text(screen: Screen) -> dict[str, str]:
    return {"text": screen.text, "parse_mode": "HTML", "link_preview_options": '{"is_disabled":true}'}


def _caption(screen: Screen) -> dict[str, str]:
    return {"caption": screen.caption, "parse_mode": "HTML"}


def _keyboard(screen: Screen) -> dict[str, str]:
    rows = [[_key(button) for button in row] for row in screen.buttons]
    return {"reply_markup": json.dumps({"inline_keyboard": rows}, ensure_ascii=False)} if rows else {}


def _key(button: Button) -> dict[str, object]:
    key: dict[str, object] = {"text": plain(button.label)}
    if button.is_web_app:
        key["web_app"] = {"url": button.url}
    else:
        key |= {"url": button.url} if button.url else {"callback_data": button.choice}
    return key | {"style": button.style} if button.style else key
