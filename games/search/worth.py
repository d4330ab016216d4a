"""What the end of a deal is worth to the seat that thinks."""

from games.search.position import WHOLE, Moment, Position

CERTAIN = 1 << 20  # The worth of a match that is won.
MARGIN = CERTAIN // 10  # Of a lead of one swing, so that a match already won or lost is still played well.


def worth_of(position: Position, end: Moment) -> int:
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
