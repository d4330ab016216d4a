"""People, chats, messages and taps, and how the Bot API spells them."""

from __future__ import annotations

import asyncio
from dataclasses import dataclass, field

from bot.base.tasks import now
from bot.playground.flood import Allowance, Bucket, SlidingWindow
from bot.playground.keyboards import Keyboard
from bot.playground.markup import Markup
from bot.playground.wire import Json, Upload

KEPT_MESSAGES = 1000
ANSWER_SECONDS = 10
_ADMIN_RIGHTS = (
    "be_edited manage_chat delete_messages manage_video_chats restrict_members promote_members "
    "change_info invite_users post_stories edit_stories delete_stories send_welcome_messages"
)
_MEMBER_RIGHTS = (
    "send_audios send_documents send_videos send_video_notes send_voice_notes send_polls "
    "send_other_messages add_web_page_previews react_to_messages edit_tag change_info invite_users "
    "pin_messages manage_topics"
)


@dataclass(eq=False)
class Account:
    id: int
    first_name: str
    last_name: str | None = None
    language: str | None = None
    started: bool = False
    blocked: bool = False
    deactivated: bool = False
    photo: bytes | None = None
    dm: Chat = field(init=False, repr=False)

    def __post_init__(self) -> None:
        self.dm = Chat(self.id, "private", self.name, person=self)

    @property
    def name(self) -> str:
        return f"{self.first_name} {self.last_name}" if self.last_name else self.first_name

    def json(self) -> Json:
        optional = {"last_name": self.last_name, "language_code": self.language}
        known = {name: value for name, value in optional.items() if value}
        return {"id": self.id, "is_bot": False, "first_name": self.first_name, **known}


@dataclass(eq=False, repr=False)
class Chat:
    id: int
    type: str
    title: str
    person: Account | None = None
    members: dict[int, Account] = field(default_factory=dict)
    admins: list[Account] = field(default_factory=list)
    forum: bool = False
    open_topics: dict[int, bool] = field(default_factory=dict)
    bot_status: str | None = None
    allows_text: bool = True
    allows_photos: bool = True
    upgraded_to: Chat | None = None
    messages: dict[int, Message] = field(default_factory=dict)
    last_message_id: int = 0
    allowances: list[Allowance] = field(default_factory=lambda: [Bucket(3, 1)])
    cleared: dict[int, Message] = field(default_factory=dict)
    """Messages that are gone for the chat's person, and still there for the bot."""
    hides_members: bool = False
    """Then a bot that is no admin may ask only for the admins."""

    def __post_init__(self) -> None:
        self.allowances.append(SlidingWindow(100, 300) if self.person else SlidingWindow(20, 60))

    def __repr__(self) -> str:
        return f"Chat({self.id}, {self.title!r})"

    @property
    def has_bot(self) -> bool:
        return self.person is not None or self.bot_status in ("member", "restricted")

    def next_message_id(self) -> int:
        self.last_message_id += 1
        return self.last_message_id

    def keep(self, message: Message) -> None:
        """Adds a message. To bound memory, a long chat loses its oldest, as if it had been deleted."""
        self.messages[message.id] = message
        if len(self.messages) > KEPT_MESSAGES:
            del self.messages[next(iter(self.messages))]

    def json(self) -> Json:
        if self.person:
            return {"id": self.id, "type": self.type, "first_name": self.person.first_name}
        return {"id": self.id, "type": self.type, "title": self.title} | (
            {"is_forum": True} if self.forum else {}
        )


@dataclass(eq=False)
class Message:
    id: int
    chat: Chat
    topic: int | None = None
    author: Account | None = None
    html: str = ""
    markup: Markup = field(default=Markup(""), repr=False)
    buttons: Keyboard = field(default_factory=list)
    photo: bytes | None = field(default=None, repr=False)
    document: Upload | None = field(default=None, repr=False)
    file_id: str | None = None
    edits: int = 0
    sent_at: float = field(default_factory=now)
    silent: bool = False
    date: int = 1  # Telegram keeps 0 for a message that cannot be reached.
    edit_date: int | None = None

    @property
    def from_bot(self) -> bool:
        return self.author is None

    @property
    def text(self) -> str:
        return self.markup.text

    @property
    def exists(self) -> bool:
        return self.id in self.chat.messages

    def json(self, bot: Json) -> Json:
        fields: Json = {
            "message_id": self.id,
            "date": self.date,
            "chat": self.chat.json(),
            "from": self.author.json() if self.author else bot,
            **self._file_json(),
        }
        text, entities = ("caption", "caption_entities") if self.file_id else ("text", "entities")
        if self.text:
            fields[text] = self.text
        if self.markup.entities:
            fields[entities] = [entity.json() for entity in self.markup.entities]
        if self.edit_date:
            fields["edit_date"] = self.edit_date
        if self.topic is not None:
            fields |= {"message_thread_id": self.topic, "is_topic_message": True}
        if self.buttons:
            fields["reply_markup"] = {"inline_keyboard": [[b.json() for b in row] for row in self.buttons]}
        return fields

    def _file_json(self) -> Json:
        file = {"file_id": self.file_id, "file_unique_id": self.file_id}
        if self.photo:
            width, height = photo_size(self.photo)
            return {"photo": [file | {"width": width, "height": height}]}
        return {"document": file | {"file_name": self.document.filename}} if self.document else {}


def photo_size(photo: bytes) -> tuple[int, int]:
    """The width and height from a PNG's header; zeros for any other format."""
    if not photo.startswith(b"\x89PNG"):
        return 0, 0
    return int.from_bytes(photo[16:20]), int.from_bytes(photo[20:24])


@dataclass(eq=False)
class Tap:
    id: str
    person: Account
    data: str
    text: str | None = None
    alert: bool = False
    url: str | None = None
    made_at: float = field(default_factory=now)
    settled: asyncio.Event = field(default_factory=asyncio.Event, repr=False)

    @property
    def answered(self) -> bool:
        return self.settled.is_set()

    @property
    def expired(self) -> bool:
        return now() - self.made_at > ANSWER_SECONDS


def person_as_member(person: Account, chat: Chat) -> Json:
    user = {"user": person.json()}
    if person.id not in chat.members and person is not chat.person:
        return user | {"status": "left"}
    if person not in chat.admins:
        return user | {"status": "member"}
    if person is chat.admins[0]:
        return user | {"status": "creator", "is_anonymous": False}
    return user | {"status": "administrator", "is_anonymous": False} | _granted(_ADMIN_RIGHTS)


def bot_as_member(bot: Json, chat: Chat) -> Json:
    status = chat.bot_status or "left"
    if chat.person:
        status = "kicked" if chat.person.blocked else "member"
    member: Json = {"user": bot, "status": status}
    if status in ("kicked", "restricted"):
        member["until_date"] = 0
    if status == "restricted":
        member |= _granted(_MEMBER_RIGHTS)
        member |= {
            "is_member": True,
            "can_send_messages": chat.allows_text,
            "can_send_photos": chat.allows_photos,
        }
    return member


def _granted(rights: str) -> Json:
    return {f"can_{right}": True for right in rights.split()}
