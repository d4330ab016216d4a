"""The names of those at a table, all different, and the voice that knows them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Protocol

from bot.base.user_text import likeness, numbered, shown, tidy
from bot.tables.occupants import Occupant
from bot.tables.table import Table
from bot.text.words import voice
from games.engine.recent import remembering
from games.engine.voice import Voice

ROBOT = "🤖"


class Named(Protocol):
    @property
    def id(self) -> int: ...
    @property
    def name(self) -> str: ...
    @property
    def surname(self) -> str: ...


@lru_cache(maxsize=4096)
def told_apart(people: tuple[tuple[str, str], ...], language: str) -> tuple[str, ...]:
    """From first names and surnames. Namesakes get an initial, and if that is not enough, a number."""
    nameless = voice(language)("nameless")
    firsts = [tidy(name) or tidy(surname) or nameless for name, surname in people]
    shared = Counter(likeness(first) for first in firsts)
    names = [
        f"{first} {tidy(surname)[0]}." if shared[likeness(first)] > 1 and tidy(surname) else first
        for first, (_, surname) in zip(firsts, people, strict=True)
    ]
    return tuple(map(shown, numbered(names)))


@lru_cache
def _computer_name(number: int, language: str) -> str:
    names = voice(language)("computer-names").split(", ")
    return f"{ROBOT}\xa0" + names[(number - 1) % len(names)]


def own_name(name: str, surname: str) -> tuple[str, str]:
    """A person's, without the sign that marks a computer."""
    return name.replace(ROBOT, ""), surname.replace(ROBOT, "")


def name_of(occupant: Occupant, say: Voice) -> str:
    """For someone who has no seat just now, such as a leaver."""
    name, surname = own_name(occupant.name, occupant.surname)
    return shown(tidy(name) or tidy(surname)) or say("nameless")


def names_of(seats: Sequence[Occupant], language: str) -> tuple[str, ...]:
    people = (
        (_computer_name(occupant.computer, language), "")
        if occupant.computer
        else own_name(occupant.name, occupant.surname)
        for occupant in seats
    )
    return told_apart(tuple(people), language)


def voice_at(table: Table, language: str | None = None) -> Voice:
    return _voice_among(table.seats, language or table.club.language)


@remembering
def _voice_among(seats: tuple[Occupant, ...], language: str) -> Voice:
    return voice(language, names_of(seats, language))


def names_by_id(people: Iterable[Named], language: str) -> dict[int, str]:
    """Of people who need not share a table."""
    by_id = sorted({each.id: own_name(each.name, each.surname) for each in people}.items())
    names = told_apart(tuple(name for _id, name in by_id), language)
    return {person: name for (person, _name), name in zip(by_id, names, strict=True)}
