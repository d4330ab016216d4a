"""The last tricks of a deal, worked out with open cards by alpha-beta.

The position's line is its stack: Numba cannot keep a recursive function on disk.
"""

from games.search.moves import copy, legal, make
from games.search.position import Moment, Position
from games.search.sense import choose
from games.search.worth import worth_of

BOUNDLESS = 1 << 50


def play_exactly(position: Position, depth: int) -> None:
    """From that moment of the line."""
    now = position.line[depth]
    while now.left:
        make(position.terms, now, _best_move(position, depth))


def _best_move(position: Position, root: int) -> int:
    depth = root
    _begin_trying(position, position.line[root], -BOUNDLESS, BOUNDLESS)
    if position.line[root].untried == position.line[root].best:
        return position.line[root].best
    while True:
        now, after = position.line[depth], position.line[depth + 1]
        if now.untried and now.floor < now.ceiling:
            _try_next(position, now, after)
            if after.left:
                _begin_trying(position, after, now.floor, now.ceiling)
                depth += 1
            else:
                _note(now, worth_of(position, after))
        elif depth == root:
            return now.best
        else:
            depth -= 1
            _note(position.line[depth], now.floor if now.is_ours else now.ceiling)


def _begin_trying(position: Position, now: Moment, floor: int, ceiling: int) -> None:
    """Among three sides or more the rivals go by sense, and not by spite."""
    terms = position.terms
    now.is_ours = 1 if now.turn == position.seat or (terms.in_pairs and now.turn == position.seat ^ 2) else 0
    is_free = now.is_ours > 0 or terms.in_pairs > 0 or terms.seats == 2
    now.untried = legal(terms, now) if is_free else choose(position, now)
    now.best = now.untried & -now.untried
    now.floor, now.ceiling = floor, ceiling


def _try_next(position: Position, now: Moment, after: Moment) -> None:
    now.trying = now.untried & -now.untried
    now.untried ^= now.trying
    copy(position.terms, now, after)
    make(position.terms, after, now.trying)
    position.work -= 3


def _note(now: Moment, worth: int) -> None:
    if now.is_ours and worth > now.floor:
        now.best, now.floor = now.trying, worth
    elif not now.is_ours and worth < now.ceiling:
        now.best, now.ceiling = now.trying, worth
