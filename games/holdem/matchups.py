"""One hand against every other, on thousands of boards at once.

A set of boards is an integer with a bit for each, so one operation compares two hands on all of them.
Without a flush only a holding's ranks count, and with one only its cards of that suit. So the 630 holdings of
36 cards come to about 230 different things to compare.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import combinations
from random import Random
from typing import NamedTuple, TypeAlias

from games.engine.cards import SUITS, Cards, suit_of
from games.holdem.ranking import CARD_BITS, RANK_COUNTS, Ranking, code_of
from games.holdem.table import BOARD_SIZES

FULL = BOARD_SIZES[-1]  # The cards of a whole board, and of a flush.
DIGITS = range(23, -1, -1)  # Of a hand's value, from the top.

# By the code of a holding, how often a hand wins against it and how often it ties.
Showdowns: TypeAlias = Mapping[int, tuple[float, float]]


class Values(NamedTuple):
    """A hand's value on each of some boards."""

    boards: int
    ones: Sequence[int]  # For each binary digit, the boards on which it is 1.


class Outcome(NamedTuple):
    """The boards on which two hands were compared, and those of them that ours wins and ties."""

    boards: int
    wins: int
    ties: int


class Boards:
    def __init__(self, ranking: Ranking, boards: Sequence[Cards]) -> None:
        self._ranking = ranking
        self._with_card: dict[str, int] = defaultdict(int)
        self._by_ranks: dict[int, int] = defaultdict(int)
        self._by_suited: dict[str, dict[int, int]] = {suit: defaultdict(int) for suit in SUITS}
        for number, board in enumerate(boards):
            self._add(board, 1 << number)
        self._values = cache(self._work_out)

    def _add(self, board: Cards, bit: int) -> None:
        self._by_ranks[code_of(board) & RANK_COUNTS] |= bit
        for card in board:
            self._with_card[card] |= bit
        for suit in SUITS:
            if len(suited := [card for card in board if suit_of(card) == suit]) >= FULL - 2:
                self._by_suited[suit][code_of(suited)] |= bit

    def _work_out(self, suit: str | None, part: int) -> Values:
        """What a holding's ranks make, or with a suit the flushes that its cards of that suit make."""
        groups = self._by_ranks if suit is None else _flushes(self._by_suited[suit], part)
        by_value: dict[int, int] = defaultdict(int)
        for code, boards in groups.items():
            by_value[self._ranking.value(code + part)] |= boards
        ones = [
            _union(boards for value, boards in by_value.items() if value >> digit & 1) for digit in DIGITS
        ]
        return Values(_union(by_value.values()), ones)

    def showdowns(self, own: Cards) -> Showdowns:
        """Against each holding that fits any of the boards."""
        ours = self._values_of(own)
        against = cache(lambda suit, part: _compare(ours, self._values(suit, part)))
        found = {}
        for two in combinations((card for card in self._ranking.pack if card not in own), 2):
            if possible := ours.boards & ~_union(self._with_card[card] for card in own + two):
                wins, ties = (each & possible for each in _outcome(two, against)[1:])
                count = possible.bit_count()
                found[code_of(two)] = wins.bit_count() / count, ties.bit_count() / count
        return found

    def _values_of(self, two: Cards) -> Values:
        plain, *flushes = (self._values(*part) for part in _parts(two))
        ones = plain.ones
        for flush in flushes:
            ones = [old & ~flush.boards | new for old, new in zip(ones, flush.ones, strict=True)]
        return Values(plain.boards, ones)


@cache
def _parts(two: Cards) -> list[tuple[str | None, int]]:
    """Its ranks, and then its cards of each suit."""
    suited = ((suit, code_of(card for card in two if suit_of(card) == suit)) for suit in SUITS)
    return [(None, code_of(two) & RANK_COUNTS), *suited]


def _flushes(groups: Mapping[int, int], part: int) -> dict[int, int]:
    return {
        code: boards
        for code, boards in groups.items()
        if not code & part & CARD_BITS and ((code | part) & CARD_BITS).bit_count() >= FULL
    }


def _union(sets: Iterable[int]) -> int:
    union = 0
    for boards in sets:
        union |= boards
    return union


def _compare(ours: Values, theirs: Values) -> Outcome:
    """The first digit in which two values differ decides."""
    wins, ties = 0, theirs.boards
    for our_ones, their_ones in zip(ours.ones, theirs.ones, strict=True):
        decided = ties & (our_ones ^ their_ones)
        wins |= decided & our_ones
        ties ^= decided
    return Outcome(theirs.boards, wins, ties)


def _outcome(two: Cards, against: Callable[[str | None, int], Outcome]) -> Outcome:
    """As its ranks fare, except where it makes a flush."""
    (boards, wins, ties), *flushes = (against(*part) for part in _parts(two))
    for flush in flushes:
        wins = wins & ~flush.boards | flush.wins
        ties = ties & ~flush.boards | flush.ties
    return Outcome(boards, wins, ties)


@lru_cache(maxsize=32)
def completions(ranking: Ranking, board: Cards) -> Boards:
    """Every way to complete a board, from the flop on. The seats of a table share it."""
    deck = [card for card in ranking.pack if card not in board]
    return Boards(ranking, [board + rest for rest in combinations(deck, FULL - len(board))])


@lru_cache(maxsize=512)
def before_the_flop(ranking: Ranking, own: Cards, boards: int) -> Showdowns:
    return _sample(ranking, boards).showdowns(own)


@lru_cache(maxsize=6)
def _sample(ranking: Ranking, count: int) -> Boards:
    """It is always the same, so that it is worked through only once."""
    rng = Random(count)
    return Boards(ranking, [tuple(rng.sample(ranking.pack, FULL)) for _ in range(count)])
