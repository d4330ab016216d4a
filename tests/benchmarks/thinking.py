"""What a strong computer player's decision costs, in each game with its fewest, four and most seats.

Run: python -m tests.benchmarks.thinking [GAME ...] [--decisions N] [--effort X] [--seed N] [--compiled]
It fails if the 95th percentile of a move, or of weighing a challenge, is over 0.5 s of CPU anywhere.
"""

import argparse
import time
from math import ceil
from random import Random
from statistics import median

from bot.workers.computer_pool import COMPILED_EFFORT
from bot.workers.worker import speed_up
from games.catalog import GAMES
from games.engine.selfplay import play_on
from games.engine.shuffle import decks_from
from tests.games.room import with_room_for

MOST_SECONDS = 0.5


def positions(game, seats, count, rng):
    """A fair sample of the states of whole matches under the default rules, played by simple players."""
    found = []
    while len(found) < 10 * count:
        decks = decks_from(rng.randbytes(32))
        first = game.rules.start(
            game.setup(seats, rng.randrange(seats), with_room_for(seats, game, {})), decks
        )
        found += [first, *(state for *_, state in play_on(game, first, decks, ["simple"] * seats, rng))][:-1]
    return rng.sample(found, count)


def cost(think, view, rng, effort):
    began = time.process_time()
    think(view, rng, effort)
    return time.process_time() - began


def costs(game, states, rng, effort):
    strong, seconds = game.minds["strong"], {"move": [], "challenge": []}
    for state in states:
        turn = game.rules.turn(state.public)
        seconds["move"].append(cost(strong.move, state.view(turn.seat), rng, effort))
        if turn.claim:
            view = state.view(rng.choice(turn.claim.seats))
            seconds["challenge"].append(cost(strong.challenges, view, rng, effort))
    return {kind: sorted(times) for kind, times in seconds.items() if times}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", metavar="GAME", help=", ".join(GAMES))
    parser.add_argument("--decisions", type=int, default=100, help="at each size of table")
    parser.add_argument("--effort", type=float, default=1)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--compiled", action="store_true", help="and with live effort for the trick games")
    asked = parser.parse_args()
    is_compiled = asked.compiled and speed_up()
    if unknown := set(asked.games) - set(GAMES):
        parser.error(f"no such game: {', '.join(sorted(unknown))}")
    print(f"{'game':<11}{'seats':>5}  {'decision':<10}{'count':>6}{'median s':>10}{'p95 s':>8}{'max s':>8}")
    worst = 0
    for game in (GAMES[name] for name in asked.games or GAMES):
        for seats in sorted({game.seats[0], 4, game.seats[-1]}):
            rng = Random(f"{asked.seed} {game.id} {seats}")
            effort = asked.effort * (COMPILED_EFFORT if is_compiled and game.searched else 1)
            for kind, times in costs(game, positions(game, seats, asked.decisions, rng), rng, effort).items():
                slow = times[ceil(0.95 * len(times)) - 1]
                worst = max(worst, slow)
                figures = f"{len(times):>6}{median(times):>10.3f}{slow:>8.3f}{times[-1]:>8.3f}"
                print(f"{game.id:<11}{seats:>5}  {kind:<10}{figures}", flush=True)
    return int(worst > MOST_SECONDS)


if __name__ == "__main__":
    raise SystemExit(main())
