"""Times, dates and zones in a reader's words."""

from babel import Locale
from babel.dates import get_timezone_location

from bot.base.zones import local
from games.engine.voice import Voice


def clock_time(moment: float, zone: str) -> str:
    return f"{local(moment, zone):%H:%M}"


def date_words(moment: float, zone: str, say: Voice) -> str:
    day = local(moment, zone)
    return say("date", day=f"{day:%d}", month=f"{day:%m}", year=f"{day:%Y}")


def day_words(moment: float, zone: str, say: Voice) -> str:
    day = local(moment, zone)
    return say("day-of-month", day=day.day, month=say("months-in-dates").split(", ")[day.month - 1])


def month_words(month: int, say: Voice) -> str:
    """From its number, as in 202612."""
    return f"{say('months').split(', ')[month % 100 - 1]} {month // 100}"


def offered_zones(say: Voice) -> list[str]:
    return say("time-zones").split(", ")


def zone_words(zone: str, say: Voice) -> str:
    if "/" not in zone:
        return zone
    return str(get_timezone_location(zone, locale=Locale.parse(say("city-names-language")), return_city=True))
