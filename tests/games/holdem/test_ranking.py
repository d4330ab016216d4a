from collections import Counter
from itertools import combinations, pairwise
from random import Random

import pytest

from games.holdem.ranking import CODES, ranking
from tests.games.holdem.oracle import hand_type

FIVE_CARD_COUNTS = {
    "straight-flush": 24,
    "four": 288,
    "flush": 480,
    "full-house": 1_728,
    "three": 16_128,
    "straight": 6_120,
    "two-pair": 36_288,
    "pair": 193_536,
    "high-card": 122_400,
}


@pytest.mark.parametrize("straight_high", [False, True])
def test_the_five_card_counts(straight_high):
    order = ranking(straight_high)
    values = map(order.value, map(sum, combinations([CODES[card] for card in order.pack], 5)))
    assert Counter(map(order.category, values)) == FIVE_CARD_COUNTS


def test_the_order_of_hands():
    from_the_top = [
        "As Ks Qs Js Ts",
        "Ts 9s 8s 7s 6s",
        "9s 8s 7s 6s As",
        "6s 6c 6d 6h 7s",
        "Js 9s 8s 7s 6s",
        "As Ac Ad Ks Kc",
        "6s 6c 6d 8s 7c",
        "As Kc Qd Js Tc",
        "Ts 9c 8d 7s 6c",
        "9s 8c 7d 6s Ac",
        "As Ac Kd Ks Qc",
        "6s 6c 9d 8s 7c",
        "Qs Kc Ad 6s 7c",
    ]
    values = [ranking(False).value_of(hand.split()) for hand in from_the_top]
    assert all(higher > lower for higher, lower in pairwise(values))


@pytest.mark.parametrize(("straight_high", "deck"), [(False, 36), (True, 36), (True, 52)])
def test_seven_cards_rank_as_in_pokerkit(straight_high, deck):
    rng, order = Random(7), ranking(straight_high, deck)
    # Few ranks or few suits bring up the rare hands.
    packs = (order.pack, [card for card in order.pack if card[0] in "A2345679"], order.pack[: deck // 2])
    hands = sorted((rng.sample(pack, 7) for pack in packs * 150), key=order.value_of)
    judged = [
        (order.value_of(hand), hand_type(straight_high, deck).from_game("".join(hand))) for hand in hands
    ]
    for (lower, their_lower), (higher, their_higher) in pairwise(judged):
        assert their_lower == their_higher if lower == higher else their_lower < their_higher


def test_the_best_five_come_in_the_order_in_which_they_count():
    assert ranking(False).best_five(("Ah", "7c", "Kd", "7s", "9c", "Ks", "6d")) == (
        "Kd",
        "Ks",
        "7c",
        "7s",
        "Ah",
    )
