"""Counting a hand's likely tricks before it is played."""

from functools import lru_cache
from math import exp

from games.search.layout import JOKERS, ORDINARY, bits

# The log-odds that a card takes a trick fall from the ace to the lowest rank by this much: more steeply in
# a plain suit the longer the hands are, since everyone then has a higher card to cover it with.
TRUMP_FALL, PLAIN_FALL, PLAIN_FALL_A_CARD = 3.5, 2.0, 1.0
TRUMP_EDGE = 3.5  # Of the ace of trumps over a plain ace.
CROWN_CHANCE = 0.6  # The 7♠ is a sure trick only once its holder is on lead.


@lru_cache(maxsize=256)
def chances(pack: int, trump: int, crown: int, seats: int, size: int) -> dict[int, float]:
    """Each card's chance of a trick, at the level at which an average hand takes its fair share."""
    ordinary = bits(pack & ORDINARY)
    lowest_rank, plain_fall = (
        ordinary[0].bit_length() - 1 >> 2,
        PLAIN_FALL + PLAIN_FALL_A_CARD * min(size, 12),
    )

    def odds(card: int) -> float:
        depth = (12 - (card.bit_length() - 1 >> 2)) / (12 - lowest_rank)
        return exp(TRUMP_EDGE - TRUMP_FALL * depth if card & trump else -plain_fall * depth)

    sure = dict.fromkeys(bits(pack & JOKERS), 1.0) | ({crown: CROWN_CHANCE} if crown else {})
    unsure = {card: odds(card) for card in ordinary if card != crown}
    share, level = pack.bit_count() / seats - sum(sure.values()), 1.0
    for _ in range(12):
        found = {card: level * each / (1 + level * each) for card, each in unsure.items()}
        level *= share / sum(found.values())
    return found | sure
