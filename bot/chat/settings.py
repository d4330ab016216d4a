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
SWITCHES = ("large_cards", "four_colours", "confirm_moves")  # Of `Preferences`.


def own_settings(person: Person, say: Voice) -> Screen:
    automatic = _choice(say("button-language-auto"), "language", AUTOMATIC, person.language is None)
    switches = [(_switch(name, getattr(person.preferences, name), say),) for name in SWITCHES]
    looks = _looks(person.preferences.pictures, say)
    buttons = (*_languages(person.language), (automatic,), looks, *switches, (close_button(say),))
    return Screen(say("settings-own"), buttons)


def group_settings(group: Group, say: Voice) -> Screen:
    buttons = (*_languages(group.language), _looks(group.pictures, say), (close_button(say),))
    return Screen(say("settings-group"), buttons)


def _looks(pictures: bool, say: Voice) -> tuple[Button, Button]:
    return (
        _choice(say("button-pictures"), "pictures", "on", pictures),
        _choice(say("button-text"), "pictures", "off", not pictures),
    )


def _switch(name: str, is_on: bool, say: Voice) -> Button:
    """It carries the value to take, so a tap that arrives twice does not undo itself."""
    return _choice(say(f"button-{name.replace('_', '-')}"), name, "off" if is_on else "on", is_on)


def _languages(current: str | None) -> Keyboard:
    return rows([_choice(_own_name(each), "language", each, each == current) for each in LANGUAGES], 3)


def _own_name(language: str) -> str:
    """Falling back here would offer a second «English»."""
    return voice(language)("language-name") if has_words("language-name", language) else language


def _choice(label: str, name: str, value: str, chosen: bool) -> Button:
    data = f"{SETTINGS}:{name}:{value}"
    return Button(f"✓ {label}", data, "primary") if chosen else Button(label, data)
