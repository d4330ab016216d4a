"""What release 0.1 offered of its search of Хвал still works."""

from itertools import islice, product
from random import Random

import pytest

from games.compat.khval_model import PACK, SUIT, TRUMPS, Model, numbering, possible_hands
from games.engine.cards import PACK_36, SUITS
from games.engine.selfplay import play_on
from games.engine.shuffle import decks_from
from games.khval import KHVAL
from games.khval.ranking import ALL_POINTS, ranking
from games.khval.rules import pair_of, turn

TENS = ("low", "high")


def states(seed, ten="low", minds=("random",) * 4, effort=1):
    rng = Random(seed)
    decks = decks_from(rng.randbytes(32))
    match = KHVAL.rules.start(KHVAL.setup(4, seed % 4, {"ten": ten, "target": "6"}), decks)
    yield match
    for *_, after in play_on(KHVAL, match, decks, minds, rng, effort):
        yield after


def in_progress(seed, ten="low", every=1):
    return (match for match in islice(states(seed, ten), 0, None, every) if not match.public.over)


def masks(match):
    bit = numbering(match.public.trump, match.public.ten_high)
    return [sum(bit[card] for card in hand) for hand in match.private]


class Watched(list):
    """The hands of a playout, which note each card that leaves them."""

    def __init__(self, hands):
        super().__init__(hands)
        self.played = []

    def __setitem__(self, seat, hand):
        self.played.append((seat, self[seat] ^ hand))
        super().__setitem__(seat, hand)


@pytest.mark.parametrize(("trump", "ten_high"), list(product(SUITS, (False, True))))
def test_the_bits_follow_and_beat_as_the_cards_do(trump, ten_high):
    bit, order = numbering(trump, ten_high), ranking(trump, ten_high)
    assert sum(bit.values()) == PACK
    for lead, card in product(PACK_36, repeat=2):
        assert (SUIT[bit[card]] == SUIT[bit[lead]]) == (order.suits[card] == order.suits[lead])
        beats = bit[card] > bit[lead] and bool(bit[card] & (SUIT[bit[lead]] | TRUMPS))
        assert beats == (order.power(card, lead) > order.power(lead, lead))


@pytest.mark.parametrize("ten", TENS)
def test_the_rules_accept_every_playout_and_count_it_the_same(ten):
    model, trumps = Model(ten == "high"), set()
    for match in (match for seed in range(6) for match in in_progress(seed, ten, 3)):
        table = match.public
        if not table.plays:
            continue
        bit, hands = numbering(table.trump, table.ten_high), Watched(masks(match))
        taken = table.taken(0) + model.play_out(
            hands, table.plays[0].seat, [bit[p.card] for p in table.plays]
        )
        cards = {number: card for card, number in bit.items()}
        for seat, number in hands.played:
            match = KHVAL.play(match, seat, f"play {cards[number]}", lambda index, pack: pack)
        (result,) = match.public.results[len(table.results) :]
        assert result.taken == (ALL_POINTS - taken if pair_of(result.holder) else taken)
        trumps.add(table.trump)
    assert len(trumps) > 2


def test_every_imagined_deal_fits_all_that_was_played():
    for match in in_progress(2, every=5):
        table, seat = match.public, turn(match.public).seat
        bit, true = numbering(table.trump, table.ten_high), masks(match)
        for world in islice(possible_hands(match.view(seat), Random(1)), 15):
            assert world[seat] == true[seat]
            assert sum(world) == sum(true)
            hands = [[card for card in PACK_36 if bit[card] & hand] for hand in world]
            for plays in (table.plays, *(trick.plays for trick in reversed(table.tricks))):
                for place, play in enumerate(plays):
                    hands[play.seat].append(play.card)
                    assert play.card in table.ranking.legal(tuple(hands[play.seat]), plays[:place])
            assert [len(hand) for hand in hands] == [9] * 4
            assert "Jc" in hands[table.holder]
