"""Time zones, and the evening and the month that a moment falls in there."""

import re
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

UNCHOSEN = "UTC"
# A game that ends at one in the morning belongs to the evening before.
EVENING_ENDS = timedelta(hours=5)

_OFFSET = re.compile(r"(?:utc|gmt)?([+-])(0?[0-9]|1[0-4])(?::?([0-5][0-9]))?")


@cache
def _zones_by_name() -> dict[str, str]:
    """Under their whole names, and under their cities'."""
    zones = sorted(zone for zone in available_timezones() if zone == "UTC" or "/" in zone)
    # Etc/GMT+3 is three hours behind, which nobody who types it means.
    named = [zone for zone in zones if not zone.startswith("Etc/")]
    return {name.lower(): zone for zone in named for name in (zone, zone.rpartition("/")[2])}


def all_zones() -> list[str]:
    return sorted(set(_zones_by_name().values()))


def zone_named(text: str) -> str | None:
    """From `europe/berlin`, `New York` or `UTC+3`."""
    if found := _OFFSET.fullmatch(text.lower().replace(" ", "").replace("−", "-")):
        minutes = f":{found[3]}" if found[3] and int(found[3]) else ""
        return f"UTC{found[1]}{int(found[2])}{minutes}"
    return _zones_by_name().get(text.strip().lower().replace(" ", "_"))


@cache
def rules_of(zone: str) -> tzinfo:
    """As a string they are the zone's name again."""
    if found := _OFFSET.fullmatch(zone.lower()):
        offset = timedelta(hours=int(found[2]), minutes=int(found[3] or 0))
        return timezone(offset if found[1] == "+" else -offset, zone)
    return ZoneInfo(zone) if "/" in zone else UTC


def local(moment: float, zone: str) -> datetime:
    return datetime.fromtimestamp(moment, rules_of(zone))


def evening_of(moment: float, zone: str) -> date:
    return (local(moment, zone) - EVENING_ENDS).date()


def next_at(clock: time, moment: float, zone: str) -> float:
    """When the clocks there, or in the time's own zone, next show this. The present minute counts."""
    today = datetime.fromtimestamp(moment, clock.tzinfo or rules_of(zone))
    days = (today + timedelta(days=ahead) for ahead in (0, 1))
    starts = (datetime.combine(day.date(), clock, day.tzinfo).timestamp() for day in days)
    return next(start for start in starts if start > moment - 60)
