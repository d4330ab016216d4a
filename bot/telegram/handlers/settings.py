"""What is kept of a person or a group: /settings, and /forget."""

from bot.telegram.buttons import FORGET
from bot.telegram.handlers.request import Request
from bot.telegram.parsing.times import typed_zone
from bot.telegram.screens import settings as screens
from bot.telegram.screens.menus import close_button
from bot.telegram.screens.settings import PAGE, QUIET_PAGE, ZONE_PAGE
from games.engine.screen import Button, Screen, lines
from games.engine.voice import Refusal


async def settings(request: Request) -> None:
    """What follows the command is a time zone."""
    preferences = request.services.preferences
    await preferences.check_may_change(request)
    if request.argument:
        await preferences.change(request, "zone", typed_zone(request.argument))
    request.show(_main_page(request))


async def change(request: Request) -> None:
    preferences = request.services.preferences
    name, value = request.button.first, request.button.second
    if name == "wants_calls" and not request.place.private:
        await _call_me(request)
        return
    await preferences.check_may_change(request)
    if name == PAGE:
        request.show(_page(request, value))
        return
    await preferences.change(request, name, typed_zone(value) if name == "zone" else value)
    # Quiet hours mean nothing until it is known whose they are.
    needs_zone = name == "quiet_hours" and value and request.person.zone is None
    request.show(_page(request, ZONE_PAGE if needs_zone else ""))
    request.confirm("settings-saved")


async def _call_me(request: Request) -> None:
    await request.services.preferences.ask_for_calls(request)
    if request.person.reachable:
        request.answer(request.say("will-call"), alert=True)
    else:
        request.send_to_bot("press-start")


def _page(request: Request, page: str) -> Screen:
    if page == ZONE_PAGE:
        current = request.person.zone if request.place.private else request.group.zone
        return screens.zone_page(current, request.services.wall_clock(), request.say_here, request.at)
    if page == QUIET_PAGE and request.place.private:
        return screens.quiet_page(request.person, request.say_here)
    return _main_page(request)


def _main_page(request: Request) -> Screen:
    if request.place.private:
        return screens.own_settings(request.person, request.say_here)
    return screens.group_settings(request.group, request.say_here)


async def forget(request: Request) -> None:
    request.check_unmasked()
    say = request.say_here
    erase = Button(say("button-erase"), f"{FORGET}:{request.person.id}", "danger")
    question = lines(say("forget-question"), _copies_note(request))
    request.ask(Screen(question, ((close_button(say), erase),)))


def _copies_note(request: Request) -> str:
    days = request.chat.backup_days
    return request.say_here("forget-copies", count=days) if days else ""


async def confirm_forget(request: Request) -> None:
    """In a group anyone can reach the button, so it works only for the one who asked."""
    forgetting = request.services.forgetting
    if request.button.first != str(request.person.id):
        raise Refusal("forget-not-yours")
    await forgetting.begin(request.person.id)

    async def finish() -> None:
        await forgetting.finish()
        request.show(Screen(lines(request.say_here("forgotten"), _copies_note(request))))

    await request.take_time(finish())
