"""The stand-in for Telegram: it answers calls to the Bot API, however they are carried to it."""

import asyncio
import re
from collections import Counter
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from bot.playground.chats import bot_as_member, person_as_member
from bot.playground.keyboards import starts_bot
from bot.playground.markup import units
from bot.playground.posting import Posting
from bot.playground.wire import Fault, Json, Params, Refusal, Refused, Reply, Silence
from bot.playground.world import World

TOKEN = "7000000001:playground-token-opens-nothing-real"
MOST_TOAST = 200
KEPT_REFUSALS = 10_000
# The Bot API server sleeps through a flood wait up to this long, so that it shows only as a slow call.
LONGEST_SLEEP_SECONDS = 8


class Telegram(World):
    """A bot talks to it through `call`; people act through the methods of World.

    `delay` is added to each call before it takes effect. `mischief` is asked about each call and may
    spoil it with a fault; faults are not the bot's doing, so they stay out of `refusals`.
    """

    def __init__(
        self,
        token: str = TOKEN,
        username: str = "kartishki_bot",
        flood_control: bool = True,
        delay: float = 0.0,
    ) -> None:
        super().__init__(int(token.partition(":")[0]), username)
        self.token = token
        self.delay = delay
        self.has_main_web_app = False
        self.refusals: list[Refusal] = []
        self.slept_seconds = 0
        """In all, on flood waits that were too short to be refused."""
        self.calls: Counter[str] = Counter()
        self.mischief: Callable[[str, Mapping[str, Any]], Fault | None] | None = None
        self.commands: dict[tuple[str, str], list[Json]] = {}
        """The bot's menus, by type of scope and language."""
        self.descriptions: dict[tuple[str, str], str] = {}
        """By "description" or "short_description", and language."""
        self.menu_button: Json = {"type": "default"}
        self._posting = posting = Posting(self, flood_control)
        self._methods: dict[str, Callable[[Params], object]] = {
            "getMe": self._get_me,
            "setWebhook": self.updates.set_webhook,
            "deleteWebhook": self.updates.set_webhook,
            "getWebhookInfo": self.updates.webhook_info,
            "sendMessage": posting.send_message,
            "sendPhoto": posting.send_photo,
            "sendDocument": posting.send_document,
            "editMessageText": posting.edit_text,
            "editMessageMedia": posting.edit_media,
            "editMessageCaption": posting.edit_caption,
            "editMessageReplyMarkup": posting.edit_keyboard,
            "deleteMessage": posting.delete,
            "answerCallbackQuery": self._answer,
            "getChatMember": self._member,
            "getChatAdministrators": self._admins,
            "getUserProfilePhotos": self._photos,
            "getFile": self._file,
            "setChatMenuButton": self._set_menu_button,
            "leaveChat": self._leave,
            "setMySettings": self._set_settings,
            "setMyCommands": self._set_commands,
            "setMyDescription": partial(self._describe, "description", 512),
            "setMyShortDescription": partial(self._describe, "short_description", 120),
        }

    async def call(self, token: str, method: str, params: Mapping[str, Any]) -> Reply:
        self.calls[method] += 1
        await asyncio.sleep(self.delay)
        fault = self.mischief(method, params) if self.mischief else None
        if fault is None:
            return await self._act(token, method, Params(params))
        if isinstance(fault, Silence):
            if fault.acted:
                await self._act(token, method, Params(params))
            await asyncio.sleep(fault.seconds)
        return fault.reply

    async def _act(self, token: str, method: str, params: Params) -> Reply:
        try:
            return Reply(200, {"ok": True, "result": await self._patiently(token, method, params)})
        except Refused as refused:
            self.refusals.append(Refusal(method, params.number("chat_id"), refused.code, refused.description))
            del self.refusals[:-KEPT_REFUSALS]
            return refused.reply

    async def _patiently(self, token: str, method: str, params: Params) -> object:
        slept = 0
        while True:
            try:
                return await self._result(token, method, params)
            except Refused as refused:
                wait = refused.hints.get("retry_after")
                if wait is None or slept + wait > LONGEST_SLEEP_SECONDS:
                    raise
            slept += wait
            self.slept_seconds += wait
            await asyncio.sleep(wait)

    async def _result(self, token: str, method: str, params: Params) -> object:
        if token != self.token:
            raise Refused("Unauthorized", 401)
        if method == "getUpdates":
            return await self.updates.poll(params)
        if method not in self._methods:
            raise Refused("Not Found", 404)
        return self._methods[method](params)

    def _answer(self, params: Params) -> bool:
        tap = self.unanswered.get(params.text("callback_query_id"))
        text, url = params.text("text"), params.text("url")
        if tap is None or tap.expired:
            raise Refused("query is too old and response timeout expired or query ID is invalid")
        if units(text) > MOST_TOAST:
            raise Refused("MESSAGE_TOO_LONG")
        if url and not starts_bot(url, self.username):
            raise Refused("URL_INVALID")
        del self.unanswered[tap.id]
        tap.text, tap.alert, tap.url = text or None, params.flag("show_alert"), url or None
        tap.settled.set()
        return True

    def _get_me(self, _: Params) -> Json:
        rights = {"can_join_groups": True, "can_read_all_group_messages": False}
        more = {"has_main_web_app": self.has_main_web_app, "active_usernames": self.usernames}
        return self.me | rights | more

    def _set_settings(self, params: Params) -> bool:
        self.callback_query_mode = params.text("callback_query_mode") or self.callback_query_mode
        return True

    def _member(self, params: Params) -> Json:
        chat, user_id = self._posting.current_chat(params), params.number("user_id")
        if user_id == self.me["id"]:
            return bot_as_member(self.me, chat)
        if chat.hides_members:
            raise Refused("CHAT_ADMIN_REQUIRED")
        dm = self.chats.get(user_id or 0)
        if dm is None or dm.person is None:
            raise Refused("user not found")
        return person_as_member(dm.person, chat)

    def _admins(self, params: Params) -> list[Json]:
        chat = self._posting.current_chat(params)
        return [person_as_member(admin, chat) for admin in chat.admins if admin.id in chat.members]

    def download(self, token: str, path: str) -> bytes | None:
        return self._photo_of(path.removeprefix("photos/")) if token == self.token else None

    def _photo_of(self, person: str) -> bytes | None:
        """A photo's file has the id of its person."""
        dm = self.chats.get(int(person)) if person.isdecimal() else None
        return dm.person.photo if dm and dm.person else None

    def _photos(self, params: Params) -> Json:
        name = str(params.number("user_id"))
        size = {"file_id": name, "file_unique_id": name, "width": 160, "height": 160}
        photos = [[size]] if self._photo_of(name) else []
        return {"total_count": len(photos), "photos": photos}

    def _file(self, params: Params) -> Json:
        name = params.text("file_id")
        if not self._photo_of(name):
            raise Refused("invalid file_id")
        return {"file_id": name, "file_unique_id": name, "file_path": f"photos/{name}"}

    def _set_menu_button(self, params: Params) -> bool:
        self.menu_button = params.nested("menu_button")
        return True

    def _leave(self, params: Params) -> bool:
        chat = self._posting.current_chat(params)
        if chat.person:
            raise Refused("chat member status can't be changed in private chats")
        self.bot_leaves(chat)
        return True

    def _set_commands(self, params: Params) -> bool:
        commands = params.nested("commands", list)
        if len(commands) > 100:
            raise Refused("BOT_COMMANDS_TOO_MUCH")
        for command in commands:
            fields = Params(command if isinstance(command, dict) else {})
            if not re.fullmatch(r"[a-z0-9_]{1,32}", fields.text("command")):
                raise Refused("BOT_COMMAND_INVALID")
            if not 0 < units(fields.text("description")) <= 256:
                raise Refused("BOT_COMMAND_DESCRIPTION_INVALID")
        self.commands[params.nested("scope").get("type", "default"), params.text("language_code")] = commands
        return True

    def _describe(self, name: str, most: int, params: Params) -> bool:
        if units(params.text(name)) > most:
            raise Refused(f"BOT_{name.upper()}_INVALID")
        self.descriptions[name, params.text("language_code")] = params.text(name)
        return True
