"""The evaluator of Холдем: its speed beside PokerKit's, and its counts of all seven-card hands.

Run: python -m tests.benchmarks.holdem_evaluator
It fails if it is not 100 times as fast as PokerKit, or if any count differs from the rule book's.
"""

import time
from collections import Counter
from itertools import combinations
from random import Random

from pokerkit import Card

from games.engine.cards import PACK_36
from games.holdem.ranking import CODES, Ranking
from tests.games.holdem.oracle import hand_type

TARGET = 100
OUR_HANDS, THEIR_HANDS = 500_000, 3_000

# With `straight=low` and with `straight=high`.
SEVEN_CARD_COUNTS = {
    "straight-flush": (10_560, 10_560),
    "four": (44_640, 44_640),
    "flush": (175_560, 175_560),
    "full-house": (633_024, 633_024),
    "three": (637_560, 607_200),
    "straight": (1_139_580, 1_169_940),
    "two-pair": (3_157_056, 3_157_056),
    "pair": (2_316_600, 2_316_600),
    "high-card": (233_100, 233_100),
}


def hands_a_second(evaluate, hands):
    began = time.process_time()
    for hand in hands:
        evaluate(hand)
    return len(hands) / (time.process_time() - began)


def speed_ratio():
    """Each is handed cards in its own form. Ours starts with empty tables, and pays for filling them."""
    rng = Random(2027)
    hands = [rng.sample(PACK_36, 7) for _ in range(OUR_HANDS)]
    parsed = [tuple(Card.parse("".join(hand))) for hand in hands[:THEIR_HANDS]]
    ours = hands_a_second(Ranking(straight_high=False).value_of, hands)
    theirs = hands_a_second(hand_type(straight_high=False).from_game, parsed)
    print(f"Seven-card hands a second: ours {ours:,.0f}, PokerKit {theirs:,.0f}, {ours / theirs:.0f} times")
    return ours / theirs


def counts(straight_high):
    order, found = Ranking(straight_high), Counter()
    for value, times in Counter(
        map(order.value, map(sum, combinations([CODES[card] for card in order.pack], 7)))
    ).items():
        found[order.category(value)] += times
    return found


def main():
    fast = speed_ratio() >= TARGET
    low, high = counts(False), counts(True)
    found = {category: (low[category], high[category]) for category in SEVEN_CARD_COUNTS}
    print(f"{'':15}{'straight=low':>14}{'straight=high':>15}")
    for category, row in found.items():
        verdict = "" if row == SEVEN_CARD_COUNTS[category] else f"  should be {SEVEN_CARD_COUNTS[category]}"
        print(f"{category:15}{row[0]:14,}{row[1]:15,}{verdict}")
    return int(not fast or found != SEVEN_CARD_COUNTS)


if __name__ == "__main__":
    raise SystemExit(main())
