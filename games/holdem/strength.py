"""How good each pair of cards looks to whoever holds it: roughly, its chance against any two cards.

It is a player's glance and no simulation, and serves only to guess what a rival would do with those cards.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping
from functools import cache, lru_cache
from itertools import combinations

from games.engine.cards import PACK_36, Card, Cards, suit_of
from games.holdem.ranking import (
    ACE,
    CODES,
    RANK_COUNTS,
    STRAIGHTS,
    Ranking,
    code_of,
    four_of_a_suit,
    pips,
    rank_counts,
)

# Strength is counted in grades, from 0 for a sure loser to this for a sure winner.
TOP_GRADE = 50

# Percent of showdowns won against any two cards. Suited hands lie above the diagonal.
_STARTING = (
    # A   K   Q   J   T   9   8   7   6
    (76, 61, 60, 59, 58, 56, 54, 53, 50),
    (59, 71, 59, 57, 57, 53, 50, 49, 47),
    (58, 57, 69, 57, 56, 53, 49, 46, 45),
    (58, 56, 55, 66, 56, 52, 49, 45, 42),
    (56, 55, 54, 54, 64, 52, 49, 45, 42),
    (54, 51, 50, 50, 50, 59, 48, 46, 42),
    (52, 48, 47, 47, 46, 46, 54, 43, 40),
    (50, 46, 44, 44, 44, 43, 41, 47, 37),
    (48, 44, 42, 40, 40, 39, 38, 35, 41),
)

# By the size of the board: how much of a lead outlasts the cards to come, and what one out adds.
_LASTING = {3: 0.66, 4: 0.8, 5: 1.0}
_OUT = {3: 0.06, 4: 0.03, 5: 0.0}
_FLUSH_OUTS = 5


def starting_chance(one: Card, other: Card) -> float:
    high, low = sorted((ACE - pips(one), ACE - pips(other)))
    return (_STARTING[high][low] if suit_of(one) == suit_of(other) else _STARTING[low][high]) / 100


@lru_cache(maxsize=64)
def grades(ranking: Ranking, board: Cards) -> Mapping[int, int]:
    """The grade of every holding, by its code, that the board leaves possible."""
    if not board:
        return {code_of(two): round(TOP_GRADE * starting_chance(*two)) for two in combinations(PACK_36, 2)}
    common, lasting, out = code_of(board), _LASTING[len(board)], _OUT[len(board)]
    deck = [CODES[card] for card in PACK_36 if card not in board]
    values = {two: ranking.value(common + two) for two in map(sum, combinations(deck, 2))}
    ranked = sorted(values.values())
    ahead = {
        value: (bisect_left(ranked, value) + bisect_right(ranked, value)) / (2 * len(ranked))
        for value in set(ranked)
    }
    shared_outs = _outs(common)

    def grade(two: int) -> int:
        chance = 0.5 + lasting * (ahead[values[two]] - 0.5)
        if out:
            # An average hand has some outs too, and the first estimate has allowed for those.
            chance += (1 - chance) * out * (min(_outs(common + two) - shared_outs, 11) - 2)
        return round(TOP_GRADE * chance)

    return {two: grade(two) for two in values}


def _outs(code: int) -> int:
    """About how many cards would complete a straight or a flush."""
    return _straight_outs(code & RANK_COUNTS) + _FLUSH_OUTS * four_of_a_suit(code)


@cache
def _straight_outs(counts: int) -> int:
    held = rank_counts(counts).keys()
    gaps = [set(run) - held for run in STRAIGHTS]
    return 4 * len({min(gap) for gap in gaps if len(gap) == 1}) if all(gaps) else 0
