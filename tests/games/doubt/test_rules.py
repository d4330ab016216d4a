import pytest

from games.doubt import DOUBT
from tests.games.casebook import cases, check_case
from tests.games.contract import Probe, check_contract, setups


@pytest.mark.parametrize(("game", "case"), cases(DOUBT))
def test_case(game, case):
    check_case(game, case)


def conserved(match):
    held = [card for hand in match.private for card in hand.cards]
    assert sorted([*held, *match.hidden]) == sorted(match.public.pack.cards)
    assert match.public.counts == tuple(len(hand.cards) for hand in match.private)
    assert len(match.hidden) == sum(group.size for group in match.public.pile)


def unseen(match, seat):
    """Those of which the seat has met no twin. Once a pile has been taken, only those never laid."""
    table, own = match.public, match.private[seat]
    if not table.pickups:
        return set(table.pack.cards) - {*own.cards, *(card for group in own.laid for card in group)}
    if table.groups_laid > len(table.remembered):
        return []
    met = {*own.cards, *(card for hand in match.private for group in hand.laid for card in group)}
    return [card for hand in match.private for card in hand.cards if card not in met]


@pytest.mark.parametrize(("game", "setup"), setups(DOUBT))
def test_contract(game, setup):
    check_contract(game, setup, Probe(conserved, unseen))
