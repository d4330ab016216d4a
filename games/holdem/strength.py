"""How good each pair of cards looks to whoever holds it: roughly, its chance against any two cards.

It is a player's glance and no simulation, and serves only to guess what a rival would do with those cards.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

from games.engine.cards import Card, Cards, suit_of
from games.holdem.ranking import (
    ACE,
    CODES,
    FULL_DECK,
    RANK_COUNTS,
    SHORT_DECK,
    Ranking,
    code_of,
    four_of_a_suit,
    pips,
    rank_counts,
)

# Strength is counted in grades, from 0 for a sure loser to this for a sure winner.
TOP_GRADE = 50

# Percent of showdowns won against any two cards. Suited hands lie above the diagonal.
_SHORT_STARTING = (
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
_FULL_STARTING = (
    # A   K   Q   J   T   9   8   7   6   5   4   3   2
    (85, 67, 66, 65, 64, 63, 62, 61, 60, 60, 59, 58, 57),
    (65, 82, 63, 62, 61, 60, 58, 57, 57, 55, 55, 54, 53),
    (64, 61, 80, 60, 59, 57, 56, 54, 54, 52, 52, 51, 50),
    (63, 60, 58, 77, 57, 55, 54, 53, 51, 50, 49, 48, 47),
    (63, 59, 57, 55, 75, 54, 52, 51, 49, 47, 47, 46, 45),
    (61, 58, 55, 53, 51, 72, 51, 49, 47, 45, 44, 43, 42),
    (60, 56, 54, 52, 50, 48, 69, 48, 47, 44, 43, 41, 40),
    (59, 55, 52, 50, 48, 46, 45, 66, 46, 44, 42, 40, 39),
    (58, 54, 51, 48, 46, 44, 44, 43, 64, 43, 42, 40, 38),
    (58, 53, 50, 47, 44, 42, 41, 41, 40, 61, 41, 40, 38),
    (57, 52, 49, 46, 44, 41, 40, 39, 39, 38, 57, 39, 37),
    (56, 52, 48, 45, 43, 40, 37, 37, 36, 37, 36, 54, 36),
    (55, 51, 47, 44, 42, 39, 37, 35, 34, 35, 34, 32, 50),
)


class _Odds(NamedTuple):
    """What a player knows of a deck by heart."""

    starting: tuple[tuple[int, ...], ...]
    lasting: Mapping[int, float]  # By the size of the board, how much of a lead outlasts the cards to come,
    out: Mapping[int, float]  # and what one out adds.
    flush_outs: int
    most_outs: int
    usual_outs: int  # An average hand has some outs too, and the first estimate has allowed for those.


_ODDS = {
    SHORT_DECK: _Odds(_SHORT_STARTING, {3: 0.66, 4: 0.8, 5: 1.0}, {3: 0.06, 4: 0.03, 5: 0.0}, 5, 11, 2),
    FULL_DECK: _Odds(_FULL_STARTING, {3: 0.72, 4: 0.85, 5: 1.0}, {3: 0.04, 4: 0.02, 5: 0.0}, 9, 15, 1),
}


def starting_chance(one: Card, other: Card, deck: int = SHORT_DECK) -> float:
    starting = _ODDS[deck].starting
    high, low = sorted((ACE - pips(one), ACE - pips(other)))
    return (starting[high][low] if suit_of(one) == suit_of(other) else starting[low][high]) / 100


@lru_cache(maxsize=64)
def grades(ranking: Ranking, board: Cards) -> Mapping[int, int]:
    """The grade of every holding, by its code, that the board leaves possible."""
    pack, odds = ranking.pack, _ODDS[len(ranking.pack)]
    if not board:
        chances = {code_of(two): starting_chance(*two, len(pack)) for two in combinations(pack, 2)}
        return {two: round(TOP_GRADE * chance) for two, chance in chances.items()}
    common, lasting, out = code_of(board), odds.lasting[len(board)], odds.out[len(board)]
    deck = [CODES[card] for card in pack if card not in board]
    values = {two: ranking.value(common + two) for two in map(sum, combinations(deck, 2))}
    ranked = sorted(values.values())
    ahead = {
        value: (bisect_left(ranked, value) + bisect_right(ranked, value)) / (2 * len(ranked))
        for value in set(ranked)
    }
    shared_outs = _outs(ranking, common)

    def grade(two: int) -> int:
        chance = 0.5 + lasting * (ahead[values[two]] - 0.5)
        if out:
            outs = min(_outs(ranking, common + two) - shared_outs, odds.most_outs)
            chance += (1 - chance) * out * (outs - odds.usual_outs)
        return round(TOP_GRADE * chance)

    return {two: grade(two) for two in values}


def _outs(ranking: Ranking, code: int) -> int:
    """About how many cards would complete a straight or a flush."""
    flush_outs = _ODDS[len(ranking.pack)].flush_outs
    return _straight_outs(ranking, code & RANK_COUNTS) + flush_outs * four_of_a_suit(code)


@cache
def _straight_outs(ranking: Ranking, counts: int) -> int:
    held = rank_counts(counts).keys()
    gaps = [set(run) - held for run in ranking.straights]
    return 4 * len({min(gap) for gap in gaps if len(gap) == 1}) if all(gaps) else 0
