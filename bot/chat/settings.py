"""The screens of /settings."""

from bot.chat.buttons import SETTINGS
from bot.chat.menus import close_button
from bot.languages import LANGUAGES
from bot.store.chats import Group
from bot.store.people import Person
from bot.words import has_words, voice
from games.engine.screen import Button, Keyboard, Screen, rows
from games.engine.voice import Voice

AUTOMATIC = "auto"


def own_settings(person: Person, say: Voice) -> Screen:
    automatic = _choice(say("button-language-auto"), "language", AUTOMATIC, person.language is None)
    return Screen(say("settings-own"), (*_languages(person.language), (automatic,), (close_button(say),)))


def group_settings(group: Group, say: Voice) -> Screen:
    looks = (
        _choice(say("button-pictures"), "pictures", "on", group.pictures),
        _choice(say("button-text"), "pictures", "off", not group.pictures),
    )
    return Screen(say("settings-group"), (*_languages(group.language), looks, (close_button(say),)))


def _languages(current: str | None) -> Keyboard:
    return rows([_choice(_own_name(each), "language", each, each == current) for each in LANGUAGES], 3)


def _own_name(language: str) -> str:
    """Falling back here would offer a second «English»."""
    return voice(language)("language-name") if has_words("language-name", language) else language


def _choice(label: str, name: str, value: str, chosen: bool) -> Button:
    data = f"{SETTINGS}:{name}:{value}"
    return Button(f"✓ {label}", data, "primary") if chosen else Button(label, data)
