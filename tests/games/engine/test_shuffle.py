import hashlib
import hmac
from collections import Counter
from itertools import islice, permutations, product

import pytest

from games.engine.cards import PACK_36, PACK_52, PACK_54, height
from games.engine.shuffle import Shoe, decks_from, draw_for_dealer, fingerprint, shuffled, stream

SECRET = bytes(range(32))


def secrets(count):
    return (number.to_bytes(32, "big") for number in range(count))


def chi_squared(counts, cells):
    expected = counts.total() / cells
    return (sum((count - expected) ** 2 for count in counts.values()) / expected) + (
        cells - len(counts)
    ) * expected


def test_a_secret_deals_what_it_always_has():
    """Exported records are checked against their secrets, so these may never change."""
    assert " ".join(decks_from(SECRET)(0, PACK_36)) == (
        "Qd 9h 9s Th 6d 9d Kd 7h 7d Qc As Kh Qs Tc Jd Jc 9c 7c "
        "Td 8s Ah Ad Ks Jh 6h 8d 7s Qh 6s Ac Js Ts 8c Kc 8h 6c"
    )
    assert " ".join(decks_from(SECRET)(7, PACK_52 * 2)[:10]) == "3h Jd 8c 6d 9d 6d 4s 6s 7d 8d"
    assert draw_for_dealer(SECRET, 4).rounds[0] == ((0, "7d"), (1, "6d"), (2, "6h"), (3, "Th"))
    assert fingerprint(SECRET) == "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd"


def test_the_stream_is_hmac_sha256_of_a_label_and_a_counter():
    blocks = (hmac.new(SECRET, b"deck:3:%d" % counter, hashlib.sha256).digest() for counter in range(3))
    assert bytes(islice(stream(SECRET, "deck:3"), 96)) == b"".join(blocks)


def test_every_order_comes_from_exactly_one_run_of_choices():
    runs = product(range(5), range(4), range(3), range(2))
    assert sorted(shuffled(tuple("abcde"), iter(run)) for run in runs) == sorted(permutations("abcde"))


@pytest.mark.parametrize("size", [2, 3, 36, 54, 104])
def test_the_bytes_that_are_not_thrown_away_favour_no_card(size):
    pack, bottoms = tuple(range(size)), Counter()
    for byte in range(256):
        source = iter([byte, *[0] * size])
        bottom = shuffled(pack, source)[-1]
        thrown_away = len(list(source)) == 1
        bottoms[bottom] += not thrown_away
    assert bottoms == dict.fromkeys(pack, 256 // size)


def test_every_card_is_as_likely_in_every_place():
    places = Counter(pair for secret in secrets(2000) for pair in enumerate(decks_from(secret)(0, PACK_36)))
    # The statistic has a mean of 36 * 35 and a deviation of 51. Too even would be as suspect as too uneven.
    assert 1080 < chi_squared(places, 36 * 36) < 1440


def test_the_decks_of_one_secret_come_in_every_order_alike():
    orders = Counter(decks_from(SECRET)(index, PACK_36[:4]) for index in range(4800))
    assert chi_squared(orders, 24) < 49.7  # One in a thousand, at 23 degrees of freedom.


@pytest.mark.parametrize("pack", [PACK_36, PACK_54, PACK_52 * 2], ids=len)
def test_a_deck_is_its_pack_and_depends_on_the_secret_and_the_index_alone(pack):
    decks = decks_from(SECRET)
    second, first = decks(1, pack), decks(0, pack)
    assert sorted(first) == sorted(pack)
    assert first == decks_from(SECRET)(0, pack)
    assert len({first, second, decks_from(SECRET[::-1])(0, pack)}) == 3


def test_the_highest_card_deals_and_those_tied_draw_again():
    draws = [draw_for_dealer(secret, 12) for secret in secrets(1200)]
    for draw in draws:
        drawing = list(range(12))
        for taken in draw.rounds:
            assert [seat for seat, _ in taken] == drawing
            best = max(height(card) for _, card in taken)
            drawing = [seat for seat, card in taken if height(card) == best]
        assert drawing == [draw.dealer]
    assert any(len(draw.rounds) > 2 for draw in draws)
    assert chi_squared(Counter(draw.dealer for draw in draws), 12) < 31.3  # Likewise, at 11.


def test_a_shoe_remembers_what_it_gave_out():
    shoe = Shoe(decks_from(SECRET))
    given = {index: shoe(index, PACK_36) for index in (0, 1, 1)}
    assert shoe.drawn == given
