"""An imagined player: the move that it would make, and how much a move that was made would surprise it."""

from games.search.bid_sense import bid_made, survey_bidding
from games.search.moves import legal
from games.search.pair_sense import pair_answer, plain_lead, survey_pair, trump_lead
from games.search.position import Moment, Position, Terms
from games.search.trick_sense import survey_tricks, trick_answer, trick_lead
from games.search.weights import BIT, Reasons

# Others do not play just as it does: of a BIT of appeal only so much tells in their choice, and anyone may
# slip. These fit the moves of players who search.
HEED_IN_BIDDING, HEED_IN_PLAY = 3, 5
MOST_AT_A_BID, MOST_AT_A_CARD = 7 * BIT, 4 * BIT

SURVEY_WORK = 1  # A move weighed or made is one.


def survey(position: Position, now: Moment) -> None:
    """It must come before `reasons`."""
    if position.terms.in_pairs:
        survey_pair(position.terms, now)
    elif now.bidders:
        survey_bidding(position.terms, now)
    else:
        survey_tricks(position.terms, now)


def reasons(position: Position, now: Moment, move: int) -> Reasons:
    terms = position.terms
    if terms.in_pairs:
        if now.place:
            return pair_answer(terms, position.pair_weights, now, move)
        if move & terms.trump:
            return trump_lead(terms, position.pair_weights, now, move)
        return plain_lead(terms, position.pair_weights, now, move)
    if now.place:
        return trick_answer(terms, position.trick_weights, now, move)
    if now.bidders:
        return bid_made(terms, position.trick_weights, now, move)
    return trick_lead(terms, position.trick_weights, now, move)


def candidates(terms: Terms, now: Moment) -> int:
    """The legal moves, less cards that a lower one of the suit is as good as."""
    moves = legal(terms, now)
    if now.bidders:
        return moves
    cards = moves & terms.pointless
    idle = 0
    if terms.in_pairs:
        idle = cards & ~now.beaters if now.place else cards
    return moves & ~(cards & cards << 4 | idle & (idle << 8 | idle << 12))


def choose(position: Position, now: Moment) -> int:
    """The most appealing move; of equals, the lowest."""
    moves = candidates(position.terms, now)
    if not moves & moves - 1:
        return moves
    position.work -= moves.bit_count() + SURVEY_WORK
    survey(position, now)
    best, most = 0, -1 << 30
    while moves:
        move = moves & -moves
        moves ^= move
        first, second, third, fourth, fifth = reasons(position, now, move)
        appeal = first + second + third + fourth + fifth
        if appeal > most:
            best, most = move, appeal
    return best


def surprise_at(position: Position, now: Moment, made: int) -> int:
    """The logarithm of the odds against the move, in BITs."""
    moves, whim = candidates(position.terms, now), 0
    while made and not made & moves:
        made, whim = made >> 4, BIT
    moves &= ~made
    if not made or not moves:
        return whim
    position.work -= moves.bit_count() + SURVEY_WORK + 2
    survey(position, now)
    first, second, third, fourth, fifth = reasons(position, now, made)
    heed = HEED_IN_BIDDING if now.bidders else HEED_IN_PLAY
    own, odds = first + second + third + fourth + fifth, _power(0)
    while moves:
        move = moves & -moves
        moves ^= move
        first, second, third, fourth, fifth = reasons(position, now, move)
        odds += _power((first + second + third + fourth + fifth - own) * heed // BIT)
    return min(
        whim + logarithm(odds) - logarithm(_power(0)), MOST_AT_A_BID if now.bidders else MOST_AT_A_CARD
    )


def _power(appeal: int) -> int:
    """Two to the power of so many BITs, times 4096, drawn straight between whole powers."""
    appeal = min(max(appeal + 8 * BIT, 0), 16 * BIT)
    return BIT + appeal % BIT << appeal // BIT


def logarithm(number: int) -> int:
    """To the base of two, in BITs, drawn straight between whole powers."""
    whole = number.bit_length() - 1
    return whole * BIT + (number * BIT >> whole) - BIT
