"""What a player who counts tricks notices about a card, going only by what that seat can see.

Each thing noticed is a small number, and a few of them together pick a weight from a table.
"""

from games.search.layout import FIRST_SUIT, HIGH, JOKERS, LOW, ORDINARY
from games.search.moves import beaters_after
from games.search.position import NO_TRICKS, WHOLE, Moment, Terms
from games.search.weights import Reasons, TrickWeights

# Moods. COVERED, by its jokers, has two shades, and the last two have five, from a weak hand to a strong one.
SHUNNING, SAFE, AT_RISK, GREEDY, NEEDING_ALL, COVERED, NEEDING_ONE, NEEDING_MORE = 0, 1, 2, 3, 4, 5, 7, 12

PARTS = 32  # Shares of the unseen cards are counted in these.


def survey_tricks(terms: Terms, now: Moment) -> None:
    seat, seats = now.turn, terms.seats
    hand, strength = now.hands[seat], now.strength[seat]
    now.unseen = now.out ^ hand
    # One unseen card's share of all, in 2**16ths: dividing is slow, so it is done once.
    each = (1 << 16) // (now.unseen.bit_count() or 1) + 1
    held = now.left * (seats - 1) - now.place
    their_strength = (now.out_strength - strength) * held * each >> 16
    now.mood = _mood(terms, now, now.left * WHOLE * strength // (strength + their_strength + 1))
    now.plan = _plan(terms, now)
    now.trumps = min((hand & terms.trump).bit_count(), 3)
    now.share_held = PARTS * held * each >> 16
    now.share_behind = PARTS * (seats - 1 - now.place) * now.left * each >> 16
    _survey_behind(terms, now)


def _survey_behind(terms: Terms, now: Moment) -> None:
    seat, behind, voids, hungry = now.turn, 0, 0, 0
    for _ in range(terms.seats - 1 - now.place):
        seat = seat + 1 if seat + 1 < terms.seats else 0
        possible = now.unseen & ~now.lacking[seat]
        behind |= possible
        if possible & terms.trump:
            voids |= now.lacking[seat]
        hungry += now.bids[seat] != now.taken[seat] and now.bids[seat] != NO_TRICKS
    now.behind, now.voids, now.hungry = behind, voids, min(hungry, 2)


def _mood(terms: Terms, now: Moment, likely: int) -> int:
    """How the tricks that the seat's cards promise stand to those that it needs."""
    if terms.aim == NO_TRICKS:
        return SHUNNING
    need = now.bids[now.turn] - now.taken[now.turn]
    if need < 0 or need > now.left:
        return GREEDY
    jokers = (now.hands[now.turn] & JOKERS).bit_count()
    if not need:
        return AT_RISK if likely - jokers * WHOLE > WHOLE // 2 else SAFE
    if need == now.left:
        return NEEDING_ALL
    spare = likely - need * WHOLE
    if need <= jokers:
        return COVERED + (spare > WHOLE // 3)
    shade = (spare > -750) + (spare > -300) + (spare > 100) + (spare > 600)
    return (NEEDING_ONE if need - jokers == 1 else NEEDING_MORE) + shade


def masters_in(now: Moment, hand: int) -> int:
    """The cards that no unseen one of their suit is above."""
    masters = hand & JOKERS
    for place in range(4):
        suit = FIRST_SUIT << place
        masters |= hand & suit & -1 << (now.unseen & suit).bit_length()
    return masters


def _plan(terms: Terms, now: Moment) -> int:
    """How the seat's masters stand to what it needs, in 15 ways, each at four stages of the deal."""
    need = now.bids[now.turn] - now.taken[now.turn]
    stage = (now.left > 2) + (now.left > 3) + (now.left > 5)
    if terms.aim or need < 0 or need > now.left:
        return stage + 4 * (terms.aim != NO_TRICKS)
    masters = masters_in(now, now.hands[now.turn])
    sure, spare = (masters & (terms.trump | JOKERS)).bit_count(), masters.bit_count() - need
    if not need:
        return stage + 4 * (2 + (spare > 0) + (sure > 0))
    cover = (spare > -2) + (spare > -1) + (spare > 0) + (sure >= need)
    return stage + 4 * (cover + (5 if need == 1 else 10))


def _expected(cards: int, share: int) -> int:
    """How many of the cards lie in hands that hold this share of all: 0 for none, and up to 5 for many."""
    amount = cards.bit_count() * share
    return (amount > 0) + (amount > 11) + (amount > 23) + (amount > 44) + (amount > 85)


def _ruffing(terms: Terms, now: Moment, suit: int, trump: int) -> int:
    """How likely the suit is to be trumped by a seat that has yet to play: from 0 to 3."""
    if suit == trump or not now.behind & trump:
        return 0
    followers = (now.unseen & suit).bit_count() * now.share_held
    if not followers or now.voids & suit == suit:
        return 3
    return 2 if followers < 40 * (terms.seats - 1) else 1


def _danger(terms: Terms, now: Moment, card: int) -> int:
    """To a winning answer: 1 if it is the last, 2 to 4 for a ruff, and from 5 up if it follows suit."""
    if now.place == terms.seats - 1:
        return 1
    threats = now.behind & beaters_after(now, card) & ORDINARY
    if not card & now.led:
        return 3 + (now.voids & now.led > 0) if threats else 2
    return 5 + 6 * _ruffing(terms, now, now.led, now.trump) + _expected(threats & now.led, now.share_behind)


def trick_answer(terms: Terms, weights: TrickWeights, now: Moment, move: int) -> Reasons:
    mood, hand, wins = now.mood, now.hands[now.turn], 1 if move & now.beaters else 0
    is_wanted = 0 if now.bids[now.winner] == now.taken[now.winner] else 1
    table = weights.answer_table[mood][wins][is_wanted][now.hungry][terms.shortfall_costs]
    if move >= LOW:
        otherwise = (hand & now.led > 0) + (hand & now.led & now.beaters > 0)
        way = wins + (hand & terms.wild & ORDINARY > 0)
        return table, weights.wild_answer[mood][way][min(now.left, 5) - 1][otherwise], 0, 0, 0
    suit = terms.suit[move.bit_length()]
    others, guards = now.unseen & suit, hand & suit & move - 1
    higher, lower = _expected(others & -move, now.share_held), (others & move - 1).bit_count()
    is_trump, covered = 1 if suit == terms.trump else 0, 1 if hand & suit ^ move > move else 0
    way = wins if wins or suit == now.led else 2 + (now.trumps > 0)
    return (
        table,
        weights.answer_fate[mood][_danger(terms, now, move) if wins else 0],
        weights.answer_card[mood][wins][is_trump][higher],
        weights.answer_shape[mood][way][(lower > 0) + (lower > 2)][min(guards.bit_count(), 2)][covered],
        weights.answer_plan[now.plan][wins][is_trump][(higher > 0) + (higher > 2)],
    )


def trick_lead(terms: Terms, weights: TrickWeights, now: Moment, move: int) -> Reasons:
    mood, hand, index = now.mood, now.hands[now.turn], move.bit_length()
    suit = terms.suit[index]
    others, own, is_trump = now.unseen & suit, hand & suit, 1 if suit == terms.trump else 0
    if move >= LOW:
        way = (move >= HIGH) + (hand & terms.wild & ORDINARY > 0)
        naming = weights.wild_suit[way][is_trump][min(own.bit_count(), 2)][_expected(others, now.share_held)]
        return weights.wild_lead[mood][way][min(now.left, 5) - 1], naming, 0, 0, 0
    higher, lower = _expected(others & -move, now.share_held), (others & move - 1).bit_count()
    ruffing = _ruffing(terms, now, suit, terms.trump_for[index])
    covered, guards = 1 if own ^ move > move else 0, min((own & move - 1).bit_count(), 2)
    return (
        weights.lead_card[mood][4 if is_trump else ruffing][higher],
        weights.lead_shape[mood][is_trump][min(own.bit_count(), 3) - 1][now.trumps][0 if higher else 1],
        weights.lead_rank[mood][min(lower, 4)][covered][guards],
        weights.lead_table[mood][now.hungry][higher >> 1][is_trump],
        weights.lead_plan[now.plan][is_trump][(higher > 0) + (higher > 2)][ruffing >> 1],
    )
