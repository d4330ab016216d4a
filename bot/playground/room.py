"""What one language's visitors see: a group, its people, and each one's DM."""

import asyncio
from contextlib import suppress

from bot.base.tasks import now
from bot.playground.chats import Account, Chat, Message, photo_size
from bot.playground.markup import with_commands
from bot.playground.telegram import Telegram
from bot.playground.wire import Json
from bot.text.words import translate

STARTED_PEOPLE = 4
SHOWN_MESSAGES = 60
POLL_SECONDS = 25


class Room:
    """Opening one adds the bot to a new group, so its hello is the first thing there."""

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
            with suppress(TimeoutError):
                await asyncio.wait_for(self._news.wait(), POLL_SECONDS)
        members = translate(self._language, "playground-members", {"count": len(self.people) + 1})
        return {
            "version": self._version,
            "bot": self._telegram.username,
            "group": _chat_view(self.group) | {"members": members},
            "people": [_chat_view(each.dm) | {"started": each.started} for each in self.people.values()],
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
