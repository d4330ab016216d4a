"""Time zones as people name them: `Лиссабон`, `Казань`, `по Москве`, `мск+2`."""

import re
from collections.abc import Callable, Iterator
from datetime import UTC, datetime, timedelta
from functools import cache

from babel import Locale
from babel.core import get_global
from babel.dates import get_timezone_location, get_timezone_name

from bot.base.languages import LANGUAGES
from bot.base.zones import all_zones, rules_of, zone_named
from bot.telegram.parsing.terms import Words, words_listed
from bot.text.words import voice


def zone_meant(text: str) -> str | None:
    return zone_named(text) or _shifted(text) or _called(text)


def _shifted(text: str) -> str | None:
    """Russia counts its zones in hours from Moscow's."""
    found = re.fullmatch(r"(\D+)([+-]) ?([0-9]{1,2})", text.strip().replace("−", "-"))
    base = found and _called(found[1])
    if not found or not base:
        return None
    hours = _offset(base) / timedelta(hours=1) + int(found[2] + found[3])
    return zone_named(f"UTC{hours:+g}")


def _offset(zone: str) -> timedelta:
    return datetime.now(UTC).astimezone(rules_of(zone)).utcoffset() or timedelta()


def _called(name: str) -> str | None:
    return _zones_by(_words).get(_words(name)) or _zones_by(_stems).get(_stems(name))


def _words(name: str) -> Words:
    words = re.findall(r"\w+", name.casefold().replace("ё", "е"))
    return tuple(word for word in words if word not in words_listed("zone-fillers"))


def _stems(name: str) -> Words:
    """What stays the same whatever case the name is in."""
    return tuple(_ending().sub("", word) for word in _words(name))


@cache
def _ending() -> re.Pattern[str]:
    endings = "|".join(map(re.escape, words_listed("zone-endings")))
    return re.compile(rf"(?<=\w\w)(?:{endings})$")


@cache
def _zones_by(form: Callable[[str], Words]) -> dict[Words, str]:
    return {words: zone for name, zone in _names() if (words := form(name))}


@cache
def _names() -> list[tuple[str, str]]:
    """Each with its zone. Of two that are alike the later wins, so our own lists have the last word."""
    sources = (_countries, _cities, _offered, _listed)
    return [pair for source in sources for language in LANGUAGES for pair in source(language)]


def _locale(language: str) -> Locale:
    return Locale.parse(voice(language)("city-names-language"))


def _countries(language: str) -> Iterator[tuple[str, str]]:
    """Those in which all clocks agree."""
    known, names = set(all_zones()), _locale(language).territories
    for country, listed in get_global("territory_zones").items():
        zones = [zone for zone in listed if zone in known]
        if country in names and len(set(map(_offset, zones))) == 1:
            yield names[country], zones[0]


def _cities(language: str) -> Iterator[tuple[str, str]]:
    locale = _locale(language)
    return ((get_timezone_location(rules_of(zone), locale, return_city=True), zone) for zone in all_zones())


def _offered(language: str) -> Iterator[tuple[str, str]]:
    """The zones on the buttons of /settings, by their cities and by names such as `Central European Time`."""
    locale = _locale(language)
    for zone in (zone for each in LANGUAGES for zone in voice(each)("time-zones").split(", ") if "/" in zone):
        yield get_timezone_name(rules_of(zone), locale=locale), zone
        yield get_timezone_location(rules_of(zone), locale, return_city=True), zone


def _listed(language: str) -> Iterator[tuple[str, str]]:
    for line in voice(language)("zone-names").splitlines():
        zone, _, names = line.partition(": ")
        yield from ((name, zone) for name in names.split(", "))
