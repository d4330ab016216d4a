"""Trying each move in one imagined deal after another."""

from games.search.deals import next_world, weigh_world
from games.search.endings import play_exactly
from games.search.moves import copy, make
from games.search.position import WHOLE, Moment, Position, Tally
from games.search.sense import choose
from games.search.worth import points_of, worth_of

# With so many tricks left a deal is worked out, with open cards. Five played worse than three: real
# players cannot see as much, and fewer deals are tried.
EXACT_TRICKS = 3


def try_moves(position: Position) -> None:
    """Add to the tallies until the work is spent, and for one deal at least."""
    weigh_world(position)
    now, after = position.line[position.past], position.line[position.past + 1]
    while position.work > 0 or not position.worlds:
        next_world(position)
        position.worlds += 1
        position.work -= 1
        for choice in range(position.choices):
            copy(position.terms, now, after)
            make(position.terms, after, position.tallies[choice].move)
            if now.left <= EXACT_TRICKS:
                play_exactly(position, position.past + 1)
            else:
                play_out(position, after)
            _add(position, after, position.tallies[choice])


def play_out(position: Position, now: Moment) -> None:
    terms = position.terms
    position.work -= now.left * terms.seats + now.bidders - now.place + 2
    while now.left:
        make(terms, now, choose(position, now))


def _add(position: Position, end: Moment, tally: Tally) -> None:
    seat = position.seat
    tally.worth += worth_of(position, end)
    if position.terms.in_pairs:
        taken = end.taken[seat] + end.taken[seat ^ 2]
        tally.score += position.stakes.score[taken]
        tally.taken += taken
    else:
        position.work -= 4 * position.terms.seats  # In a short deal scoring it is much of the work.
        tally.score += WHOLE * points_of(position, end, seat)
        tally.taken += end.taken[seat]
        tally.hits += end.taken[seat] == end.bids[seat]
