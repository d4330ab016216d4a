"""The review of Дурак, where few cards are left and one fixed line of play would decide everything."""

from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from games.durak import DURAK
from games.engine.cards import PACK_36, without
from games.engine.review import Decision, judge
from games.engine.state import State
from tests.games.durak.positions import position
from tests.games.replays import replayed_loss


def deals_like(state, seat, count):
    """With no stock, those that the seat cannot tell from this one."""
    table, rng = state.public, Random(1)
    known = [state.private[each] if each == seat else cards for each, cards in enumerate(table.known)]
    unseen = without(PACK_36, [*sum(known, ()), *table.beaten_off, *table.bout.cards])
    for _ in range(count):
        shuffled = iter(rng.sample(unseen, len(unseen)))
        hands = zip(known, table.counts, strict=True)
        yield State(table, tuple((*cards, *islice(shuffled, held - len(cards))) for cards, held in hands), ())


def endings(seats, transfers):
    """Mistakes in leading, with three cards in each hand."""
    rng = Random(seats)
    while True:
        cards = rng.sample(PACK_36, 3 * seats)
        state = position(*(" ".join(cards[seat::seats]) for seat in range(seats)), transfers=transfers)
        if mistake := judge(DURAK.coach, Decision(1, state.view(0), f"attack {cards[0]}"), 0.3):
            yield state, mistake


@pytest.mark.parametrize(("seats", "transfers"), [(3, True), (2, False)])
def test_each_price_past_the_stock_holds_up_in_replays(seats, transfers):
    for state, mistake in islice(endings(seats, transfers), 6):
        replayed = replayed_loss(DURAK, deals_like(state, 0, 100), mistake)
        assert replayed > max(0, mistake.loss - 0.2)


@pytest.mark.parametrize(
    "hands",
    [
        ("8h Qd Jc 9h", "Qs 6s Th 9d", "Js 9s"),
        ("Js 6d Ks Qs", "Kd 8c 6c 9h", "Qc Ac"),
        ("Td 9d Kc Ad", "7c Qd As 6c", "8s 9c"),
    ],
)
def test_a_lead_that_loses_in_one_line_of_play_is_not_priced_as_the_whole_game(hands):
    state = position(*hands, transfers=False)
    state = replace(state, public=replace(state.public, known=state.private))
    mistake = judge(DURAK.coach, Decision(1, state.view(0), f"attack {hands[0][:2]}"), 0.3)
    assert mistake is None or mistake.loss < replayed_loss(DURAK, [state] * 100, mistake) + 0.2
