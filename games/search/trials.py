"""Trying each move in one imagined deal after another."""

from games.search.deals import next_world, weigh_world
from games.search.moves import copy, legal, make
from games.search.position import WHOLE, Moment, Position, Tally
from games.search.sense import choose

# With so many tricks left a deal is worked out, with open cards. Five played worse than three: real
# players cannot see as much, and fewer deals are tried.
EXACT_TRICKS = 3

CERTAIN = 1 << 20  # The worth of a match that is won.
MARGIN = CERTAIN // 10  # Of a lead of one swing, so that a match already won or lost is still played well.
BOUNDLESS = 1 << 50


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


def play_exactly(position: Position, depth: int) -> None:
    """From that moment of the position's line."""
    now = position.line[depth]
    while now.left:
        make(position.terms, now, _best_move(position, depth, -BOUNDLESS, BOUNDLESS)[0])


def _best_move(position: Position, depth: int, floor: int, ceiling: int) -> tuple[int, int]:
    """With its worth, by alpha-beta. Among three sides or more the rivals go by sense, and not by spite."""
    terms, now, after = position.terms, position.line[depth], position.line[depth + 1]
    if not now.left:
        return 0, worth(position, now)
    is_ours = now.turn == position.seat or (terms.in_pairs > 0 and now.turn == position.seat ^ 2)
    is_free = is_ours or terms.in_pairs > 0 or terms.seats == 2
    moves = legal(terms, now) if is_free else choose(position, now)
    best = moves & -moves
    while moves and floor < ceiling:
        move = moves & -moves
        moves ^= move
        copy(terms, now, after)
        make(terms, after, move)
        position.work -= 2
        found = _best_move(position, depth + 1, floor, ceiling)[1]
        if is_ours and found > floor:
            best, floor = move, found
        elif not is_ours and found < ceiling:
            best, ceiling = move, found
    return best, floor if is_ours else ceiling


def worth(position: Position, end: Moment) -> int:
    """Roughly the chance of winning the match, so that the nearest rival matters most."""
    seat, stakes = position.seat, position.stakes
    if position.terms.in_pairs:
        return stakes.worth[end.taken[seat] + end.taken[seat ^ 2]]
    own = stakes.totals[seat] + points_of(position, end, seat)
    odds_against = lead = 0
    for rival in range(position.terms.seats):
        behind = stakes.totals[rival] + points_of(position, end, rival) - own
        odds_against += _odds(behind, stakes.swing)
        lead -= behind
    return CERTAIN * CERTAIN // odds_against + MARGIN * lead // (position.terms.seats * stakes.swing)


def _odds(lead: int, swing: int) -> int:
    """That a seat so far ahead of another stays ahead, with CERTAIN for evens. It is nearly exponential."""
    root = WHOLE + min(WHOLE * abs(lead) // (4 * swing), 4 * WHOLE)
    growth = root**4 >> 20
    return growth if lead >= 0 else CERTAIN * CERTAIN // growth


def points_of(position: Position, end: Moment, seat: int) -> int:
    return position.stakes.points[0 if position.terms.aim else end.bids[seat]][end.taken[seat]]


def _add(position: Position, end: Moment, tally: Tally) -> None:
    seat = position.seat
    tally.worth += worth(position, end)
    if position.terms.in_pairs:
        taken = end.taken[seat] + end.taken[seat ^ 2]
        tally.score += position.stakes.score[taken]
        tally.taken += taken
    else:
        tally.score += WHOLE * points_of(position, end, seat)
        tally.taken += end.taken[seat]
        tally.hits += end.taken[seat] == end.bids[seat]
