"""The review of Дурак, where few cards are left and one fixed line of play would decide everything."""

from itertools import islice
from random import Random

import pytest

from games.durak import DURAK
from games.engine.cards import PACK_36, without
from games.engine.state import State
from tests.games.replays import mistakes, replayed_loss


def deals_like(state, seat, count):
    """With no stock, those that the seat cannot tell from this one."""
    table, rng = state.public, Random(1)
    known = [state.private[each] if each == seat else cards for each, cards in enumerate(table.known)]
    unseen = without(PACK_36, [*sum(known, ()), *table.beaten_off, *table.bout.cards])
    for _ in range(count):
        shuffled = iter(rng.sample(unseen, len(unseen)))
        hands = zip(known, table.counts, strict=True)
        yield State(table, tuple((*cards, *islice(shuffled, held - len(cards))) for cards, held in hands), ())


@pytest.mark.parametrize(("table", "left"), [("durak 3", 3), ("durak 4 transfer=on", 3), ("durak 2", 2)])
def test_the_dearest_mistakes_past_the_stock_hold_up_in_replays(table, left):
    def is_late(state):
        return (
            not state.public.stock and len(state.public.still_in(0)) == left and sum(state.public.counts) < 11
        )

    found = sorted(islice(mistakes(table, 0.3, is_late), 12), key=lambda each: -each[1].loss)
    for state, mistake in found[:3]:
        replayed = replayed_loss(DURAK, deals_like(state, mistake.decision.view.seat, 60), mistake)
        assert replayed > max(0, mistake.loss - 0.25)
