"""The Bot API methods that send, edit and delete messages."""

from hashlib import blake2b
from html import escape
from typing import Any

from bot.base.tasks import now
from bot.playground.chats import Chat, Message
from bot.playground.flood import Bucket, draw_on
from bot.playground.keyboards import check_may_have, read_keyboard
from bot.playground.markup import Markup, parse_html, units
from bot.playground.wire import Json, Params, Refused, Upload
from bot.playground.world import World

MOST_TEXT = 4096
MOST_CAPTION = 1024
MOST_PHOTO_BYTES = 10 * 2**20
MOST_DOCUMENT_BYTES = 50 * 2**20
DELETE_SECONDS = 48 * 3600
KEPT_FILES = 500

_PHOTO_SIGNATURES = (b"\x89PNG", b"\xff\xd8\xff", b"RIFF")

Content = dict[str, Any]
"""Values for some of a Message's fields."""


class Posting:
    def __init__(self, world: World, flood_control: bool) -> None:
        self._world = world
        self._overall = Bucket(30, 30) if flood_control else None
        self._files: dict[str, Upload] = {}

    def send_message(self, params: Params) -> Json:
        return self._send(params, _text(params))

    def send_photo(self, params: Params) -> Json:
        return self._send(params, self._file("photo", params.values.get("photo"), params) | _caption(params))

    def send_document(self, params: Params) -> Json:
        document = self._file("document", params.values.get("document"), params)
        return self._send(params, document | _caption(params))

    def edit_text(self, params: Params) -> Json:
        message = self._editable(params)
        if message.file_id:
            raise Refused("there is no text in the message to edit")
        return self._edit(message, params, _text(params))

    def edit_caption(self, params: Params) -> Json:
        message = self._editable(params)
        if not message.file_id:
            raise Refused("there is no caption in the message to edit")
        return self._edit(message, params, _caption(params))

    def edit_media(self, params: Params) -> Json:
        media = Params(params.nested("media"))
        if media.text("type") not in ("photo", "document"):
            raise Refused("can't parse InputMedia: type is unsupported")
        file = self._file(media.text("type"), media.values.get("media"), params)
        return self._edit(self._editable(params), params, file | _caption(media))

    def edit_keyboard(self, params: Params) -> Json:
        return self._edit(self._editable(params), params, {})

    def delete(self, params: Params) -> bool:
        chat = self.chat(params)
        message = _message(chat, params, "delete")
        foreign = not message.from_bot and chat.person is None
        if foreign or chat.upgraded_to or now() - message.sent_at > DELETE_SECONDS:
            raise Refused("message can't be deleted")
        self._world.delete_message(message)
        return True

    def chat(self, params: Params) -> Chat:
        """The chat that a call names, provided that the bot can reach it."""
        chat = self._world.chats.get(params.number("chat_id") or 0)
        if chat is None or not (chat.person or chat.bot_status):
            raise Refused("chat not found")
        if not chat.has_bot:
            fate = "was kicked from" if chat.bot_status == "kicked" else "is not a member of"
            raise Refused(f"bot {fate} the {chat.type} chat", 403)
        if person := chat.person:
            if person.deactivated:
                raise Refused("user is deactivated", 403)
            if person.blocked:
                raise Refused("bot was blocked by the user", 403)
            if not person.started:
                raise Refused("bot can't initiate conversation with a user", 403)
        return chat

    def current_chat(self, params: Params) -> Chat:
        """As `chat`, but a group that has been upgraded points to its successor."""
        chat = self.chat(params)
        if chat.upgraded_to:
            raise Refused(
                "group chat was upgraded to a supergroup chat", migrate_to_chat_id=chat.upgraded_to.id
            )
        return chat

    def _send(self, params: Params, content: Content) -> Json:
        chat, topic = self.current_chat(params), params.number("message_thread_id")
        buttons = read_keyboard(params, self._world.takes_loopback_apps)
        check_may_have(buttons, chat.type)
        _check_reply(chat, params)
        self._admit(chat, topic, content)
        message = Message(
            chat.next_message_id(), chat, topic, buttons=buttons, date=self._world.date(), **content
        )
        message.silent = params.flag("disable_notification")
        chat.keep(message)
        return self._show(message)

    def _editable(self, params: Params) -> Message:
        message = _message(self.chat(params), params, "edit")
        if not message.from_bot or message.chat.upgraded_to:
            raise Refused("message can't be edited")
        return message

    def _edit(self, message: Message, params: Params, content: Content) -> Json:
        # An edit that names no keyboard removes the one that was there.
        content["buttons"] = buttons = read_keyboard(params, self._world.takes_loopback_apps)
        check_may_have(buttons, message.chat.type)
        self._admit(message.chat, message.topic, content)
        if all(getattr(message, name) == value for name, value in content.items() if name != "html"):
            raise Refused("message is not modified")
        vars(message).update(content)
        message.edits += 1
        message.edit_date = self._world.date()
        return self._show(message)

    def _admit(self, chat: Chat, topic: int | None, content: Content) -> None:
        if content.get("photo") and not chat.allows_photos:
            raise Refused("not enough rights to send photos to the chat")
        if not chat.allows_text:
            raise Refused("not enough rights to send text messages to the chat")
        if topic is not None and not chat.open_topics.get(topic):
            raise Refused("TOPIC_CLOSED" if topic in chat.open_topics else "message thread not found")
        if self._overall:
            draw_on(self._overall, *chat.allowances)

    def _show(self, message: Message) -> Json:
        shown = message.json(self._world.me)
        for watcher in self._world.watchers if message.exists else ():
            watcher(message)
        self._world.changed(message.chat)
        return shown

    def _file(self, kind: str, source: object, params: Params) -> Content:
        """A photo or document: uploaded, attached under another name, or known by a recent file id."""
        if isinstance(source, str):
            attached = source.removeprefix("attach://")
            source = self._files.get(source) if attached == source else params.values.get(attached)
        if not isinstance(source, Upload):
            raise Refused("wrong file identifier/HTTP URL specified")
        if not source.data:
            raise Refused("file must be non-empty")
        if len(source.data) > (MOST_PHOTO_BYTES if kind == "photo" else MOST_DOCUMENT_BYTES):
            raise Refused("file is too big")
        if kind == "photo" and not source.data.startswith(_PHOTO_SIGNATURES):
            raise Refused("IMAGE_PROCESS_FAILED")
        file_id = blake2b(source.data, digest_size=12).hexdigest()
        self._files[file_id] = source
        if len(self._files) > KEPT_FILES:
            del self._files[next(iter(self._files))]
        photo, document = (source.data, None) if kind == "photo" else (None, source)
        return {"file_id": file_id, "photo": photo, "document": document}


def _message(chat: Chat, params: Params, verb: str) -> Message:
    wanted = params.number("message_id") or 0
    message = chat.messages.get(wanted) or chat.cleared.get(wanted)
    if message is None:
        raise Refused(f"message to {verb} not found")
    return message


def _check_reply(chat: Chat, params: Params) -> None:
    reply = Params(params.nested("reply_parameters"))
    if reply.values and not reply.flag("allow_sending_without_reply"):
        _message(chat, reply, "be replied")


def _text(params: Params) -> Content:
    content = _words(params, "text", MOST_TEXT, "message is too long")
    if not content["markup"].text:
        raise Refused("message text is empty")
    return content


def _caption(params: Params) -> Content:
    return _words(params, "caption", MOST_CAPTION, "message caption is too long")


def _words(params: Params, name: str, most: int, too_long: str) -> Content:
    source, mode = params.text(name), params.text("parse_mode").upper()
    if mode not in ("", "HTML"):
        raise Refused("unsupported parse_mode")
    markup = parse_html(source) if mode else Markup(source.strip())
    if units(markup.text) > most:
        raise Refused(too_long)
    return {"html": source if mode else escape(source), "markup": markup}
