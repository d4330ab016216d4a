import pytest

from games.engine.cards import PACK_36
from games.holdem import HOLDEM
from tests.games.casebook import cases, check_case
from tests.games.contract import Probe, check_contract, setups


@pytest.mark.parametrize(("game", "case"), cases(HOLDEM))
def test_case(game, case):
    check_case(game, case)


def conserved(match):
    table, stakes = match.public, match.public.betting.stakes
    assert sum(table.stacks) == table.house.stack * len(stakes)
    assert all(stake.stack >= 0 and 0 <= stake.bet <= stake.spent for stake in stakes)
    dealt = [card for hand in match.private for card in hand] + list(match.hidden)
    assert len(set(dealt) & set(PACK_36)) == len(dealt)


def unseen(match, seat):
    table = match.public
    shown = [card for hand in table.results[-1].shown for card in hand.cards] if table.over else []
    return set(PACK_36) - {*match.private[seat], *table.board, *shown}


@pytest.mark.parametrize(("game", "setup"), setups(HOLDEM))
def test_contract(game, setup):
    check_contract(game, setup, Probe(conserved, unseen))
