"""/settings: a group's language and pictures, or in a DM one's own language."""

from contextlib import suppress
from dataclasses import replace

from bot.handlers.ask import Ask
from bot.handlers.menus import SETTINGS, close_button
from bot.tables.buttons import Pressed
from bot.words import LANGUAGES, voice
from games.engine.screen import Button, Screen
from games.engine.voice import Refusal

AUTOMATIC = "auto"


async def settings(ask: Ask, _: str) -> None:
    await _check_admin(ask)
    ask.show(_screen(ask))


async def change(ask: Ask, pressed: Pressed) -> None:
    await _check_admin(ask)
    _, name, value, _ = pressed
    if ask.place.private and name == "language" and value in (*LANGUAGES, AUTOMATIC):
        await _set_own_language(ask, None if value == AUTOMATIC else value)
    elif not ask.place.private and name == "language" and value in LANGUAGES:
        await _set_for_group(ask, value, ask.group.pictures)
    elif not ask.place.private and name == "pictures":
        await _set_for_group(ask, ask.group.language, value == "on")
    else:
        raise Refusal("stale-tap")
    ask.show(_screen(ask))
    ask.confirm("settings-saved")


async def _check_admin(ask: Ask) -> None:
    if not await ask.is_admin(ask.place.chat):
        raise Refusal("admins-only")


async def _set_own_language(ask: Ask, language: str | None) -> None:
    await ask.house.people.change(ask.person.id, language=language)
    ask.person = replace(ask.person, language=language)
    for session in ask.hall.of(ask.person.id):
        with suppress(Refusal):
            await session.change(lambda table: table.with_person(ask.person.id, language=language))


async def _set_for_group(ask: Ask, language: str, pictures: bool) -> None:
    ask.group = replace(ask.group, language=language, pictures=pictures)
    await ask.house.chats.save(ask.group)
    for session in ask.hall.of(ask.place.chat):
        with suppress(Refusal):
            await session.change(lambda table: replace(table, language=language, pictures=pictures))


def _screen(ask: Ask) -> Screen:
    say = ask.say_here

    def choice(label: str, name: str, value: str, chosen: bool) -> Button:
        return Button(
            f"✓ {label}" if chosen else label, f"{SETTINGS}:{name}:{value}", "primary" if chosen else None
        )

    current = ask.person.language if ask.place.private else ask.group.language
    languages = tuple(
        choice(voice(each)("language-name"), "language", each, each == current) for each in LANGUAGES
    )
    if ask.place.private:
        automatic = choice(say("button-language-auto"), "language", AUTOMATIC, current is None)
        return Screen(say("settings-own"), (languages, (automatic,), (close_button(say),)))
    looks = (
        choice(say("button-pictures"), "pictures", "on", ask.group.pictures),
        choice(say("button-text"), "pictures", "off", not ask.group.pictures),
    )
    return Screen(say("settings-group"), (languages, looks, (close_button(say),)))
