"""What a message shows, and what a tap on it can come to."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import ceil
from typing import Literal, TypeAlias

from games.engine.picture import Picture
from games.engine.voice import Phrase

Style: TypeAlias = Literal["primary", "success", "danger"]

# How long a game's button is good: for one decision, for one claim, or for as long as `tap` accepts it.
# Only the first two may lead to a move.
Lasts: TypeAlias = Literal["decision", "claim", "hand"]

# What the table puts before a choice takes the rest of Telegram's 64 bytes.
CHOICE_BYTES = 36


@dataclass(frozen=True)
class Button:
    label: str
    choice: str = ""
    style: Style | None = None
    lasts: Lasts = "decision"
    url: str | None = None
    is_web_app: bool = False  # The address opens inside Telegram, which says who has opened it.


Keyboard: TypeAlias = tuple[tuple[Button, ...], ...]


@dataclass(frozen=True)
class Screen:
    """The text is complete on its own. Where pictures are shown, the picture and its caption replace it."""

    text: str
    buttons: Keyboard = ()
    picture: Picture | None = None
    caption: str = ""


# A seat's choices so far towards one move. It is no part of the rules, and is not stored.
Draft: TypeAlias = tuple[str, ...]


@dataclass(frozen=True)
class Drafted:
    draft: Draft
    toast: Phrase | None = None


@dataclass(frozen=True)
class Moved:
    """A move for the rules to judge. The toast is shown only if they accept it."""

    move: str
    toast: Phrase | None = None
    confirmed: bool = False  # The game has itself asked whether the player is sure.


@dataclass(frozen=True)
class Waived:
    """The seat lets the open claim pass."""

    toast: Phrase | None = None


@dataclass(frozen=True)
class Told:
    """A pop-up of at most 200 characters, which changes nothing."""

    note: Phrase


Tapped: TypeAlias = Drafted | Moved | Waived | Told


def lines(*parts: str) -> str:
    return "\n".join(filter(None, parts))


def paragraphs(*parts: str) -> str:
    return "\n\n".join(filter(None, parts))


def dotted(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def rows(buttons: Sequence[Button], width: int) -> Keyboard:
    """As few rows as `width` allows, as even as possible."""
    count = ceil(len(buttons) / width)
    edges = [ceil(len(buttons) * row / count) for row in range(count + 1)] if buttons else []
    return tuple(tuple(buttons[start:end]) for start, end in pairwise(edges))


def grouped_rows(groups: Iterable[Sequence[Button]], width: int) -> Keyboard:
    """Rows in which a group, such as a suit, shares a row with the one before only if it fits there whole."""
    packed: list[tuple[Button, ...]] = []
    for group in groups:
        if packed and len(packed[-1]) + len(group) <= width:
            packed[-1] += tuple(group)
        else:
            packed.extend(rows(group, width))
    return tuple(packed)
