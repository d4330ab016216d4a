"""The screens of /settings."""

from bot.base.zones import UNCHOSEN
from bot.services.preferences import AUTOMATIC, QUIET_HOURS
from bot.store.chats import Group
from bot.store.people import Person
from bot.telegram.buttons import SETTINGS
from bot.telegram.screens.menus import close_button
from bot.text.times import zone_words
from bot.views.settings import Switch, hours_words, language_labels, switches, zone_labels
from games.engine.screen import Button, Keyboard, Screen, rows
from games.engine.voice import Voice

PAGE, ZONE_PAGE, QUIET_PAGE = "page", "zone", "quiet"


def own_settings(person: Person, say: Voice) -> Screen:
    automatic = _choice(say("button-language-auto"), "language", AUTOMATIC, person.language is None)
    switched = [(_switch(each),) for each in switches(person, say)]
    looks = _looks(person.preferences.pictures, say)
    quiet = _page_button(say("button-quiet-hours", hours=hours_words(person.quiet_hours, say)), QUIET_PAGE)
    rest = ((quiet,), (_zone_button(person.zone, say),))
    buttons = (*_languages(person.language), (automatic,), looks, *switched, *rest, (close_button(say),))
    return Screen(say("settings-own"), buttons)


def group_settings(group: Group, say: Voice) -> Screen:
    rest = ((_zone_button(group.zone, say),), (close_button(say),))
    return Screen(say("settings-group"), (*_languages(group.language), _looks(group.pictures, say), *rest))


def zone_page(current: str | None, moment: float, say: Voice, at: str) -> Screen:
    labels = zone_labels(moment, say).items()
    choices = [_choice(label, "zone", zone, zone == current) for zone, label in labels]
    return Screen(say("settings-zone", at=at), (*rows(choices, 2), (_page_button(say("button-back"), ""),)))


def quiet_page(person: Person, say: Voice) -> Screen:
    choices = [
        _choice(hours_words(hours, say), "quiet_hours", hours, hours == person.quiet_hours)
        for hours in QUIET_HOURS
    ]
    return Screen(say("settings-quiet"), (*rows(choices, 2), (_page_button(say("button-back"), ""),)))


def _zone_button(zone: str | None, say: Voice) -> Button:
    return _page_button(say("button-zone", zone=zone_words(zone or UNCHOSEN, say)), ZONE_PAGE)


def _page_button(label: str, page: str) -> Button:
    return Button(label, f"{SETTINGS}:{PAGE}:{page}")


def _looks(pictures: bool, say: Voice) -> tuple[Button, Button]:
    return (
        _choice(say("button-pictures"), "pictures", "on", pictures),
        _choice(say("button-text"), "pictures", "off", not pictures),
    )


def _switch(switch: Switch) -> Button:
    """It carries the value to take, so a tap that arrives twice does not undo itself."""
    return _choice(switch.label, switch.name, "off" if switch.is_on else "on", switch.is_on)


def _languages(current: str | None) -> Keyboard:
    labels = language_labels().items()
    return rows([_choice(label, "language", each, each == current) for each, label in labels], 3)


def _choice(label: str, name: str, value: str, chosen: bool) -> Button:
    data = f"{SETTINGS}:{name}:{value}"
    return Button(f"✓ {label}", data, "primary") if chosen else Button(label, data)
