"""How an imagined player moves: it adds up weights for what it notices. It sees only what its seat would."""

from games.durak.search.play import beaters, next_rival, suit_with
from games.durak.search.position import (
    BEATING,
    DECLINE,
    KINDS,
    LEADING,
    LOADING,
    PLAIN,
    SHOW_TRUMP,
    SIGNS,
    THROWING,
    TRANSFERRING,
    TRUMPS,
    Moment,
    Terms,
)
from games.search.layout import ORDINARY, lowest, rank_of

LOW_STOCK = 6

# The habits of `simple`, by kind of move: the cheapest card, and no trump or ace thrown in before the end.
_CHEAPEST, _SPARING, _PASSING_ON = (30, -10, -8, -8), (8, -10, -8, -8), (50, -49, 0, 0)
_EARLY, _LATE = (_CHEAPEST, _SPARING, _SPARING, _CHEAPEST, _PASSING_ON), (*[_CHEAPEST] * 4, _PASSING_ON)
SIMPLE_HABITS = [weight for row in (*_EARLY, *_EARLY, *_LATE) for weight in (*row, *[0] * (SIGNS - len(row)))]


def usual_move(terms: Terms, habits: list[int], now: Moment, options: int) -> int:
    """Declining has an appeal of nothing. Of equals, the lowest card."""
    if not options & options - 1:
        return options
    rival = next_rival(terms, now, now.mover) if now.mover == now.defender else now.defender
    is_open = not now.stock and now.playing.bit_count() == 2
    known = now.hands[rival] if is_open else now.hands[rival] & now.seen
    best, most = DECLINE, 0 if options & DECLINE else -(1 << 30)
    rest = options & ~DECLINE
    while rest:
        move = lowest(rest)
        rest ^= move
        appeal = _appeal(terms, habits, now, move, rival, known)
        if appeal > most:
            best, most = move, appeal
    return best


def _kind(now: Moment, move: int) -> int:
    if now.mover == now.defender:
        return BEATING if move & beaters(lowest(now.unbeaten)) else TRANSFERRING
    return LEADING if not now.laid else LOADING if now.is_taken else THROWING


def _appeal(terms: Terms, habits: list[int], now: Moment, move: int, rival: int, known: int) -> int:
    """`known` is what the mover knows of the hand of the rival, who would answer the move."""
    kind, hand = _kind(now, move), now.hands[now.mover]
    card = move & ORDINARY or now.wanted & TRUMPS
    stage = 0 if now.stock > LOW_STOCK else 1 if now.stock else 2
    at = (stage * KINDS + kind) * SIGNS
    height, rank = terms.heights[card.bit_length()], rank_of(card)
    appeal = 8 * habits[at]
    if card & TRUMPS and move != SHOW_TRUMP:
        appeal += 8 * habits[at + 1] + height * habits[at + 2]
    else:
        appeal += height * habits[at + 3]
    appeal += 4 * (hand & rank & PLAIN & ~card).bit_count() * habits[at + 4]
    appeal += 2 * (hand & suit_with(card)).bit_count() * habits[at + 5]
    appeal += 4 * habits[at + 6] if known & rank else 0
    appeal += min(hand.bit_count() - now.hands[rival].bit_count(), 6) * habits[at + 7]
    if kind == BEATING:
        is_safe = card & now.wanted or not now.room or not terms.throws_in
        return appeal + (4 * habits[at + 8] if is_safe else 0) + now.laid.bit_count() * habits[at + 9]
    answers = known & beaters(card)
    if answers & PLAIN:
        return appeal + 4 * habits[at + 8]
    return appeal + (4 * habits[at + 9] if not answers and known == now.hands[rival] else 0)
