from itertools import islice
from statistics import fmean

import pytest

from games.bluffing.groups import all_of, in_order
from games.doubt.history import Laid, recall
from games.doubt.rules import PICKUPS_KEPT
from games.doubt.trail import Trail
from tests.games.doubt.tables import dealt, game_of, played


def truth(match, seat, breadth=80):
    view = match.view(seat)
    return Trail(view, recall(view), match.public.pile[-1].rank, breadth).truth


def test_a_seat_recalls_its_own_cards_and_the_reveals_however_long_the_game():
    groups, piles, counts, before = [], [], [], None
    for match in islice(game_of(["random"] * 3, 1), 150):
        table, history = match.public, recall(match.view(0))
        if not table.pile:
            counts.append(table.counts)
        if table.pile:
            groups.append(match.hidden[-table.pile[-1].size :])
        elif before and table.pickups[-1].doubter is None:
            groups.append(table.pickups[-1].shown)
            piles.append(in_order(before.hidden + groups[-1]))
        elif before:
            piles.append(in_order(before.hidden))
        before = match
        assert history.counts == counts[-1 - len(table.pickups)]
        laid = [step for step in history.steps if isinstance(step, Laid)]
        assert all(step.cards in (None, cards) for step, cards in zip(laid[::-1], groups[::-1], strict=False))
        assert all(step.cards for step in laid if step.group.seat == 0)
        taken = [step for step in history.steps if not isinstance(step, Laid)]
        for step, pile in zip(taken[::-1], piles[::-1], strict=False):
            assert step.cards == (pile if step.taker == 0 else None)
    assert len(piles) > 2 * PICKUPS_KEPT


def test_its_own_cards_on_the_pile_count_against_a_claim():
    match = played(dealt("Ks Kh Kd 6c", "Kc Ac 6d", ..., ...), "0 lay A Ks Kh Kd", "1 lay K Kc Ac")
    assert truth(match, 0) == 0


@pytest.mark.parametrize(("taker", "low", "high"), [(2, 0.9, 1), (3, 0, 0.05)])
def test_it_remembers_who_took_the_cards_that_it_laid(taker, low, high):
    match = dealt("Qs Qh Qd Qc 6c", "Ks 6d", "7s 7c 7d 7h 8s", ...)
    match = played(match, "0 lay A Qs Qh Qd Qc", "1 lay K Ks", f"{taker} doubt")
    match = played(match, f"2 lay Q {' '.join(match.private[2].cards[1:5])}")
    assert low <= truth(match, 0) <= high


def test_it_remembers_cards_that_were_turned_over():
    match = played(dealt("Ks Kh Kd 6c", "Kc Ac 6d", ..., ...), "0 lay A Ks Kh Kd", "2 doubt", "1 lay K Kc Ac")
    assert truth(match, 3) == 0
    view = match.view(1)
    assert Trail(view, recall(view), "K", 80).exposure(2) == pytest.approx(1)


@pytest.mark.parametrize("seats", [2, 3, 5, 6, 12])
@pytest.mark.parametrize("breadth", [1, 80])
def test_no_play_however_odd_loses_the_trail(seats, breadth):
    for match in islice(game_of(["random"] * seats, seats), 0, 120, 3):
        if group := match.public.open_group:
            chance = truth(match, (group.seat + 1) % seats, breadth)
            assert 0 <= chance <= 1


def test_its_odds_are_borne_out():
    judged = [
        (truth(match, (group.seat + 2) % 4), all_of(match.hidden[-group.size :], group.rank))
        for seed in range(25)
        for match in game_of(["simple"] * 4, seed)
        if (group := match.public.open_group)
    ]
    for low, high in ((0, 0.3), (0.3, 0.7), (0.7, 1)):
        chances, outcomes = zip(*(each for each in judged if low <= each[0] <= high), strict=True)
        assert fmean(chances) == pytest.approx(fmean(outcomes), abs=0.15)
