"""The four games as data, and the house rules that a table's options come to."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, TypeAlias, cast

from games.engine.cards import JOKERS, PACK_36, PACK_52, PACK_54, Card, Cards
from games.engine.options import Option
from games.engine.state import Setup
from games.raspisnoy import schedule
from games.raspisnoy.schedule import Kind, Miss, Schedule

CROWN: Card = "7s"

# Each deck's cards, and which of them are jokers.
DECKS: dict[str, tuple[Cards, Cards]] = {
    "36-7s": (PACK_36, ("7s",)),
    "36-6s": (PACK_36, ("6s",)),
    "36": (PACK_36, ()),
    "54": (PACK_54, JOKERS),
    "52": (PACK_52, ()),
}

# Where the trump comes from: a turned card, nowhere, the last deal's first lead, or each trick's lead.
Trumps: TypeAlias = Literal["turned", "none", "lead", "trick"]

_OPTIONS = {
    name: Option(name, values, f"raspisnoy-{name}")
    for name, values in {
        "deck": tuple(DECKS),
        "cap": ("none", "3", "5", "7", "9"),
        "specials": ("full", "once", "off"),
        "trump": ("on", "off"),
        "follow": ("suit", "either"),
        "ruff": ("off", "on"),
        "miss": ("taken", "bid"),
        "rotation": ("lead", "trick"),
        "defence": ("off", "on"),
        "cut": ("off", "on"),
        "ante": ("10", "0", "50", "100"),
    }.items()
}

# How the base game plays where a variant neither offers a choice nor makes one.
_USUAL = {name: option.values[0] for name, option in _OPTIONS.items()} | {
    "miss": "short",
    "rotation": "turned",
    "ante": "0",
    "crown": "off",
    "schedule": "ladder",
}


@dataclass(frozen=True)
class Variant:
    seats: range
    offered: str  # The names of its options.
    fixed: Mapping[str, str]
    quick: Mapping[str, str]
    specials: tuple[Kind, ...] = ("dark", "golden", "misere", "notrump")

    @property
    def options(self) -> tuple[Option, ...]:
        return tuple(_OPTIONS[name] for name in self.offered.split())


_QUICK = {"cap": "3", "specials": "once"}

VARIANTS = {
    "raspisnoy": Variant(range(2, 11), "deck cap specials trump follow ruff", fixed={}, quick=_QUICK),
    "georgian": Variant(range(2, 7), "deck follow ruff miss", fixed={"schedule": "georgian"}, quick={}),
    "rotating": Variant(range(2, 11), "deck cap specials follow ruff rotation", fixed={}, quick=_QUICK),
    "russian": Variant(
        range(2, 7),
        "defence cut ante",
        fixed={"deck": "36", "cap": "6", "specials": "once", "crown": "on"},
        quick={},
        specials=("notrump", "blind", "least", "most"),
    ),
}


@dataclass(frozen=True, slots=True)
class House:
    """All that stays the same through a match."""

    game: str
    seats: int
    first_dealer: int
    deck: str  # The one in use, which may be larger than the one chosen.
    schedule: Schedule
    trumps: Trumps
    miss: Miss
    either: bool  # A trump may be played in place of the suit led.
    ruff: bool  # A trump beats a joker led high in a plain suit.
    crown: bool  # The 7♠ may be led «по самым крупным».
    defence: bool  # It may also be played high in following.
    cut: bool
    ante: int

    @property
    def pack(self) -> Cards:
        return DECKS[self.deck][0]

    @property
    def jokers(self) -> Cards:
        return DECKS[self.deck][1]

    @property
    def rotating(self) -> bool:
        return self.trumps in ("lead", "trick")


def house_for(setup: Setup) -> House:
    variant = VARIANTS[setup.game]
    chosen = {**_USUAL, **variant.fixed, **setup.options}
    deals = _schedule(variant, setup.seats, chosen)
    fits = max(deal.size for deal in deals) * setup.seats <= len(DECKS[chosen["deck"]][0])
    return House(
        game=setup.game,
        seats=setup.seats,
        first_dealer=setup.dealer,
        deck=chosen["deck"] if fits else "54",
        schedule=deals,
        trumps="none" if chosen["trump"] == "off" else cast(Trumps, chosen["rotation"]),
        miss=cast(Miss, chosen["miss"]),
        either=chosen["follow"] == "either",
        ruff=chosen["ruff"] == "on",
        crown=chosen["crown"] == "on",
        defence=chosen["defence"] == "on",
        cut=chosen["cut"] == "on",
        ante=int(chosen["ante"]),
    )


def overruled(setup: Setup) -> dict[str, str]:
    deck = house_for(setup).deck
    return {} if setup.options.get("deck", deck) == deck else {"deck": deck}


def _schedule(variant: Variant, seats: int, chosen: Mapping[str, str]) -> Schedule:
    if chosen["schedule"] == "georgian":
        return schedule.georgian(seats)
    largest = len(DECKS[chosen["deck"]][0]) // seats
    if chosen["cap"] != "none":
        largest = min(largest, int(chosen["cap"]))
    repeats = {"full": seats, "once": 1, "off": 0}[chosen["specials"]]
    return schedule.ladder(seats, largest, variant.specials, repeats)
