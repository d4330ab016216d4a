"""A person's own settings, each with the values on offer."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.base.languages import LANGUAGES
from bot.base.zones import UNCHOSEN
from bot.services.preferences import AUTOMATIC, QUIET_HOURS
from bot.store.people import Person
from bot.text.times import clock_time, offered_zones, zone_words
from bot.text.words import has_words, voice
from games.engine.voice import Voice

SWITCHES = (
    "tips",
    "large_cards",
    "four_colours",
    "confirm_moves",
    "hears_talk",
    "talks",
)  # Of `Preferences`.


class Switch(NamedTuple):
    name: str
    label: str
    is_on: bool


class Choice(NamedTuple):
    name: str
    value: str
    labels: dict[str, str]  # By value. A typed zone need not be among them.


@dataclass(frozen=True)
class OwnSettings:
    language: Choice
    pictures: bool
    switches: list[Switch]
    quiet_hours: Choice
    zone: Choice


def own_settings(person: Person, moment: float, say: Voice) -> OwnSettings:
    languages = language_labels() | {AUTOMATIC: say("button-language-auto")}
    hours = {each: hours_words(each, say) for each in QUIET_HOURS}
    return OwnSettings(
        language=Choice("language", person.language or AUTOMATIC, languages),
        pictures=person.preferences.pictures,
        switches=switches(person, say),
        quiet_hours=Choice("quiet_hours", person.quiet_hours, hours),
        zone=Choice("zone", person.zone or UNCHOSEN, zone_labels(moment, say)),
    )


def switches(person: Person, say: Voice) -> list[Switch]:
    switched = {name: getattr(person.preferences, name) for name in SWITCHES}
    switched["wants_calls"] = person.wants_calls
    return [Switch(name, say(f"button-{name.replace('_', '-')}"), is_on) for name, is_on in switched.items()]


def language_labels() -> dict[str, str]:
    """Each in itself. Falling back here would offer a second «English»."""
    return {
        each: voice(each)("language-name") if has_words("language-name", each) else each for each in LANGUAGES
    }


def zone_labels(moment: float, say: Voice) -> dict[str, str]:
    """Each with its time of day, by which anyone can know their own."""
    return {zone: f"{zone_words(zone, say)} {clock_time(moment, zone)}" for zone in offered_zones(say)}


def hours_words(hours: str, say: Voice) -> str:
    return "–".join(f"{hour}:00" for hour in hours.split("-")) if hours else say("no-quiet-hours")
