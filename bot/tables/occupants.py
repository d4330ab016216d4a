"""Whoever has a seat: a person, a computer, or someone who has since been forgotten."""

from dataclasses import dataclass
from typing import Literal, TypedDict

LEVELS = ("strong", "simple")

# `expected` has yet to press Start, and to `invited` a DM is on its way.
Arrival = Literal["expected", "invited", "here"]


@dataclass(frozen=True, slots=True)
class Preferences:
    pictures: bool = True
    large_cards: bool = False
    four_colours: bool = False
    confirm_moves: bool = False
    hears_talk: bool = True
    talks: bool = False  # They have agreed that what they type in a match is said at the table.
    tips: bool = True


USUAL = Preferences()


@dataclass(frozen=True, slots=True)
class Occupant:
    person: int | None = None
    name: str = ""
    surname: str = ""
    language: str | None = None  # Only if they chose one.
    computer: int = 0  # Which computer player, from 1. With no person either, someone who was forgotten.
    level: str = LEVELS[0]
    arrival: Arrival = "here"
    away: bool = False  # A computer keeps the seat.
    left: bool = False  # And that by their own choice.
    misses: int = 0  # Time-outs in a row.
    own_moves: int = 0
    missed_moves: int = 0
    preferences: Preferences = USUAL
    ready: bool = True  # Except from a roll call until they answer it.
    premove: str = ""  # The name of the one that they have chosen. It is nobody else's to see.
    wish: str = ""  # The same for one that is kept beside it.
    tips_seen: tuple[str, ...] = ()  # Of this game, by their keys.

    @property
    def present(self) -> bool:
        return self.person is not None and not self.away

    @property
    def deserted(self) -> bool:
        return self.left or 3 * self.missed_moves > self.own_moves + self.missed_moves

    @property
    def is_forgotten(self) -> bool:
        return not self.person and not self.computer

    def nameless(self) -> "Occupant":
        """As /forget leaves them: with only what their place in the match depends on."""
        return Occupant(
            level="simple", left=self.left, own_moves=self.own_moves, missed_moves=self.missed_moves
        )

    @property
    def key(self) -> str:
        """What a button calls them, since seats shift in a lobby."""
        return str(self.person or -self.computer)


class OccupantChanges(TypedDict, total=False):
    person: int | None
    name: str
    surname: str
    language: str | None
    computer: int
    level: str
    arrival: Arrival
    away: bool
    left: bool
    misses: int
    own_moves: int
    missed_moves: int
    preferences: Preferences
    ready: bool
    premove: str
    wish: str
