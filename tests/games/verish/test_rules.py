import pytest

from games.engine.cards import rank_of
from games.verish import VERISH
from tests.games.casebook import cases, check_case
from tests.games.contract import Probe, check_contract, setups


@pytest.mark.parametrize(("game", "case"), cases(VERISH))
def test_case(game, case):
    check_case(game, case)


def in_play(match):
    return [*(card for hand in match.private for card in hand.cards), *match.hidden]


def conserved(match):
    table, cards = match.public, in_play(match)
    assert len(set(cards)) == len(cards) == table.deck - table.discarded
    assert table.counts == tuple(len(hand.cards) for hand in match.private)
    assert sorted(card for hand in match.private for card in hand.laid) == sorted(match.hidden)
    # Each card of a believed pile is known to the seat that laid it.
    believed = {card for hand in match.private for card, taker in hand.traces if taker is None}
    fours = {rank + suit for rank in table.fours for suit in "scdh"}
    assert len({*cards, *believed, *fours}) == len(cards) + len(believed) + len(fours) == table.deck


def unseen(match, seat):
    """Only of ranks that the seat has held since the deal, or an exchange could make or break a four."""
    own = match.private[seat]
    traced = {card for card, _ in own.traces}
    ranks = {rank_of(card) for card in own.cards + own.laid if card not in traced}
    return [
        card
        for card in in_play(match)
        if rank_of(card) in ranks and card not in {*own.cards, *own.laid, *traced}
    ]


@pytest.mark.parametrize(("game", "setup"), setups(VERISH))
def test_contract(game, setup):
    check_contract(game, setup, Probe(conserved, unseen))
