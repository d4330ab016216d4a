"""Playouts for a review. Past the stock `simple` has one line of play, and a price must not rest on that."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from games.durak.playout import Playout
from games.durak.table import Bout, Public
from games.search.layout import bits

# How often a player chooses at random. Each playout has its own rate, between these.
SLIPS = (0.05, 0.35)
THOUGHTFUL_SLIPS = 0.1


class Start(NamedTuple):
    table: Public
    bout: Bout
    hands: list[int]
    stock: list[int]


# Given a seat and its options, the usual one first. An option is a card, or 0 for playing none.
_Chooser = Callable[[int, list[int]], int]


class _Steered(Playout):
    """It also keeps two rules that a search does without, for speed."""

    def __init__(self, start: Start, choose: _Chooser) -> None:
        super().__init__(start.table, start.bout, list(start.hands), list(start.stock))
        self._choose = choose

    def _pick(self, seat: int, cards: int, may_decline: bool) -> int:
        return self._choose(seat, [*bits(cards), 0] if may_decline else bits(cards))

    def _throwers(self) -> list[int]:
        """Clockwise from the main attacker."""
        return sorted(super()._throwers(), key=lambda seat: (seat < self.attacker, seat))

    def _lay(self, seat: int, card: int) -> None:
        """A new rank on the table asks those who have passed again."""
        if not card & self.ranks:
            self.declined = {}
        super()._lay(seat, card)


def escape(durak: int | None, seat: int) -> float:
    """A draw counts as half."""
    return 0.5 if durak is None else durak != seat


def loosely(start: Start, rng: Random) -> int | None:
    """The durak, among players who go by habit and now and then slip."""
    slips = rng.uniform(*SLIPS)

    def choose(seat: int, options: list[int]) -> int:
        return rng.choice(options) if rng.random() < slips else options[0]

    return _Steered(start, choose).durak()


def thoughtfully(start: Start, rng: Random) -> int | None:
    """The durak, among players who try each option out before they choose."""
    made: list[int] = []

    def choose(seat: int, options: list[int]) -> int:
        if len(options) == 1 or rng.random() < THOUGHTFUL_SLIPS:
            made.append(rng.choice(options))
        else:
            made.append(max(options, key=lambda option: escape(_after(start, [*made, option]), seat)))
        return made[-1]

    return _Steered(start, choose).durak()


def _after(start: Start, choices: list[int]) -> int | None:
    """The durak, if play begins with these choices and goes on by habit."""
    script = iter(choices)
    return _Steered(start, lambda seat, options: next(script, options[0])).durak()
