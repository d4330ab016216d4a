"""/settings: a group's language, pictures and time zone, or in a DM one's own, with hand and quiet hours."""

from aiogram import Router
from aiogram.types import CallbackQuery, TelegramObject

from bot.base.wall_clock import WallClock
from bot.services.preferences import PreferenceKeeper
from bot.telegram.buttons import SETTINGS, ButtonData
from bot.telegram.handlers.commands import Command
from bot.telegram.handlers.filters import OnButton, register_command
from bot.telegram.handlers.request import Request
from bot.telegram.parsing.times import typed_zone
from bot.telegram.screens import settings as screens
from bot.telegram.screens.settings import PAGE, QUIET_PAGE, ZONE_PAGE
from games.engine.screen import Screen


def router() -> Router:
    routes = Router(name="preferences")
    register_command(routes, Command.SETTINGS, settings)
    routes.callback_query.register(call_me, OnButton(SETTINGS), _is_call_me_in_group)
    routes.callback_query.register(change, OnButton(SETTINGS))
    return routes


async def settings(_: TelegramObject, request: Request, preferences: PreferenceKeeper, argument: str) -> None:
    """What follows the command is a time zone."""
    await preferences.check_may_change(request)
    if argument:
        await preferences.change(request, "zone", typed_zone(argument))
    request.show(_main_page(request))


async def change(
    _: TelegramObject,
    request: Request,
    button_data: ButtonData,
    preferences: PreferenceKeeper,
    wall_clock: WallClock,
) -> None:
    await preferences.check_may_change(request)
    name, value = button_data.first, button_data.second
    if name == PAGE:
        request.show(_page(request, value, wall_clock()))
        return
    await preferences.change(request, name, typed_zone(value) if name == "zone" else value)
    # Quiet hours mean nothing until it is known whose they are.
    needs_zone = name == "quiet_hours" and value and request.person.zone is None
    request.show(_page(request, ZONE_PAGE if needs_zone else "", wall_clock()))
    request.confirm("settings-saved")


async def _is_call_me_in_group(query: CallbackQuery, button_data: ButtonData) -> bool:
    return button_data.first == "wants_calls" and query.message is not None and query.message.chat.id < 0


async def call_me(_: TelegramObject, request: Request, preferences: PreferenceKeeper) -> None:
    await preferences.ask_for_calls(request)
    if request.person.reachable:
        request.answer(request.say("will-call"), alert=True)
    else:
        request.send_to_bot("press-start", "")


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
