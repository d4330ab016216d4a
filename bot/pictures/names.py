"""Names that still tell the seats apart once the font and the room have had their way."""

import html
import re
from collections.abc import Sequence

from bot.pictures.lettering import Type, legible
from bot.pictures.marks import ROBOT


def _readable(name: str, seat: int) -> str:
    shown = legible(name)
    # Digits alone name someone only if their name has no letters to lose.
    is_named = str.isalpha if any(map(str.isalpha, name)) else str.isdigit
    if any(map(is_named, shown)) or shown == name.strip() != "":
        return shown
    return f"{ROBOT if shown.startswith(ROBOT) else ''}#{seat + 1}"


def stand_ins(names: Sequence[str]) -> list[tuple[str, str]]:
    """Each name that cannot be drawn at all, after the number that pictures show in its place."""
    drawn = ((_readable(name, seat), name) for seat, name in enumerate(names))
    return [(shown, name) for shown, name in drawn if shown != legible(name)]


def labels(names: Sequence[str], kind: Type, room: int) -> list[str]:
    """Each name as it fits the room. Those that are lost or come out alike get their seat's number."""
    whole = [_readable(name, seat) for seat, name in enumerate(names)]
    short = [kind.cut(name, room) for name in whole]

    def numbered(seat: int) -> str:
        number = f"#{seat + 1}"
        return kind.cut(whole[seat] + " ", room - kind.width(number)) + number

    return [name if short.count(name) == 1 else numbered(seat) for seat, name in enumerate(short)]


def with_names(text: str, names: Sequence[str]) -> str:
    """A sentence made legible, with each name in it spelt as on the name plate."""
    spelt = {
        name: html.escape(_readable(name, seat)) for seat, name in enumerate(names) if name and name in text
    }
    if not spelt:
        return legible(text)
    longest_first = "|".join(map(re.escape, sorted(spelt, key=len, reverse=True)))
    return legible(re.sub(longest_first, lambda found: spelt[found[0]], text))
