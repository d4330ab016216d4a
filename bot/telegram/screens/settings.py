"""The screens of /settings."""

from bot.base.languages import LANGUAGES
from bot.base.zones import UNCHOSEN
from bot.services.preferences import AUTOMATIC, QUIET_HOURS
from bot.store.chats import Group
from bot.store.people import Person
from bot.telegram.buttons import SETTINGS
from bot.telegram.screens.menus import close_button
from bot.text.times import clock_time, offered_zones, zone_words
from bot.text.words import has_words, voice
from games.engine.screen import Button, Keyboard, Screen, rows
from games.engine.voice import Voice

SWITCHES = ("large_cards", "four_colours", "confirm_moves", "hears_talk", "talks")  # Of `Preferences`.
PAGE, ZONE_PAGE, QUIET_PAGE = "page", "zone", "quiet"


def own_settings(person: Person, say: Voice) -> Screen:
    automatic = _choice(say("button-language-auto"), "language", AUTOMATIC, person.language is None)
    switches = [(_switch(name, getattr(person.preferences, name), say),) for name in SWITCHES]
    looks = _looks(person.preferences.pictures, say)
    quiet = _page_button(say("button-quiet-hours", hours=_hours_words(person.quiet_hours, say)), QUIET_PAGE)
    rest = ((_switch("wants_calls", person.wants_calls, say),), (quiet,), (_zone_button(person.zone, say),))
    buttons = (*_languages(person.language), (automatic,), looks, *switches, *rest, (close_button(say),))
    return Screen(say("settings-own"), buttons)


def group_settings(group: Group, say: Voice) -> Screen:
    rest = ((_zone_button(group.zone, say),), (close_button(say),))
    return Screen(say("settings-group"), (*_languages(group.language), _looks(group.pictures, say), *rest))


def zone_page(current: str | None, moment: float, say: Voice, at: str) -> Screen:
    """Each with its time of day, by which anyone can know their own."""
    choices = [
        _choice(f"{zone_words(zone, say)} {clock_time(moment, zone)}", "zone", zone, zone == current)
        for zone in offered_zones(say)
    ]
    return Screen(say("settings-zone", at=at), (*rows(choices, 2), (_page_button(say("button-back"), ""),)))


def quiet_page(person: Person, say: Voice) -> Screen:
    choices = [
        _choice(_hours_words(hours, say), "quiet_hours", hours, hours == person.quiet_hours)
        for hours in QUIET_HOURS
    ]
    return Screen(say("settings-quiet"), (*rows(choices, 2), (_page_button(say("button-back"), ""),)))


def _hours_words(hours: str, say: Voice) -> str:
    return "–".join(f"{hour}:00" for hour in hours.split("-")) if hours else say("no-quiet-hours")


def _zone_button(zone: str | None, say: Voice) -> Button:
    return _page_button(say("button-zone", zone=zone_words(zone or UNCHOSEN, say)), ZONE_PAGE)


def _page_button(label: str, page: str) -> Button:
    return Button(label, f"{SETTINGS}:{PAGE}:{page}")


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
