"""Times and zones as people type them."""

import re
from datetime import time

from bot.base.languages import LANGUAGES
from bot.base.user_text import shown, tidy
from bot.base.zones import rules_of
from bot.telegram.parsing.terms import words_listed
from bot.telegram.parsing.zones import zone_meant
from bot.text.words import voice
from games.engine.voice import Refusal

_TIME = re.compile(r"([01]?[0-9]|2[0-3])(?:[:.-]?([0-5][0-9]))?(am|pm)?")
MOST_ZONE_WORDS = 4


def typed_zone(text: str) -> str:
    if zone := zone_meant(text):
        return zone
    raise Refusal("unknown-zone", name=shown(tidy(text, 30)))


def typed_time(text: str) -> time:
    """From `20:00`, or with a zone of its own from `20:00@Europe/Moscow`."""
    clock, _, zone = text.partition("@")
    found = _TIME.fullmatch(clock)
    if not found or (found[3] and not 1 <= int(found[1]) <= 12):
        raise Refusal("bad-time", value=shown(tidy(clock)))
    hour = int(found[1]) % 12 + 12 * (found[3] == "pm") if found[3] else int(found[1])
    return time(hour, int(found[2] or 0), tzinfo=rules_of(typed_zone(zone)) if zone else None)


def with_time_as_option(text: str) -> str:
    """`в 20:00 мск` and `at 8 pm` become `at=...`."""
    words = "|".join(re.escape(voice(language)("typed-at")) for language in LANGUAGES)
    spoken = rf"(?i)\b(?:{words})[\s=]+([0-9]{{1,2}}(?:[:.][0-9]{{2}})?)(?![:.-]?[0-9])(?:\s*(am|pm)\b)?"
    found = re.search(spoken, text)
    if not found or text[found.end() :].lower().lstrip().startswith(tuple(words_listed("typed-cards"))):
        return text
    zone, rest = _zone_and_rest(text[found.end() :])
    return f"{text[: found.start()]}at={found[1]}{found[2] or ''}@{zone} {rest}"


def _zone_and_rest(text: str) -> tuple[str, str]:
    """The zone that the first words name, if they do."""
    words = text.split()
    for length in range(min(len(words), MOST_ZONE_WORDS), 0, -1):
        if zone := zone_meant(" ".join(words[:length]).strip("(),.!")):
            return zone, " ".join(words[length:])
    return "", text
