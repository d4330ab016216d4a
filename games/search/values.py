"""What each move of a position is worth, and the best of them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

from games.search import (
    bid_sense,
    deals,
    endings,
    layout,
    moves,
    pair_sense,
    sense,
    trials,
    trick_sense,
    worth,
)
from games.search.first_deal import any_deal
from games.search.knowledge import appeal, choices, present, size_of
from games.search.position import WHOLE, Position

KERNEL = (layout, moves, pair_sense, trick_sense, bid_sense, sense, deals, worth, endings, trials)

# Moves made or weighed for one decision at an effort of 1: about a third of a second, uncompiled.
WORK = 120_000
# The first deal ignores what was bid and played, so this share of the work only moves on from it.
SETTLING, MOST_SETTLING = 0.1, 20_000
# The worth with which each point of a move's appeal starts it off. It tells only while deals are few.
FIRST_IMPRESSION = 4000


@dataclass
class Engine:
    """What runs the kernel. A process that has compiled it puts that in here."""

    load: Callable[[Position], Position] = lambda position: position
    try_moves: Callable[[Position], object] = trials.try_moves


ENGINE = Engine()


@dataclass(frozen=True)
class Value:
    """Means over the deals in which a move was tried."""

    worth: float  # For the match.
    score: float
    taken: float  # Tricks, or the pair's card points.
    hits: float  # The share in which the bid was made.
    deals: int


class Trials:
    def __init__(self, position: Position, rng: Random, work: float) -> None:
        holders = range(position.terms.seats + 1)
        sizes = [size_of(position, holder) for holder in holders]
        hidden = [holder for holder in holders if 0 < sizes[holder] < position.possible[holder].bit_count()]
        position.world[: len(sizes)] = any_deal(present(position).out, sizes, position.possible, rng)
        position.hidden[: len(hidden)] = hidden
        position.hidden_count = len(hidden)
        position.dice = rng.randrange(1, deals.SIDES)
        self._position = ENGINE.load(position)
        self.run((), min(work * SETTLING, MOST_SETTLING))

    def run(self, moves: Sequence[int], work: float) -> list[Value]:
        """All the moves meet the same deals, so that luck cancels out. With none, the deals only settle."""
        position = self._position
        position.choices, position.work, position.worlds = len(moves), int(work), 0
        tallies = position.tallies[: len(moves)]
        for tally, move in zip(tallies, moves, strict=True):
            tally.move = move
            tally.worth = tally.score = tally.taken = tally.hits = 0
        ENGINE.try_moves(position)
        count = int(position.worlds)
        return [
            Value(
                int(each.worth) / count,
                int(each.score) / WHOLE / count,
                int(each.taken) / count,
                int(each.hits) / count,
                count,
            )
            for each in tallies
        ]


def _work(position: Position, effort: float) -> float:
    """An ending has few deals to try, and luck has no part in how each one comes out."""
    return effort * WORK / (3 if present(position).left <= trials.EXACT_TRICKS else 1)


def values_of(position: Position, moves: Sequence[int], rng: Random, effort: float) -> list[Value]:
    work = _work(position, effort)
    return Trials(position, rng, work).run(moves, work)


def best_move(position: Position, legal: int, rng: Random, effort: float) -> tuple[int, Value | None]:
    """By successive halving; of equals, the more appealing. An only choice is not tried, and has no value."""
    running = choices(position, legal)
    if len(running) == 1:
        return running[0], None
    work = _work(position, effort)
    runs = Trials(position, rng, work)
    totals = {move: float(FIRST_IMPRESSION * appeal(position, move)) for move in running}
    rounds = (len(running) - 1).bit_length()
    for _ in range(rounds):
        values = dict(zip(running, runs.run(running, work / rounds), strict=True))
        for move, value in values.items():
            totals[move] += value.worth * value.deals
        running.sort(key=lambda move: -totals[move])
        del running[(len(running) + 1) // 2 :]
    return running[0], values[running[0]]
