import pytest

from games.raspisnoy import GEORGIAN, RASPISNOY, ROTATING, RUSSIAN
from games.tricks.play import plays_so_far
from tests.games.casebook import cases, check_case
from tests.games.contract import Probe, check_contract, setups

GAMES = (RASPISNOY, GEORGIAN, ROTATING, RUSSIAN)


@pytest.mark.parametrize(("game", "case"), cases(*GAMES))
def test_case(game, case):
    check_case(game, case)


def conserved(match):
    table = match.public
    cards = [play.card for play in plays_so_far(table)] + [
        card for hand in match.private for card in hand.cards
    ]
    dealt = table.deal.size * table.house.seats if table.dealt else 0
    assert sorted(cards) == sorted(match.hidden.deck[:dealt])


def unseen(match, seat):
    table = match.public
    seen = {table.turned, *match.private[seat].cards, *(play.card for play in plays_so_far(table))}
    return [card for card in table.house.pack if card not in seen]


@pytest.mark.parametrize(("game", "setup"), setups(*GAMES))
def test_contract(game, setup):
    check_contract(game, setup, Probe(conserved, unseen))
