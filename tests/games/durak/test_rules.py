import pytest

from games.durak import DURAK
from tests.games.casebook import cases, check_case
from tests.games.contract import Probe, check_contract, setups


@pytest.mark.parametrize(("game", "case"), cases(DURAK))
def test_case(game, case):
    check_case(game, case)


def conserved(match):
    table = match.public
    assert sorted([*sum(match.private, ()), *match.hidden, *table.bout.cards, *table.beaten_off]) == sorted(
        table.pack
    )
    assert all(set(known) <= set(hand) for known, hand in zip(table.known, match.private, strict=True))


def unseen(match, seat):
    """Where a trump lies may have decided who began."""
    table = match.public
    cards = [
        *match.hidden,
        *(card for other, hand in enumerate(match.private) if other != seat for card in hand),
    ]
    return [card for card in cards if card[1] != table.trump and card not in sum(table.known, ())]


@pytest.mark.parametrize(("game", "setup"), setups(DURAK))
def test_contract(game, setup):
    check_contract(game, setup, Probe(conserved, unseen))
