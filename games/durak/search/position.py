"""What the search is given, and the room in which it works.

Cards are bits as in games/search/layout.py, with the trump as the last suit. A move is one bit too: a card,
or one of the three below. A defender's card beats the lowest unbeaten one, or else it transfers.
"""

from dataclasses import dataclass, field
from typing import Any

from games.search.layout import ORDINARY, SUITS

MOST_SEATS, MOST_CARDS = 6, 52
LONGEST_LINE = 160  # In moves.
TRUMPS = SUITS[3]
PLAIN = ORDINARY & ~TRUMPS
DECLINE = 1 << 52  # To take, or to pass.
TRANSFER_TRUMP, SHOW_TRUMP = 1 << 53, 1 << 54

# What a deal comes to for one seat.
LOSS, DRAW, WIN = 0, 1, 2

# A player's habits are a weight for each stage of the deal, kind of move and thing noticed about it.
STAGES, KINDS, SIGNS = 3, 5, 10
LEADING, THROWING, LOADING, BEATING, TRANSFERRING = range(KINDS)  # Loading is throwing in after «беру».


def _zeros(length: int) -> Any:
    return field(default_factory=lambda: [0] * length)


@dataclass(slots=True)
class Terms:
    """All that stays the same through a deal."""

    seats: int = 0
    transfers: int = 0
    shows: int = 0
    throws_in: int = 0
    neighbours_only: int = 0
    rivals: list[int] = _zeros(MOST_SEATS)  # For each seat, a bit for each of the seats against it.
    heights: list[int] = _zeros(MOST_CARDS + 1)  # By a card's `bit_length()`: from 0 to 8 in any pack.
    stock: list[int] = _zeros(MOST_CARDS + 1)  # From its bottom.


@dataclass(slots=True)
class Moment:
    hands: list[int] = _zeros(MOST_SEATS)
    stock: int = 0  # The number of cards left in it.
    seen: int = 0  # The cards whose holder everyone knows, if anyone holds them.
    shown: int = 0
    playing: int = 0  # A bit for each seat that is still in.
    bouts: int = 0
    most: int = 0  # Attacks in a bout.

    attacker: int = 0
    defender: int = 0
    laid: int = 0
    unbeaten: int = 0
    wanted: int = 0  # The cards that may be thrown in.
    room: int = 0
    is_taken: int = 0
    passed: int = 0  # A bit for each seat.

    mover: int = 0
    options: int = 0  # The mover's moves. There are none once the deal is over.


@dataclass(slots=True)
class Position:
    """One seat's decision. Each run plays out `start`, which is the table after one of its moves."""

    terms: Terms = field(default_factory=Terms)
    habits: list[int] = _zeros(STAGES * KINDS * SIGNS)
    seat: int = 0
    unseen: list[int] = _zeros(MOST_CARDS)
    unseen_count: int = 0
    lacking: list[int] = _zeros(MOST_SEATS)  # How many of those each seat holds.
    slips: int = 0  # The most that imagined players move at random, in 1024.
    ripe: int = 0  # The visits after which a node of the tree gets children.

    start: Moment = field(default_factory=Moment)
    root: int = 0  # The node of that move.
    seed: int = 0  # It gives every move the same deals, so that luck cancels out.
    deals: int = 0

    now: Moment = field(default_factory=Moment)
    dice: int = 1
    nodes: int = 0  # Where the free part of the tree begins.
    path: list[int] = _zeros(LONGEST_LINE)
    offers: list[int] = _zeros(LONGEST_LINE)  # The options at each step of the path,
    movers: list[int] = _zeros(LONGEST_LINE)  # and whose they were.
    work: int = 0  # Deals and moves so far.


@dataclass(slots=True)
class Ending:
    """Two open hands and no stock."""

    terms: Terms = field(default_factory=Terms)
    habits: list[int] = _zeros(STAGES * KINDS * SIGNS)
    line: list[Moment] = field(default_factory=lambda: [Moment() for _ in range(LONGEST_LINE)])
    slots: list[int] = _zeros(LONGEST_LINE)  # Where each moment of the line is remembered, or -1.
    seat: int = 0  # The one that is to win.
    found: int = 0
    work: int = 0  # The moves that are left to try.
    era: int = 1  # A failure is believed only in the era in which it was found.
    has_looped: int = 0
    has_learnt: int = 0
