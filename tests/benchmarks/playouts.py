"""Playouts a CPU second: the compiled search against the plain one, over the same decisions in one run.

Run: python -m tests.benchmarks.playouts [--decisions N] [--seed N]
The time is that of the whole decision, with imagining the deals. It fails below 20 times.
"""

import argparse
from random import Random
from unittest.mock import patch

from bot.workers.computer_pool import COMPILED_EFFORT
from bot.workers.worker import speed_up
from games.catalog import GAMES
from games.search.trials import EXACT_TRICKS
from games.search.values import Trials
from tests.benchmarks.thinking import cost, positions

LEAST_TIMES = 20


def rate(game, views, effort):
    played, run = [], Trials.run

    def counted_run(trials, moves, work):
        values = run(trials, moves, work)
        played.extend(value.deals for value in values)
        return values

    with patch.object(Trials, "run", counted_run):
        seconds = sum(cost(game.minds["strong"].move, view, Random(1), effort) for view in views)
    return sum(played) / seconds


def long_decisions(game, count, rng):
    """Endings are solved and not played out, and their few cards would flatter the rate."""
    views = (state.view(game.rules.turn(state.public).seat) for state in positions(game, 4, 4 * count, rng))
    return [view for view in views if len(getattr(view.own, "cards", view.own)) > EXACT_TRICKS][:count]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--decisions", type=int, default=40, help="in each game")
    parser.add_argument("--seed", type=int, default=2027)
    asked = parser.parse_args()
    games = [game for game in GAMES.values() if game.searched]
    views = {game.id: long_decisions(game, asked.decisions, Random(asked.seed)) for game in games}
    # The plain search goes first, because compiling replaces it for the rest of the process.
    plain = {game.id: rate(game, views[game.id], 1) for game in games}
    if not speed_up():
        parser.error("it needs kartishki[fast]")
    times = []
    for game in games:
        compiled = rate(game, views[game.id], COMPILED_EFFORT)
        times.append(compiled / plain[game.id])
        print(
            f"{game.id:<10}{compiled:>9,.0f} against {plain[game.id]:>6,.0f}: {times[-1]:.1f} times",
            flush=True,
        )
    return int(min(times) < LEAST_TIMES)


if __name__ == "__main__":
    raise SystemExit(main())
