from collections import Counter
from itertools import islice
from random import Random

import pytest

from games.compat.worlds import Holder, worlds


def shares(cards, holders, count=3000):
    seen = Counter(islice(worlds(cards, holders, Random(0)), count))
    return {world: times / count for world, times in seen.items()}


def test_every_deal_that_fits_comes_about_as_often():
    found = shares(0b1111, [Holder(1, 0b0011), Holder(1, 0b1111), Holder(2, 0b1110)])
    assert set(found) == {(1, 2, 12), (1, 4, 10), (1, 8, 6), (2, 1, 12)}
    assert all(share == pytest.approx(0.25, abs=0.04) for share in found.values())


def test_cards_can_go_round_a_ring_of_three():
    assert set(shares(0b111, [Holder(1, 0b011), Holder(1, 0b110), Holder(1, 0b101)])) == {
        (1, 2, 4),
        (2, 4, 1),
    }


def test_a_hand_comes_as_often_as_it_is_likely():
    found = shares(0b1111, [Holder(2, 0b1111, lambda hand: 15 if hand == 0b1100 else 1), Holder(2, 0b1111)])
    assert found[0b1100, 0b0011] == pytest.approx(0.75, abs=0.05)


def test_knowledge_that_no_deal_fits_is_an_error():
    with pytest.raises(ValueError, match="no deal fits"):
        next(worlds(0b11, [Holder(1, 0b01), Holder(1, 0b01)], Random(0)))
