"""/settings: a group's language and pictures, or in a DM one's own language and hand."""

from contextlib import suppress
from dataclasses import replace

from aiogram import Router
from aiogram.types import TelegramObject

from bot.chat.buttons import SETTINGS, Pressed
from bot.chat.settings import AUTOMATIC, SWITCHES, group_settings, own_settings
from bot.handlers.commands import Command
from bot.handlers.filters import OnButton, register_command
from bot.handlers.members import Members
from bot.handlers.request import Request
from bot.languages import LANGUAGES
from bot.sessions.registry import SessionRegistry
from bot.store.chats import Chats, Group
from bot.store.people import People, Person
from games.engine.screen import Screen
from games.engine.voice import Refusal


def router() -> Router:
    routes = Router(name="preferences")
    register_command(routes, Command.SETTINGS, settings)
    routes.callback_query.register(change, OnButton(SETTINGS))
    return routes


async def settings(_: TelegramObject, request: Request, members: Members) -> None:
    await _check_admin(request, members)
    request.show(_screen(request))


async def change(
    _: TelegramObject,
    request: Request,
    pressed: Pressed,
    members: Members,
    people: People,
    chats: Chats,
    sessions: SessionRegistry,
) -> None:
    await _check_admin(request, members)
    if request.place.private:
        await _change_own(request, pressed.first, pressed.second, people, sessions)
    else:
        request.group = _changed(request.group, pressed.first, pressed.second)
        await _save_group(request.group, chats, sessions)
    request.show(_screen(request))
    request.confirm("settings-saved")


async def _check_admin(request: Request, members: Members) -> None:
    if not await members.is_admin(request, request.place.chat):
        raise Refusal("admins-only")


async def _change_own(
    request: Request, name: str, value: str, people: People, sessions: SessionRegistry
) -> None:
    changed = _changed_person(request.person, name, value)
    person, language, preferences = changed.id, changed.language, changed.preferences
    await people.change(person, language=language, preferences=preferences)
    request.person = changed
    for session in sessions.of(person):
        with suppress(Refusal):
            await session.change(
                lambda table: table.with_person(person, language=language, preferences=preferences)
            )


def _changed_person(person: Person, name: str, value: str) -> Person:
    if name == "language" and value in (*LANGUAGES, AUTOMATIC):
        return replace(person, language=None if value == AUTOMATIC else value)
    if name in ("pictures", *SWITCHES) and value in ("on", "off"):
        return replace(person, preferences=replace(person.preferences, **{name: value == "on"}))
    raise Refusal("stale-tap")


def _changed(group: Group, name: str, value: str) -> Group:
    if name == "language" and value in LANGUAGES:
        return replace(group, language=value)
    if name == "pictures":
        return replace(group, pictures=value == "on")
    raise Refusal("stale-tap")


async def _save_group(group: Group, chats: Chats, sessions: SessionRegistry) -> None:
    await chats.save(group)
    for session in sessions.of(group.id):
        with suppress(Refusal):
            await session.change(
                lambda table: replace(table, language=group.language, pictures=group.pictures)
            )


def _screen(request: Request) -> Screen:
    if request.place.private:
        return own_settings(request.person, request.say_here)
    return group_settings(request.group, request.say_here)
