import pytest

from games.engine.cards import PACK_36
from games.khval import KHVAL
from games.khval.rules import game_points
from tests.games.casebook import cases, check_case
from tests.games.contract import Probe, check_contract, setups


@pytest.mark.parametrize(("game", "case"), cases(KHVAL))
def test_case(game, case):
    check_case(game, case)


def conserved(match):
    played = [play.card for trick in match.public.tricks for play in trick.plays]
    played += [play.card for play in match.public.plays]
    assert sorted(played + [card for hand in match.private for card in hand]) == sorted(PACK_36)


def unseen(match, seat):
    return [
        card for other, hand in enumerate(match.private) if other != seat for card in hand if card != "Jc"
    ]


@pytest.mark.parametrize(("game", "setup"), setups(KHVAL))
def test_contract(game, setup):
    check_contract(game, setup, Probe(conserved, unseen))


@pytest.mark.parametrize(
    ("taken", "gain"), [(1, -3), (30, -3), (31, -2), (60, -2), (61, 1), (89, 1), (90, 2), (119, 2)]
)
def test_the_scale_turns_at_its_edges(taken, gain):
    assert game_points(taken) == gain
