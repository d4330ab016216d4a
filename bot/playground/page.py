"""The chat page, what its visitors see, and the small API through which it acts as people."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from importlib.resources import files

from aiohttp import web

from bot.base.languages import language_for
from bot.base.tasks import now, within
from bot.playground.chats import ANSWER_SECONDS, Account, Chat, Message, photo_size
from bot.playground.markup import with_commands
from bot.playground.mini_apps import launch_address, launch_data
from bot.playground.posting import MOST_TEXT
from bot.playground.telegram import Telegram
from bot.playground.wire import Json
from bot.text.words import translate, words_under

MOST_NAME = 64
MOST_PEOPLE = 30

_TYPES = {"html": "text/html", "css": "text/css", "js": "text/javascript", "svg": "image/svg+xml"}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-src http://127.0.0.1:*; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}
STARTED_PEOPLE = 4
SHOWN_MESSAGES = 60
POLL_SECONDS = 25


class Room:
    """What one language's visitors see: a group, its people, and each one's DM.

    Opening one adds the bot to a new group, so its hello is the first thing there.
    """

    def __init__(self, telegram: Telegram, language: str) -> None:
        self._telegram = telegram
        self._language = language
        self._version = 0
        self._news = asyncio.Event()
        names = translate(language, "playground-people", {}).split(", ")
        people = [telegram.add_person(name, language=language) for name in names]
        for person in people[:STARTED_PEOPLE]:
            telegram.say(person, person.dm, "/start")
        # Only a supergroup's messages can be linked to.
        title = translate(language, "playground-group", {})
        self.group = telegram.add_group(title, people, admins=people[:1], supergroup=True)
        telegram.chat_watchers.append(self._notice)
        telegram.add_bot(self.group, people[0])

    @property
    def people(self) -> dict[int, Account]:
        return self.group.members

    @property
    def chats(self) -> dict[int, Chat]:
        return {self.group.id: self.group} | {person.id: person.dm for person in self.people.values()}

    def invite(self, name: str) -> Account:
        person = self._telegram.add_person(name, language=self._language)
        self._telegram.join_group(person, self.group)
        self._notice(self.group)
        return person

    async def view_after(self, version: int) -> Json:
        """Everything that the page draws, as soon as it differs from `version`."""
        if version == self._version:
            self._news.clear()
            await within(POLL_SECONDS, self._news)
        members = translate(self._language, "playground-members", {"count": len(self.people) + 1})
        return {
            "version": self._version,
            "bot": self._telegram.username,
            "group": _chat_view(self.group) | {"members": members},
            "people": [_chat_view(each.dm) | {"started": each.started} for each in self.people.values()],
            "menuButton": self._telegram.menu_button,
            "commands": {"group": self._menu("all_group_chats"), "dm": self._menu("all_private_chats")},
        }

    def _notice(self, chat: Chat) -> None:
        if chat is self.group or chat.id in self.people:
            self._version += 1
            self._news.set()

    def _menu(self, scope: str) -> list[Json]:
        menus = self._telegram.commands
        fallbacks = ((each, language) for each in (scope, "default") for language in (self._language, ""))
        return next((menus[key] for key in fallbacks if key in menus), [])


class Page:
    def __init__(self, telegram: Telegram) -> None:
        self._telegram = telegram
        self._rooms: dict[str, Room] = {}

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/", _static),
            web.get(r"/static/{name:[a-z]+\.(?:css|js|svg)}", _static),
            web.get("/api/words", _words),
            web.get("/api/room", _checked(self._view)),
            web.get("/api/file", self._file),
            web.post("/api/say", _checked(self._say)),
            web.post("/api/tap", _checked(self._tap)),
            web.post("/api/launch", _checked(self._launch)),
            web.post("/api/allow", _checked(self._allow)),
            web.post("/api/invite", _checked(self._invite)),
        ]

    def _room(self, request: web.Request) -> Room:
        language = _language(request)
        if language not in self._rooms:
            self._rooms[language] = Room(self._telegram, language)
        return self._rooms[language]

    async def _view(self, request: web.Request) -> object:
        return await self._room(request).view_after(int(request.query.get("after", -1)))

    async def _say(self, request: web.Request) -> object:
        room, asked = self._room(request), await request.json()
        person = room.people[asked["person"]]
        chat = {room.group.id: room.group, person.id: person.dm}[asked["chat"]]
        return {"id": self._telegram.say(person, chat, _typed(asked["text"], MOST_TEXT)).id}

    async def _tap(self, request: web.Request) -> object:
        room, asked = self._room(request), await request.json()
        message = room.chats[asked["chat"]].messages[asked["message"]]
        tap = self._telegram.tap(room.people[asked["person"]], message, str(asked["data"]))
        await within(ANSWER_SECONDS, tap.settled)
        return {"answered": tap.answered, "text": tap.text, "alert": tap.alert, "url": tap.url}

    async def _launch(self, request: web.Request) -> object:
        room, asked = self._room(request), await request.json()
        data = launch_data(self._telegram.token, room.people[asked["person"]], time.time())
        return {"address": launch_address(str(asked["url"]), data, is_dark=bool(asked.get("dark")))}

    async def _allow(self, request: web.Request) -> object:
        person = self._room(request).people[(await request.json())["person"]]
        self._telegram.allow_writing(person)
        self._telegram.changed(person.dm)
        return {}

    async def _invite(self, request: web.Request) -> object:
        room, asked = self._room(request), await request.json()
        if len(room.people) >= MOST_PEOPLE:
            raise ValueError("the group is full")
        return {"id": room.invite(_typed(asked["name"], MOST_NAME)).id}

    async def _file(self, request: web.Request) -> web.Response:
        wanted = request.query.get("id")
        for chat in self._room(request).chats.values():
            for message in chat.messages.values():
                if message.file_id == wanted and message.photo:
                    return web.Response(body=message.photo, content_type="image/png", headers=_HEADERS)
                if message.file_id == wanted and message.document:
                    return web.Response(body=message.document.data, headers=_HEADERS)
        raise web.HTTPNotFound


def _checked(answer: Callable[[web.Request], Awaitable[object]]) -> Callable[..., Awaitable[web.Response]]:
    """Answers in JSON, or with a 400 if the request is malformed or names something that is not there."""

    async def handler(request: web.Request) -> web.Response:
        try:
            return web.json_response(await answer(request))
        except (KeyError, TypeError, ValueError) as error:
            raise web.HTTPBadRequest(text=repr(error)) from error

    return handler


def _typed(text: object, most: int) -> str:
    if not isinstance(text, str) or not 0 < len(text.strip()) <= most:
        raise ValueError(f"expected from 1 to {most} characters")
    # Half of a surrogate pair is valid in JSON, but Telegram never sends one.
    return text.strip().encode(errors="replace").decode()


def _language(request: web.Request) -> str:
    return language_for(request.query.get("lang"))


async def _words(request: web.Request) -> web.Response:
    language = _language(request)
    return web.json_response({"language": language, "words": words_under("playground-page-", language)})


async def _static(request: web.Request) -> web.Response:
    name = request.match_info.get("name", "index.html")
    file = files("bot.playground") / "static" / name
    if not file.is_file():
        raise web.HTTPNotFound
    kind = _TYPES[name.rpartition(".")[2]]
    return web.Response(body=file.read_bytes(), content_type=kind, charset="utf-8", headers=_HEADERS)


def _chat_view(chat: Chat) -> Json:
    recent = list(chat.messages.values())[-SHOWN_MESSAGES:]
    return {"id": chat.id, "name": chat.title, "messages": [_message_view(message) for message in recent]}


def _message_view(message: Message) -> Json:
    # Telegram's apps make any /command tappable, whoever wrote it.
    commands = with_commands(message.text).entities if message.from_bot else ()
    return {
        "id": message.id,
        "author": message.author and message.author.id,
        "age": now() - message.sent_at,
        "edits": message.edits,
        "text": message.text,
        "entities": [entity.json() for entity in (*message.markup.entities, *commands)],
        "buttons": [[button._asdict() for button in row] for row in message.buttons],
        "file": message.file_id,
        "photo": message.photo and photo_size(message.photo),
        "document": message.document and message.document.filename,
    }
