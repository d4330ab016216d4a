"""What a player notices about a bid, going only by what that seat can see."""

from games.search.layout import FIRST_SUIT
from games.search.position import WHOLE, Moment, Terms
from games.search.trick_sense import masters_in
from games.search.weights import BIT, Reasons, TrickWeights

STEPS = 20  # Quarters of a trick round a hand's count, within which a bid is thought of at all.
UNTHINKABLE = -25 * BIT


def survey_bidding(terms: Terms, now: Moment) -> None:
    hand = 0 if terms.bids_are_dark else now.hands[now.turn]
    now.unseen = now.out ^ hand
    now.likely = terms.size * WHOLE // terms.seats if terms.bids_are_dark else now.strength[now.turn]
    now.stage = (terms.size > 1) + (terms.size > 3) + (terms.size > 6) + (terms.size > 10)
    now.masters = min(masters_in(now, hand).bit_count(), 3)
    trumps = (hand & terms.trump).bit_count()
    now.trumps = min(trumps, 4) if terms.trump else 5
    shortness = 0
    for place in range(4):
        if FIRST_SUIT << place != terms.trump:
            shortness += max(0, 2 - (hand & FIRST_SUIT << place).bit_count())
    now.ruffs = min(shortness, trumps, 2)
    excess = 0 if terms.bids_are_secret else _excess(terms, now)
    now.excess = (excess > -1200) + (excess > -400) + (excess > 400) + (excess > 1200)


def _excess(terms: Terms, now: Moment) -> int:
    """Of the bids so far over their share of the tricks that the seat's own cards leave."""
    claimed = 0
    for seat in range(terms.seats):
        claimed += now.bids[seat] * WHOLE
    return claimed - (terms.seats - now.bidders) * (terms.size * WHOLE - now.likely) // (terms.seats - 1)


def bid_made(terms: Terms, weights: TrickWeights, now: Moment, move: int) -> Reasons:
    bid = move.bit_length() - 1
    over = (bid * WHOLE - now.likely) // (WHOLE // 4) + STEPS // 2
    if over < 0 or over >= STEPS:
        return UNTHINKABLE - abs(over), 0, 0, 0, 0
    order = 0 if now.bidders == terms.seats else 1 + (now.bidders == 1)
    is_wild = 1 if now.hands[now.turn] & terms.wild and not terms.bids_are_dark else 0
    return (
        weights.bid_count[terms.shortfall_costs][now.stage][over],
        weights.bid_size[terms.shortfall_costs][now.stage][order][min(bid, 3)],
        weights.bid_table[now.excess][order][over >> 1],
        weights.bid_hand[is_wild][now.trumps][over >> 1],
        weights.bid_shape[now.masters][now.ruffs][(now.stage > 1) + (now.stage > 2)][over >> 1],
    )
