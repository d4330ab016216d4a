"""Playouts a CPU second: the compiled search against release 0.1's, over the same decisions in one run.

Run: python -m tests.benchmarks.playouts [--decisions N] [--seed N]
The time is that of the whole decision, with imagining the deals. It fails below 20 times.
"""

import argparse
import sys
from contextlib import ExitStack
from random import Random
from unittest.mock import patch

from bot.workers.worker import speed_up
from games.catalog import GAMES
from games.search.trials import EXACT_TRICKS
from games.search.values import Trials
from tests.benchmarks.release import released_games
from tests.benchmarks.thinking import cost, positions

LEAST_TIMES = 20


def rate(game, views, effort, played):
    played.clear()
    seconds = sum(cost(game.minds["strong"].move, view, Random(1), effort) for view in views)
    return sum(played) / seconds


def long_decisions(game, count, rng):
    """Endings are solved and not played out, and their few cards would flatter the rate."""
    views = (state.view(game.rules.turn(state.public).seat) for state in positions(game, 4, 4 * count, rng))
    return [view for view in views if len(getattr(view.own, "cards", view.own)) > EXACT_TRICKS][:count]


def counting(played):
    """Both searches note their playouts in the list."""
    run, search = Trials.run, sys.modules["released_games.engine.search"].search

    def counted_run(trials, moves, work):
        values = run(trials, moves, work)
        played.extend(value.deals for value in values)
        return values

    def counted_search(choices, worlds, play_out, worth, playouts):
        return search(choices, worlds, lambda *both: played.append(1) or play_out(*both), worth, playouts)

    patches = ExitStack()
    patches.enter_context(patch.object(Trials, "run", counted_run))
    for family in ("khval", "raspisnoy"):
        patches.enter_context(patch(f"released_games.{family}.strong.search", counted_search))
    return patches


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--decisions", type=int, default=40, help="in each game")
    parser.add_argument("--seed", type=int, default=2027)
    asked = parser.parse_args()
    if not speed_up():
        parser.error("it needs kartishki[fast]")
    played, times, released = [], [], released_games()
    for game in (game for game in GAMES.values() if game.searched and game.id in released):
        views = long_decisions(game, asked.decisions, Random(asked.seed))
        with counting(played):
            old, new = rate(released[game.id], views, 1, played), rate(game, views, 20, played)
        times.append(new / old)
        print(f"{game.id:<10}{new:>9,.0f} against {old:>6,.0f}: {new / old:.1f} times", flush=True)
    return int(min(times) < LEAST_TIMES)


if __name__ == "__main__":
    raise SystemExit(main())
