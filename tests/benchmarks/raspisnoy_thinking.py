"""CPU time of a move in Расписной at full effort, at the tables that cost the most.

Run: python -m tests.benchmarks.raspisnoy_thinking
"""

import time
from random import Random

from games.engine.selfplay import play_on
from games.engine.shuffle import decks_from
from games.raspisnoy import GEORGIAN, RASPISNOY, RUSSIAN

TABLES = (
    (RASPISNOY, 4, {}),
    (RASPISNOY, 2, {"deck": "54"}),
    (RASPISNOY, 10, {"deck": "54"}),
    (GEORGIAN, 6, {}),
    (RUSSIAN, 4, {"defence": "on"}),
)
MOVES = 60


def seconds(game, mind, view):
    began = time.process_time()
    game.minds[mind].move(view, Random(1), 1)
    return time.process_time() - began


def main():
    for game, seats, options in TABLES:
        rng = Random(2027)
        decks = decks_from(rng.randbytes(32))
        first = game.rules.start(game.setup(seats, 0, options), decks)
        states = [state for *_, state in play_on(game, first, decks, ["simple"] * seats, rng)][:-1]
        views = [state.view(game.rules.turn(state.public).seat) for state in rng.sample(states, MOVES)]
        for mind in ("simple", "strong"):
            times = sorted(1000 * seconds(game, mind, view) for view in views)
            p95 = times[len(times) * 95 // 100]
            print(f"{game.id} {seats} {options} {mind}: p95 {p95:.1f} ms, most {times[-1]:.1f} ms")


if __name__ == "__main__":
    main()
