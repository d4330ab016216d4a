"""Comparing hands on many boards at once gives what comparing them one by one does."""

from itertools import combinations
from random import Random

import pytest

from games.engine.cards import PACK_36
from games.holdem.matchups import Boards, before_the_flop, completions
from games.holdem.ranking import code_of, ranking


def one_by_one(order, own, two, boards):
    margins = [
        order.value_of(board + own) - order.value_of(board + two)
        for board in boards
        if not {*board} & {*own, *two}
    ]
    return sum(margin > 0 for margin in margins) / len(margins), margins.count(0) / len(margins)


@pytest.mark.parametrize(
    "order", [ranking(False), ranking(True), ranking(True, 52)], ids=["low", "high", "52"]
)
@pytest.mark.parametrize(
    ("own", "board"),
    [
        ("Ah Th", "Kh 9h 6d"),
        ("6c 6d", "9s 8s 7s"),
        ("Ks Qd", "As Ac Ad"),
        ("7h 6c", "Jh Th 9h 8h"),
        ("Ac 6c", "Ks Qs Js 9s 7s"),
    ],
)
def test_showdowns_from_the_flop_on_are_exact(own, board, order):
    own, board = tuple(own.split()), tuple(board.split())
    deck = [card for card in order.pack if card not in own + board]
    boards = [board + rest for rest in combinations(deck, 5 - len(board))]
    found = completions(order, board).showdowns(own)
    assert found.keys() == set(map(code_of, combinations(deck, 2)))
    for two in Random(1).sample(list(combinations(deck, 2)), 60):
        assert found[code_of(two)] == one_by_one(order, own, two, boards)


def test_showdowns_on_any_boards_are_exact():
    rng, order = Random(2), ranking(False)
    boards = [tuple(rng.sample(PACK_36, 5)) for _ in range(400)]
    tried = Boards(order, boards)
    for _ in range(40):
        cards = tuple(rng.sample(PACK_36, 4))
        own, two = cards[:2], cards[2:]
        assert tried.showdowns(own)[code_of(two)] == one_by_one(order, own, two, boards)


def test_the_sample_favours_no_suit():
    wins, ties = before_the_flop(ranking(False), ("As", "Ks"), 5000)[code_of(("Ah", "Kh"))]
    assert wins == pytest.approx((1 - ties) / 2, abs=0.01) and ties > 0.85
