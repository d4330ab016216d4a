"""/settings: a group's language, pictures and time zone, or in a DM one's own, with hand and quiet hours."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from aiogram import Router
from aiogram.types import CallbackQuery, TelegramObject

from bot.base.languages import LANGUAGES
from bot.base.zones import local, next_at
from bot.sessions.registry import SessionRegistry
from bot.store.chats import Chats, Group
from bot.store.people import People, Person
from bot.tables.table import Table
from bot.telegram.buttons import SETTINGS, ButtonData
from bot.telegram.handlers.commands import Command
from bot.telegram.handlers.filters import OnButton, register_command
from bot.telegram.handlers.members import Members
from bot.telegram.handlers.request import Request
from bot.telegram.parsing.times import typed_zone
from bot.telegram.screens import settings as screens
from bot.telegram.screens.settings import AUTOMATIC, PAGE, QUIET_HOURS, QUIET_PAGE, SWITCHES, ZONE_PAGE
from games.engine.screen import Screen
from games.engine.voice import Refusal


def router() -> Router:
    routes = Router(name="preferences")
    register_command(routes, Command.SETTINGS, settings)
    routes.callback_query.register(call_me, OnButton(SETTINGS), _is_call_me_in_group)
    routes.callback_query.register(change, OnButton(SETTINGS))
    return routes


async def settings(
    _: TelegramObject,
    request: Request,
    members: Members,
    people: People,
    chats: Chats,
    sessions: SessionRegistry,
    wall_clock: Callable[[], float],
    argument: str = "",
) -> None:
    """What follows the command is a time zone."""
    await _check_admin(request, members)
    if argument:
        await _save(request, "zone", argument, people, chats, sessions, wall_clock())
    request.show(_main_page(request))


async def change(
    _: TelegramObject,
    request: Request,
    button_data: ButtonData,
    members: Members,
    people: People,
    chats: Chats,
    sessions: SessionRegistry,
    wall_clock: Callable[[], float],
) -> None:
    await _check_admin(request, members)
    name, value = button_data.first, button_data.second
    if name == PAGE:
        request.show(_page(request, value, wall_clock()))
        return
    await _save(request, name, value, people, chats, sessions, wall_clock())
    # Quiet hours mean nothing until it is known whose they are.
    needs_zone = name == "quiet_hours" and value and request.person.zone is None
    request.show(_page(request, ZONE_PAGE if needs_zone else "", wall_clock()))
    request.confirm("settings-saved")


async def _is_call_me_in_group(query: CallbackQuery, button_data: ButtonData) -> bool:
    return button_data.first == "wants_calls" and query.message is not None and query.message.chat.id < 0


async def call_me(_: TelegramObject, request: Request, people: People) -> None:
    """Here it also tells us that they belong to this group, even if they have never played in it."""
    await people.enrol(request.person, request.place.chat)
    await people.change(request.person.id, wants_calls=True)
    if request.person.reachable:
        request.answer(request.say("will-call"), alert=True)
    else:
        request.send_to_bot("press-start", "")


async def _check_admin(request: Request, members: Members) -> None:
    if not await members.is_admin(request, request.place.chat):
        raise Refusal("admins-only")


async def _save(
    request: Request,
    name: str,
    value: str,
    people: People,
    chats: Chats,
    sessions: SessionRegistry,
    now: float,
) -> None:
    if request.place.private:
        person = _changed_person(request.person, name, value)
        await _save_person(person, people, sessions, now)
        request.person = person
    else:
        group = _changed_group(request.group, name, value)
        await _save_group(group, chats, sessions, now)
        request.group = group


def _changed_person(person: Person, name: str, value: str) -> Person:
    if name == "language" and value in (*LANGUAGES, AUTOMATIC):
        return replace(person, language=None if value == AUTOMATIC else value)
    if name in ("pictures", *SWITCHES) and value in ("on", "off"):
        return replace(person, preferences=replace(person.preferences, **{name: value == "on"}))
    if name == "wants_calls":
        return replace(person, wants_calls=value == "on")
    if name == "quiet_hours" and value in QUIET_HOURS:
        return replace(person, quiet_hours=value)
    if name == "zone":
        return replace(person, zone=typed_zone(value))
    raise Refusal("stale-tap")


def _changed_group(group: Group, name: str, value: str) -> Group:
    if name == "language" and value in LANGUAGES:
        return replace(group, language=value)
    if name == "pictures":
        return replace(group, pictures=value == "on")
    if name == "zone":
        return replace(group, zone=typed_zone(value))
    raise Refusal("stale-tap")


async def _save_person(person: Person, people: People, sessions: SessionRegistry, now: float) -> None:
    def seated_so(table: Table) -> Table:
        if table.club.id == person.id and person.zone:
            table = _in_zone(table, person.zone, now)
        return table.with_person(person.id, language=person.language, preferences=person.preferences)

    await people.change(
        person.id,
        language=person.language,
        preferences=person.preferences,
        zone=person.zone,
        quiet_hours=person.quiet_hours,
        wants_calls=person.wants_calls,
    )
    for session in sessions.of(person.id):
        with suppress(Refusal):
            await session.change(seated_so)


async def _save_group(group: Group, chats: Chats, sessions: SessionRegistry, now: float) -> None:
    def set_so(table: Table) -> Table:
        return _in_zone(table, group.zone, now).with_club(language=group.language, pictures=group.pictures)

    await chats.save(group)
    for session in sessions.of(group.id):
        with suppress(Refusal):
            await session.change(set_so)


def _in_zone(table: Table, zone: str, now: float) -> Table:
    """A lobby for later keeps the hour that was typed: it was the zone that was wrong."""
    if table.gathering.starts_at and not table.gathering.start_zone and zone != table.club.zone:
        hour = local(table.gathering.starts_at, table.club.zone).time()
        table = table.with_gathering(starts_at=next_at(hour, now, zone))
    return table.with_club(zone=zone)


def _page(request: Request, page: str, moment: float) -> Screen:
    if page == ZONE_PAGE:
        current = request.person.zone if request.place.private else request.group.zone
        return screens.zone_page(current, moment, request.say_here, request.at)
    if page == QUIET_PAGE and request.place.private:
        return screens.quiet_page(request.person, request.say_here)
    return _main_page(request)


def _main_page(request: Request) -> Screen:
    if request.place.private:
        return screens.own_settings(request.person, request.say_here)
    return screens.group_settings(request.group, request.say_here)
