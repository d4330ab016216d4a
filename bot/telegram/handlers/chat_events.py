"""What happens to chats: the bot is added, muted, removed or blocked; people leave; a group is upgraded."""

from contextlib import suppress
from typing import Any

from aiogram import Router
from aiogram.types import ChatMemberUpdated, Message, TelegramObject

from bot.base.languages import language_for
from bot.base.place import Place
from bot.services.access import Members
from bot.services.groups import Groups
from bot.services.profiles import Profiles
from bot.sessions.registry import SessionRegistry
from bot.store.chats import Group
from bot.store.database import StorageError
from bot.store.people import People
from bot.telegram.delivery.painter import Painter
from bot.telegram.handlers.greeter import Greeter
from bot.telegram.handlers.middlewares import Handler
from bot.telegram.handlers.request import place_of
from bot.telegram.window.chat_window import chat_window
from bot.telegram.window.tournament_boards import TournamentBoards

_GONE = ("left", "kicked")


def router() -> Router:
    routes = Router(name="chat events")
    routes.message.middleware(_despite_a_full_disk)
    routes.message.register(group_upgraded, _is_upgrade)
    routes.message.register(person_left, _is_departure)
    routes.message.register(redraw_chat, _is_topic_reopened)
    routes.message.register(greet, _is_our_arrival)
    routes.message.register(people_joined)
    routes.my_chat_member.middleware(_despite_a_full_disk)
    routes.my_chat_member.register(blocked, _is_in_private, _is_our_removal)
    routes.my_chat_member.register(unblocked, _is_in_private)
    routes.my_chat_member.register(removed, _is_in_group, _is_our_removal)
    routes.my_chat_member.register(added_or_changed, _is_in_group)
    return routes


async def _despite_a_full_disk(handler: Handler, event: TelegramObject, data: dict[str, Any]) -> None:
    """What cannot be noted is let go: a message that fails, or the clock, tells it again."""
    with suppress(StorageError):
        await handler(event, data)


async def _is_upgrade(message: Message) -> bool:
    return bool(message.migrate_to_chat_id or message.migrate_from_chat_id)


async def _is_departure(message: Message) -> bool | dict[str, object]:
    return message.left_chat_member is not None and {"person": message.left_chat_member.id}


async def _is_topic_reopened(message: Message) -> bool:
    return message.forum_topic_reopened is not None


async def _is_our_arrival(message: Message, username: str) -> bool:
    return any(user.username == username for user in message.new_chat_members or ())


async def _is_in_private(change: ChatMemberUpdated) -> bool:
    return change.chat.type == "private"


async def _is_in_group(change: ChatMemberUpdated) -> bool:
    return change.chat.type in ("group", "supergroup")


async def _is_our_removal(change: ChatMemberUpdated) -> bool:
    return change.new_chat_member.status in _GONE


async def group_upgraded(message: Message, groups: Groups) -> None:
    here = message.chat.id
    await groups.migrate(message.migrate_from_chat_id or here, message.migrate_to_chat_id or here)


async def person_left(message: Message, person: int, groups: Groups) -> None:
    await groups.see_out(message.chat.id, person)


async def people_joined(message: Message, members: Members) -> None:
    for user in message.new_chat_members or ():
        members.notice_presence(message.chat.id, user.id)


async def redraw_chat(
    event: Message | ChatMemberUpdated, sessions: SessionRegistry, painter: Painter, boards: TournamentBoards
) -> None:
    """What could not be shown there may be possible now."""
    painter.allow_pictures(event.chat.id)
    boards.redraw_in(event.chat.id)
    for session in sessions.of(event.chat.id):
        chat_window(session).redraw()


async def greet(message: Message, greeter: Greeter) -> None:
    await greeter.greet(place_of(message), *_group_and_adder(message))


async def added_or_changed(
    change: ChatMemberUpdated,
    sessions: SessionRegistry,
    painter: Painter,
    boards: TournamentBoards,
    greeter: Greeter,
) -> None:
    await redraw_chat(change, sessions, painter, boards)
    if change.old_chat_member.status not in _GONE:
        return
    if change.chat.type == "supergroup":
        greeter.greet_unless_upgraded(Place(change.chat.id), *_group_and_adder(change))
    else:
        await greeter.greet(Place(change.chat.id), *_group_and_adder(change))


def _group_and_adder(event: Message | ChatMemberUpdated) -> tuple[Group, int]:
    adder = event.from_user
    language = language_for(adder.language_code if adder else None)
    return Group(event.chat.id, event.chat.title or "", language), adder.id if adder else 0


async def removed(change: ChatMemberUpdated, sessions: SessionRegistry, greeter: Greeter) -> None:
    """A match goes on by DM. A lobby that nobody can see cannot."""
    await sessions.change_all(
        change.chat.id, lambda table: table.ended("shut-out") if table.in_lobby else table
    )
    await greeter.notice_removal(change.chat.id)


async def blocked(change: ChatMemberUpdated, profiles: Profiles) -> None:
    await profiles.notice_block(change.chat.id)


async def unblocked(
    change: ChatMemberUpdated,
    sessions: SessionRegistry,
    painter: Painter,
    boards: TournamentBoards,
    people: People,
) -> None:
    await redraw_chat(change, sessions, painter, boards)
    await people.change(change.chat.id, reachable=True)
