"""Telegram as people meet it: what they can do, and what the bot is told of it."""

from collections import OrderedDict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from html import escape
from itertools import count
from time import time

from bot.playground.chats import Account, Chat, Message, Tap, bot_as_member
from bot.playground.markup import with_commands
from bot.playground.updates import Updates
from bot.playground.wire import Json

_ANONYMOUS_ADMIN = {"id": 1087968824, "is_bot": True, "first_name": "Group", "username": "GroupAnonymousBot"}
_CHANNEL = {"id": 136817688, "is_bot": True, "first_name": "Channel", "username": "Channel_Bot"}
# Ids are as wide as the real ones, which do not fit in 32 bits.
_PEOPLE, _GROUPS, _SUPERGROUPS = 5_000_000_000, -4_000_000_000, -1_002_000_000_000


class World:
    def __init__(self, bot_id: int, username: str) -> None:
        self.username = username
        self.usernames = [username]
        """A bot may have several, and answers to each."""
        self.callback_query_mode = "default"
        """With "inline" no tap names its message, and with "auto" none on a message that is gone."""
        self.takes_loopback_apps = True
        """Telegram itself opens a Mini App only over https, which the playground's has not got."""
        self.me: Json = {"id": bot_id, "is_bot": True, "first_name": "Kartishki", "username": username}
        self.chats: dict[int, Chat] = {}
        self.updates = Updates()
        self.unanswered: OrderedDict[str, Tap] = OrderedDict()
        self.watchers: list[Callable[[Message], object]] = []
        """Called with each message that the bot sends or edits."""
        self.chat_watchers: list[Callable[[Chat], object]] = []
        """Called with a chat whenever anyone posts, edits or deletes in it."""
        self.calendar: Callable[[], float] = time
        """Telegram's own Unix time, which the bot's machine need not share."""
        self._ids = count(1)

    def date(self) -> int:
        return int(self.calendar())

    def add_person(
        self, first_name: str, last_name: str | None = None, language: str | None = "ru"
    ) -> Account:
        person = Account(_PEOPLE + next(self._ids), first_name, last_name, language)
        self.chats[person.id] = person.dm
        return person

    def add_group(
        self,
        title: str,
        members: Iterable[Account],
        admins: Iterable[Account] = (),
        forum: bool = False,
        supergroup: bool = False,
    ) -> Chat:
        kind, first_id = ("supergroup", _SUPERGROUPS) if supergroup or forum else ("group", _GROUPS)
        group = Chat(first_id - next(self._ids), kind, title, admins=list(admins), forum=forum)
        group.members = {person.id: person for person in (*members, *group.admins)}
        self.chats[group.id] = group
        return group

    def add_channel(self, title: str) -> Chat:
        """A channel to speak as, through `say(..., sender_chat=channel)`."""
        return Chat(_SUPERGROUPS - next(self._ids), "channel", title)

    def forget(self, *chats: Chat) -> None:
        """Frees chats that a long run has done with."""
        for chat in chats:
            del self.chats[chat.id]

    def say(
        self,
        person: Account,
        chat: Chat,
        text: str,
        topic: int | None = None,
        sender_chat: Chat | None = None,
        reply_to: Message | None = None,
    ) -> Message:
        """Posts a message. A topic exists from its first use; in a plain group it is only a reply thread."""
        if chat.person:
            self.unblock(person)
            person.started = True
        message = Message(chat.next_message_id(), chat, None, person, escape(text), with_commands(text))
        message.date = self.date()
        if (chat.forum or chat.person) and topic is not None:
            message.topic = topic
            chat.open_topics.setdefault(topic, True)
        chat.keep(message)
        self.changed(chat)
        if chat.person or (chat.has_bot and self._is_for_bot(message)):
            fields = message.json(self.me) | ({} if topic is None else {"message_thread_id": topic})
            if reply_to:
                fields["reply_to_message"] = reply_to.json(self.me)
            if sender_chat:
                placeholder = _ANONYMOUS_ADMIN if sender_chat is chat else _CHANNEL
                fields |= {"sender_chat": sender_chat.json(), "from": placeholder}
            self.updates.push("message", fields)
        return message

    def edit(self, message: Message, text: str) -> None:
        """Its author rewrites a message."""
        message.html, message.markup = escape(text), with_commands(text)
        message.edit_date = self.date()
        self.changed(message.chat)
        if message.chat.person or (message.chat.has_bot and self._is_for_bot(message)):
            self.updates.push("edited_message", message.json(self.me))

    def tap(self, person: Account, message: Message, data: str) -> Tap:
        """Taps with any data, as a modified client can: it need not be on any button."""
        while self.unanswered and next(iter(self.unanswered.values())).expired:
            self.unanswered.popitem(last=False)
        tap = Tap(str(next(self._ids)), person, data)
        self.unanswered[tap.id] = tap
        query = {"id": tap.id, "from": person.json(), "chat_instance": str(message.chat.id), "data": data}
        self.updates.push("callback_query", query | self._tapped(message))
        return tap

    def _tapped(self, message: Message) -> Json:
        mode = self.callback_query_mode
        if mode == "inline" or (mode == "auto" and not message.exists):
            return {"inline_message_id": f"{hash((message.chat.id, message.id)):x}"}
        inaccessible = {"message_id": message.id, "chat": message.chat.json(), "date": 0}
        return {"message": message.json(self.me) if message.exists else inaccessible}

    def delete_message(self, message: Message) -> None:
        message.chat.messages.pop(message.id, None)
        message.chat.cleared.pop(message.id, None)
        self.changed(message.chat)

    def clear_chat(self, person: Account) -> None:
        """On the person's side only. No update tells the bot, and its edits go on succeeding."""
        person.dm.cleared |= person.dm.messages
        person.dm.messages.clear()
        self.changed(person.dm)

    def add_bot(self, group: Chat, by: Account) -> None:
        with self._membership_change(group, by):
            group.bot_status, group.allows_text, group.allows_photos = "member", True, True
        self._announce(group, by, new_chat_members=[self.me])

    def remove_bot(self, group: Chat, by: Account | None = None) -> None:
        with self._membership_change(group, by):
            group.bot_status = "kicked"

    def bot_leaves(self, group: Chat) -> None:
        with self._membership_change(group, None):
            group.bot_status = "left"

    def restrict(self, group: Chat, *, text: bool = True, photos: bool = True) -> None:
        """Sets what the bot may send: `text=False` forbids everything, and the defaults lift it all."""
        with self._membership_change(group, None):
            group.allows_text, group.allows_photos = text, text and photos
            if group.has_bot:
                group.bot_status = "member" if group.allows_photos else "restricted"

    def block(self, person: Account) -> None:
        with self._membership_change(person.dm, person):
            person.blocked = True

    def unblock(self, person: Account) -> None:
        with self._membership_change(person.dm, person):
            person.blocked = False

    def allow_writing(self, person: Account) -> None:
        """They say yes when a Mini App asks."""
        person.started = True
        fields = {"message_id": person.dm.next_message_id(), "write_access_allowed": {"from_request": True}}
        self.updates.push("message", self._event(person.dm, person) | fields)

    def deactivate(self, person: Account) -> None:
        """Deletes the account. No update tells the bot."""
        person.deactivated = True

    def join_group(self, person: Account, group: Chat) -> None:
        group.members[person.id] = person
        self._announce(group, person, new_chat_members=[person.json()])

    def leave_group(self, person: Account, group: Chat) -> None:
        group.members.pop(person.id, None)
        self._announce(group, person, left_chat_member=person.json())

    def upgrade(self, group: Chat, announce: bool = True, signals: Iterable[str] = ("to", "from")) -> Chat:
        """Returns the supergroup that replaces a group. Unannounced, only a failed call tells the bot.

        `signals` are what it is told, in order: `to` in the old chat, and `from` and `added` in the new.
        """
        admins = [admin for admin in group.admins if admin.id in group.members]
        successor = self.add_group(group.title, group.members.values(), admins, supergroup=True)
        successor.bot_status = group.bot_status
        successor.allows_text, successor.allows_photos = group.allows_text, group.allows_photos
        group.upgraded_to = successor
        for signal in signals if announce else ():
            if signal == "to":
                self._announce(group, None, migrate_to_chat_id=successor.id)
            elif signal == "from":
                self._announce(successor, None, migrate_from_chat_id=group.id)
            else:
                successor.bot_status = None
                with self._membership_change(successor, None):
                    successor.bot_status = group.bot_status
        return successor

    def close_topic(self, group: Chat, topic: int) -> None:
        group.open_topics[topic] = False
        self._announce(group, None, message_thread_id=topic, is_topic_message=True, forum_topic_closed={})

    def reopen_topic(self, group: Chat, topic: int) -> None:
        group.open_topics[topic] = True
        self._announce(group, None, message_thread_id=topic, is_topic_message=True, forum_topic_reopened={})

    def delete_topic(self, group: Chat, topic: int) -> None:
        del group.open_topics[topic]
        for message in [message for message in group.messages.values() if message.topic == topic]:
            self.delete_message(message)

    def repeat_update(self, count: int = 1) -> None:
        """Delivers the latest updates once more, with the same ids."""
        self.updates.repeat(count)

    def push_raw(self, update: Json) -> None:
        """Delivers anything at all, under the next update id."""
        self.updates.push_raw(update)

    def changed(self, chat: Chat) -> None:
        for watcher in self.chat_watchers:
            watcher(chat)

    def _is_for_bot(self, message: Message) -> bool:
        """Privacy mode: only a mention, or a message that opens with a command that is not another bot's."""
        ours = [name.lower() for name in self.usernames]
        if any(f"@{name}" in message.text.lower().split() for name in ours):
            return True
        entities = message.markup.entities
        if not entities or entities[0].offset:
            return False
        addressee = message.text[: entities[0].length].partition("@")[2]
        return addressee.lower() in ("", *ours)

    def _announce(self, group: Chat, by: Account | None, **event: object) -> None:
        """Tells the bot of a service message. These take an id but are not kept in `messages`."""
        if group.has_bot:
            fields = self._event(group, by) | {"message_id": group.next_message_id(), **event}
            self.updates.push("message", fields)

    @contextmanager
    def _membership_change(self, chat: Chat, by: Account | None) -> Iterator[None]:
        old = bot_as_member(self.me, chat)
        yield
        if (new := bot_as_member(self.me, chat)) != old:
            change = {"old_chat_member": old, "new_chat_member": new}
            self.updates.push("my_chat_member", self._event(chat, by) | change)

    def _event(self, chat: Chat, by: Account | None) -> Json:
        """Who did something, where and when. With nobody named, it was an admin."""
        doer = by or next(iter(chat.admins or chat.members.values()), None)
        return {"chat": chat.json(), "from": doer.json() if doer else _ANONYMOUS_ADMIN, "date": self.date()}
