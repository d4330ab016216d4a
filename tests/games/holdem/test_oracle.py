"""Random hands must go the same way in PokerKit, up to a point where its rules are known to differ."""

from random import Random

import pytest

from games.engine.cards import PACK_36, PACK_52
from tests.games.holdem.hands import after, any_move, bets, dealt
from tests.games.holdem.oracle import follow, twin_of

HANDS = 150


def random_hand(limit, size, rng):
    pack, most = (PACK_52, 9) if size == "52" else (PACK_36, 6)
    seats, deck = rng.randint(2, most), rng.sample(pack, 5 + 2 * most)
    # Nobody is short of the big blind: PokerKit would lower the price.
    stacks = [rng.randint(21, rng.choice((120, 600, 2000))) for _ in range(seats)]
    holes = [" ".join(deck[5 + 2 * seat : 7 + 2 * seat]) for seat in range(seats)]
    return dealt(
        stacks, holes, " ".join(deck[:5]), limit=limit, deck=size, straight=rng.choice(("low", "high"))
    )


def known_to_differ(table):
    """After a short all-in: in fixed limit its half-bet rule, and otherwise a limper's or checker's raise."""
    betting = table.betting
    street = [action for action in table.actions if action.street == betting.street]
    raises = [action.total - action.price for action in street if action.verb == "bet"]
    if betting.limit == "fixed":
        return any(rise < betting.step for rise in raises)
    acted = betting.stakes[table.asked].acted_at is not None
    return acted and max(raises) < betting.blind


def compare(match, rng):
    """Whether the two could be compared all the way to the payout."""
    twin, board = twin_of(match), match.hidden
    while not match.public.played:
        table = match.public
        assert twin.actor_index == table.asked
        assert twin.checking_or_calling_amount == table.betting.owed(table.asked)
        assert twin.total_pot_amount == table.betting.pot
        move = any_move(match, rng)
        if not known_to_differ(table):
            theirs = (
                twin.min_completion_betting_or_raising_to_amount,
                twin.max_completion_betting_or_raising_to_amount,
            )
            assert (bets(match) or (None, None)) == theirs
        elif move.startswith("bet") and not twin.can_complete_bet_or_raise_to(int(move.split()[1])):
            return False
        match = after(match, move)
        follow(twin, move, board)
    assert not twin.status
    result, stacks = match.public.results[0], match.public.stacks
    if match.public.played > 1:
        return False  # The next hand has played itself out, and moved the chips on.
    # It gives all of a pot's odd chips to one player, and merges pots that have the same winners.
    slack = sum(pot.chips % len(pot.seats) for pot in result.pots)
    assert all(abs(ours - theirs) <= slack for ours, theirs in zip(stacks, twin.stacks, strict=True))
    return True


@pytest.mark.parametrize("limit", ["no", "pot", "fixed"])
@pytest.mark.parametrize("size", ["36", "52"])
def test_random_hands_agree_with_pokerkit(limit, size):
    rng = Random(limit)
    whole = sum(compare(random_hand(limit, size, rng), rng) for _ in range(HANDS))
    assert whole > 0.8 * HANDS
