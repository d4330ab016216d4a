"""The rules of a trick, in bits."""

from games.search.layout import HIGH, HIGHS, LOW, ORDINARY, above, highest, lowest, rank_of
from games.search.position import TOP_OF_SUIT, TOP_RANK, Moment, Terms


def begin(terms: Terms, now: Moment, leader: int) -> None:
    """The start of a deal, but for its hands."""
    for seat in range(terms.seats):
        now.lacking[seat] = now.taken[seat] = 0
        now.bids[seat] = terms.aim
    now.out = terms.pack
    now.out_strength = strength_of(terms, terms.pack)
    now.turn = leader
    now.bidders = 0 if terms.in_pairs or terms.aim else terms.seats
    now.left = terms.size
    now.place = 0


def strength_of(terms: Terms, cards: int) -> int:
    total = 0
    while cards:
        total += terms.value[(cards & -cards).bit_length()]
        cards &= cards - 1
    return total


def copy(terms: Terms, now: Moment, into: Moment) -> None:
    for seat in range(terms.seats):
        into.hands[seat] = now.hands[seat]
        into.strength[seat] = now.strength[seat]
        into.lacking[seat] = now.lacking[seat]
        into.bids[seat] = now.bids[seat]
        into.taken[seat] = now.taken[seat]
    into.out, into.out_strength = now.out, now.out_strength
    into.turn, into.bidders, into.left = now.turn, now.bidders, now.left
    into.place, into.led, into.trump, into.demand = now.place, now.led, now.trump, now.demand
    into.winner, into.beaters, into.pot = now.winner, now.beaters, now.pot


def legal(terms: Terms, now: Moment) -> int:
    if now.bidders:
        return _legal_bids(terms, now)
    hand = now.hands[now.turn]
    cards = hand & ORDINARY
    if not now.place:
        return cards | terms.wild_leads if hand & terms.wild else cards
    if now.demand or terms.may_trump:
        cards = _demanded(terms, now, cards)
    else:
        cards = cards & now.led or (cards if terms.in_pairs else cards & now.trump or cards)
    return cards | terms.wild_answers if hand & terms.wild else cards


def _legal_bids(terms: Terms, now: Moment) -> int:
    bids = (2 << terms.size) - 1
    if now.bidders > 1 or terms.bids_are_secret:
        return bids
    unclaimed = terms.size
    for seat in range(terms.seats):
        unclaimed -= now.bids[seat]
    return bids ^ 1 << unclaimed if unclaimed >= 0 else bids


def _demanded(terms: Terms, now: Moment, cards: int) -> int:
    if now.demand == TOP_RANK and cards:
        return cards & rank_of(highest(cards))
    if not cards & now.led:
        return cards & now.trump or cards
    if now.demand == TOP_OF_SUIT:
        return highest(cards & now.led)
    return cards & (now.led | now.trump)


def make(terms: Terms, now: Moment, move: int) -> None:
    seat = now.turn
    now.turn = seat + 1 if seat + 1 < terms.seats else 0
    if now.bidders:
        now.bids[seat] = move.bit_length() - 1
        now.bidders -= 1
        return
    card = move if move < LOW else lowest(now.hands[seat] & terms.wild)
    value = terms.value[card.bit_length()]
    now.hands[seat] ^= card
    now.strength[seat] -= value
    now.out ^= card
    now.out_strength -= value
    if not now.place:
        _lead(terms, now, seat, move)
    elif move < LOW and (now.demand or not move & now.led):
        now.lacking[seat] |= _ruled_out(terms, now, move)
    if now.place and move & now.beaters:
        now.winner = seat
        now.beaters = beaters_after(now, move)
    now.pot += value
    now.place += 1
    if now.place == terms.seats:
        now.taken[now.winner] += now.pot if terms.in_pairs else 1
        now.turn = now.winner
        now.left -= 1
        now.place = 0


def _lead(terms: Terms, now: Moment, seat: int, move: int) -> None:
    index = move.bit_length()
    now.led = led = terms.suit[index]
    now.trump = trump = terms.trump_for[index]
    now.winner = seat
    now.pot = now.demand = 0
    if move < LOW:
        now.beaters = led & -(move << 1) | trump & ~led | HIGHS
    elif move < HIGH:
        now.beaters = led | trump | HIGHS
    else:
        now.beaters = trump & ~led | HIGHS if terms.high_is_ruffed else HIGHS
        now.demand = terms.high_demands


def beaters_after(now: Moment, move: int) -> int:
    """What would take the trick from an answer that is winning it."""
    if move >= HIGH:
        return HIGHS
    higher = -(move << 1)  # As `above`, without a call for each move of a playout.
    return (now.trump & higher if move & now.trump else now.led & higher | now.trump) | HIGHS


def _ruled_out(terms: Terms, now: Moment, card: int) -> int:
    """The cards with which this answer would have been against the rules."""
    if now.demand == TOP_RANK:
        return ORDINARY & above(card) & ~rank_of(card)
    if card & now.led:
        return now.led & above(card)
    if card & now.trump:
        return 0 if terms.may_trump and not now.demand else now.led
    return now.led if terms.in_pairs else now.led | now.trump
