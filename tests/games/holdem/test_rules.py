from random import Random

import pytest

from games.engine.shuffle import decks_from
from games.holdem import HOLDEM
from tests.games.casebook import cases, check_case
from tests.games.contract import Probe, check_contract, setups
from tests.games.holdem.hands import any_move


@pytest.mark.parametrize(("game", "case"), cases(HOLDEM))
def test_case(game, case):
    check_case(game, case)


def conserved(match):
    table, stakes = match.public, match.public.betting.stakes
    buys = sum(career.buys - career.is_buying - career.is_late for career in table.careers)
    assert sum(table.stacks) == table.house.stack * (len(stakes) + buys)
    assert all(stake.stack >= 0 and 0 <= stake.bet <= stake.spent for stake in stakes)
    dealt = [card for hand in match.private for card in hand] + list(match.hidden)
    assert len(set(dealt) & set(table.ranking.pack)) == len(dealt)


def unseen(match, seat):
    table = match.public
    shown = [card for hand in table.results[-1].shown for card in hand.cards] if not table.in_hand else []
    return set(table.ranking.pack) - {*match.private[seat], *table.board, *shown}


@pytest.mark.parametrize(("game", "setup"), setups(HOLDEM))
def test_contract(game, setup):
    check_contract(game, setup, Probe(conserved, unseen))


@pytest.mark.parametrize("seed", range(6))
def test_no_chip_is_made_or_lost(seed):
    rng = Random(seed)
    for _ in range(25):
        options = {option.name: rng.choice(option.values) for option in HOLDEM.options}
        seats, decks = rng.choice(HOLDEM.seat_counts(options)), decks_from(rng.randbytes(32))
        match = HOLDEM.rules.start(HOLDEM.setup(seats, rng.randrange(seats), options), decks)
        while (before := match.public).asked is not None:
            match = HOLDEM.play(match, before.asked, any_move(match, rng), decks)
            conserved(match)
            if match.public.played == before.played + 1 and before.in_hand:
                check_payout(before.stacks, match.public.stacks)
        assert sum(HOLDEM.rules.standings(match).chips) == 0


def check_payout(before, after):
    """Nobody wins more from a rival than they had themselves, and nobody comes back from nothing."""
    for had, has in zip(before, after, strict=True):
        assert 0 <= has <= sum(min(had, stack) for stack in before)
