"""What a player of a pair notices about a card, going only by what that seat can see.

Each thing noticed is a small number, and a few of them together pick a weight from a table.
"""

from games.search.layout import FIRST_SUIT
from games.search.moves import beaters_after
from games.search.position import Moment, Terms
from games.search.weights import PairWeights, Reasons

# A trick's fates, by who is winning it once the card is down. The first four are each followed by a grip.
GRIPS = 15
MINE_SECOND, MINE_THIRD, PARTNERS, PARTNER_MAY_BEAT = 0, GRIPS, 2 * GRIPS, 3 * GRIPS
MINE_LAST, PARTNERS_LAST, LOST = 4 * GRIPS, 4 * GRIPS + 1, 4 * GRIPS + 2


def survey_pair(terms: Terms, now: Moment) -> None:
    seat = now.turn
    hand = now.hands[seat]
    now.unseen = unseen = now.out ^ hand
    now.trumps = min((hand & terms.trump).bit_count(), 5)
    now.trumps_out = _few(unseen & terms.trump)
    if not now.place:
        masters = 0
        for place in range(3):
            masters += hand & FIRST_SUIT << place > unseen & FIRST_SUIT << place
        now.masters = min(masters, 2)
        return
    now.behind = unseen & ~now.lacking[seat + 1 & 3]
    now.stage = (now.left > 3) + (now.left > 6)
    now.riches = (now.pot > 0) + (now.pot > 9) + (now.pot > 15)
    if now.winner == seat ^ 2:
        now.fate = PARTNERS_LAST if now.place == 3 else PARTNERS + _grip(now, now.behind, now.beaters)
    elif now.place == 1:
        now.fate = PARTNER_MAY_BEAT + _grip(now, unseen & ~now.lacking[seat ^ 2], now.beaters)
    else:
        now.fate = LOST


def _few(cards: int) -> int:
    count = cards.bit_count()
    return (count > 0) + (count > 2) + (count > 4)


def _grip(now: Moment, possible: int, beaters: int) -> int:
    """How well a seat that may hold these cards is placed to take the trick, in suit or with a trump."""
    threats = possible & beaters
    higher = (threats & now.led).bit_count()
    in_suit = (higher > 0) + (higher > 1)
    return in_suit + 3 + 3 * _few(possible & now.led) if threats & ~now.led else in_suit


def _next_best(kept: int, others: int) -> int:
    """How the best card that is kept in a suit stands: 2 for the master, 1 for the next, or else 0."""
    higher = (others >> kept.bit_length()).bit_count()
    return 2 - higher if kept and higher < 2 else 0


def pair_answer(terms: Terms, weights: PairWeights, now: Moment, card: int) -> Reasons:
    index = card.bit_length()
    suit, points = terms.suit[index], terms.value[index]
    wins = 1 if card & now.beaters else 0
    if not wins:
        fate = now.fate
    elif now.place == 3:
        fate = MINE_LAST
    else:
        fate = (MINE_SECOND if now.place == 1 else MINE_THIRD) + _grip(
            now, now.behind, beaters_after(now, card)
        )
    rich = (points > 0) + (points > 2) + (points > 9)
    others, kept = now.unseen & suit, now.hands[now.turn] & suit ^ card
    higher = min((others & -card).bit_count(), 4)
    length = (kept > 0) + (kept & kept - 1 > 0)
    way = 2 * (suit == terms.trump) + (suit != now.led)
    return (
        weights.fate_points[fate][rich],
        weights.fate_pot[fate][now.riches],
        weights.kept[way][higher][rich][now.stage][wins],
        weights.shape[way][length][now.trumps >> 1][1 if kept > card else 0][_few(others)],
        weights.answer_trumps[way][wins][now.trumps][now.trumps_out][_next_best(kept, others)],
    )


def trump_lead(terms: Terms, weights: PairWeights, now: Moment, card: int) -> Reasons:
    seat, points = now.turn, terms.value[card.bit_length()]
    rich = (points > 0) + (points > 2) + (points > 9)
    others, kept = now.unseen & terms.trump, now.hands[seat] & terms.trump ^ card
    higher = (others & -card).bit_count()
    standing = (higher > 0) + (higher > 1)
    rivals = (others & ~now.lacking[seat + 1 & 3] > 0) + (others & ~now.lacking[seat + 3 & 3] > 0)
    partner = 1 if others & ~now.lacking[seat ^ 2] else 0
    # The known trump has been played, is ours, or is theirs.
    backing = 1 + ((seat ^ terms.known_holder) & 1) if terms.known_trump & now.out else 0
    return (
        weights.trump_card[min(higher, 4)][rich][backing],
        weights.trump_count[now.trumps][min(others.bit_count(), 8)][0 if higher else 1][backing],
        weights.trump_holders[rivals][partner][standing][rich >> 1],
        weights.trump_stage[now.left - 2][now.trumps][1 if kept > card else 0],
        weights.trump_next[_next_best(kept, others)][now.trumps_out][standing][now.masters],
    )


def plain_lead(terms: Terms, weights: PairWeights, now: Moment, card: int) -> Reasons:
    seat, index = now.turn, card.bit_length()
    suit, points = terms.suit[index], terms.value[index]
    rich = (points > 0) + (points > 2) + (points > 9)
    others, kept, trumps = now.unseen & suit, now.hands[seat] & suit ^ card, now.unseen & terms.trump
    higher, count = (others & -card).bit_count(), others.bit_count()
    master, standing = 0 if higher else 1, (higher > 0) + (higher > 1)
    left, partner, right = ~now.lacking[seat + 1 & 3], ~now.lacking[seat ^ 2], ~now.lacking[seat + 3 & 3]
    ruffers = (not others & left and trumps & left > 0) + 2 * (not others & right and trumps & right > 0)
    partner_ruffs = 0 if others & partner else 1 + (trumps & partner > 0)
    covered, spread = 1 if kept > card else 0, (count > 1) + (count > 3)
    at_risk = 1 if trumps & (left | right) else 0
    return (
        weights.plain_card[min(higher, 3)][rich][min(count, 6)][at_risk],
        weights.plain_ruffs[ruffers][partner_ruffs][master][rich >> 1][now.trumps_out],
        weights.plain_shape[min(kept.bit_count(), 3)][now.trumps >> 1][master][covered][spread],
        weights.plain_stage[now.left - 2][now.trumps_out][master],
        weights.plain_rest[_next_best(kept, others)][standing][spread][now.masters][rich >> 1],
    )
