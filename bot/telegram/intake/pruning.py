"""Keeps of an update only what the bot reads. aiogram can choke on the rest, or take seconds over it."""

import re
from typing import Any, NamedTuple

from aiogram.types import User

from bot.telegram import buttons

Json = dict[str, Any]

KINDS = ("message", "edited_message", "callback_query", "my_chat_member")

_WHERE = ("message_id", "date", "message_thread_id", "is_topic_message")
_SERVICE = ("migrate_to_chat_id", "migrate_from_chat_id", "forum_topic_reopened", "write_access_allowed")
# What people put straight after a command, as in `/stop!` or `/deal, поехали`.
_PUNCTUATED = re.compile(r"\A(/\w+(?:@\w+)?)(?:,|[.!?:;…)]+(?!\S))[,.!?\s]*")
# What a person can send, as against a service message.
_MEDIA = {"photo", "sticker", "voice", "video", "video_note", "animation", "audio", "document", "dice"}
_MEDIA |= {"contact", "location", "poll", "story", "rich_message"}
_CHAT = ("id", "type", "title")
_USER = ("id", "is_bot", "first_name", "last_name", "username", "language_code")


class PrunedUpdate(NamedTuple):
    update: Json
    lines: tuple[int | str, ...]  # It is handled after all earlier updates that share one of these.
    asker: Json | None = None  # For a tap or a typed message, who made it.
    chat: int = 0
    tap: str | None = None
    button_data: buttons.ButtonData | None = None  # The tap's data, read here once and for all.


def prune(update: Json, me: User) -> PrunedUpdate | None:
    """Nothing for an update that is none of our business. A misshapen one raises."""
    head = {"update_id": update["update_id"]}
    if query := update.get("callback_query"):
        return _tap(head, query)
    if change := update.get("my_chat_member"):
        return _membership(head, change)
    # An edit goes on as a message, which its `edit_date` gives away.
    message = update.get("message") or update.get("edited_message")
    return _message(head, message, me) if message else None


def _only(fields: Json, names: tuple[str, ...]) -> Json:
    # A name cut in the middle of an emoji has half a surrogate pair, which nothing downstream can encode.
    return {
        name: value.encode(errors="ignore").decode() if isinstance(value, str) else value
        for name in names
        if (value := fields.get(name)) is not None
    }


def _membership(head: Json, change: Json) -> PrunedUpdate:
    """Only whether we are in or out. aiogram insists on rights of an admin that an older server omits."""
    kept = {
        "date": change["date"],
        "chat": _only(change["chat"], _CHAT),
        "from": _only(change["from"], _USER),
    }
    for name in ("old_chat_member", "new_chat_member"):
        member = change[name]
        is_out = member["status"] in ("left", "kicked") or member.get("is_member") is False
        kept[name] = {"status": "left" if is_out else "member", "user": _only(member["user"], _USER)}
    return PrunedUpdate(head | {"my_chat_member": kept}, (change["chat"]["id"],))


def _tap(head: Json, query: Json) -> PrunedUpdate:
    kept: Json = _only(query, ("id", "chat_instance", "data")) | {"from": _only(query["from"], _USER)}
    button_data, chat = buttons.read(kept.get("data", "")), 0
    if message := query.get("message"):
        # A move needs nothing of its message, and decoding a hand's keyboard would cost more than the move.
        wanted = _WHERE if button_data.kind == buttons.GAME else (*_WHERE, "photo", "reply_markup")
        kept["message"] = _only(message, wanted) | {"chat": _only(message["chat"], _CHAT)}
        chat = message["chat"]["id"]
    lines = (button_data.first,) if button_data.kind == buttons.GAME else (query["from"]["id"], chat)
    return PrunedUpdate(head | {"callback_query": kept}, lines, kept["from"], chat, query["id"], button_data)


def _words_of(message: Json) -> str:
    """With a space where a command ends, which is where its entity does, as in `/stop🙂` or `/new-хвал`."""
    words = _only(message, ("text", "caption"))
    text = words.get("text") or words.get("caption", "")
    first = (message.get("entities") or message.get("caption_entities") or [{}])[0]
    if first.get("type") == "bot_command" and first["offset"] == 0 and not _PUNCTUATED.match(text):
        return f"{text[: first['length']]} {text[first['length'] :].lstrip()}".rstrip()
    return _PUNCTUATED.sub(r"\1 ", text)


def _by_main_name(said: str, me: User) -> str:
    """A bot may have several usernames. Past this point it has one."""
    for name in getattr(me, "active_usernames", None) or ():
        said = re.sub(rf"@{name}\b", f"@{me.username}", said, flags=re.IGNORECASE)
    return said


def _may_be_for_us(message: Json, said: str, me: User) -> bool:
    """An admin bot hears all of a group's talk."""
    if message["chat"]["id"] > 0:
        return bool(said or message.keys() & _MEDIA)
    is_addressed = said.startswith("/") or f"@{me.username}".lower() in said.lower()
    return is_addressed and "forward_origin" not in message


def _message(head: Json, message: Json, me: User) -> PrunedUpdate | None:
    chat = message["chat"]["id"]
    kept: Json = _only(message, (*_WHERE, *_SERVICE, "edit_date")) | {"chat": _only(message["chat"], _CHAT)}
    for name, fields in (("from", _USER), ("left_chat_member", _USER), ("sender_chat", _CHAT)):
        if name in message:
            kept[name] = _only(message[name], fields)
    if "new_chat_members" in message:
        kept["new_chat_members"] = [_only(user, _USER) for user in message["new_chat_members"]]
    if kept.keys() & {*_SERVICE, "left_chat_member", "new_chat_members"}:
        return PrunedUpdate(head | {"message": kept}, (chat, kept.get("migrate_to_chat_id", chat)))
    said = _by_main_name(_words_of(message), me)
    if not _may_be_for_us(message, said, me):
        return None
    # A command that was only forwarded is not one that was given.
    kept["text"] = said.lstrip("/") if "forward_origin" in message else said
    if replied := message.get("reply_to_message"):
        kept["reply_to_message"] = _only(replied, ("message_id", "date")) | {"chat": kept["chat"]}
        # Every message in a topic, or under a channel's post, counts as a reply to its opening.
        if "from" in replied and not replied.keys() & {"forum_topic_created", "is_automatic_forward"}:
            kept["reply_to_message"]["from"] = _only(replied["from"], _USER)
    asker = kept["from"] | {"id": (kept.get("sender_chat") or kept["from"])["id"]}
    return PrunedUpdate(head | {"message": kept}, (asker["id"], chat), asker, chat)
