"""What a review says that mistakes cost is what they do cost, when others play the positions on."""

from itertools import islice
from math import sqrt
from statistics import fmean, stdev

import pytest

from games.catalog import GAMES
from tests.games.replays import mistakes, replayed_loss

# The table, the coach's effort, how many mistakes are tried, and how often each is replayed.
TRIALS = {
    "durak": ("2", 0.1, 8, 12),
    "khval": ("4", 0.02, 10, 10),
    "belka": ("4", 0.02, 10, 10),
    "doubt": ("4 announce=auto", 0.2, 40, 10),
    "verish": ("4 end=first", 1, 60, 10),
    "raspisnoy": ("3 cap=3", 0.02, 12, 10),
    "georgian": ("6", 0.02, 6, 10),
    "rotating": ("3 cap=3", 0.02, 12, 10),
    "russian": ("3", 0.02, 12, 10),
    "holdem": ("2", 0.04, 30, 10),
}


def is_quick_to_judge(state):
    """A trick game's search is short once the hands are."""
    hand = getattr(state.private[0], "cards", state.private[0])
    return not hasattr(state.public, "tricks") or 0 < len(hand) <= 4


@pytest.mark.parametrize("name", GAMES)
def test_prices_hold_up_on_average(name):
    """The seat could not see the cards with which it is replayed, so only the average can be held to."""
    table, effort, count, replays = TRIALS[name]
    found = list(islice(mistakes(f"{name} {table}", effort, is_quick_to_judge), count))
    replayed = [replayed_loss(GAMES[name], [state] * replays, mistake) for state, mistake in found]
    excess = [mistake.loss - loss for (_, mistake), loss in zip(found, replayed, strict=True)]
    assert fmean(replayed) > 0
    assert fmean(excess) < 2.5 * stdev(excess) / sqrt(count)
