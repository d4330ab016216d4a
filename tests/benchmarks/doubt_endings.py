"""How games of Сомневаюсь between computer players end, at every size of table.

Run: python -m tests.benchmarks.doubt_endings [--games N] [--mind NAME] [--seats N ...] [--seed N]
It fails if fewer than 99% of the games at any size end with a player going out.
"""

import argparse
from random import Random
from statistics import median

from games.doubt import DOUBT
from games.engine.selfplay import play_on
from games.engine.shuffle import decks_from

TARGET = 0.99


def play(seats, mind, rng):
    """The number of moves in one game, and its last table."""
    decks = decks_from(rng.randbytes(32))
    state = DOUBT.rules.start(DOUBT.setup(seats, rng.randrange(seats), {}), decks)
    tables = [after.public for *_, after in play_on(DOUBT, state, decks, [mind] * seats, rng)]
    return len(tables), tables[-1]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--mind", choices=DOUBT.minds, default="simple")
    parser.add_argument("--seats", type=int, nargs="+", choices=DOUBT.seats, default=DOUBT.seats)
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    print("seats  went out  median moves  median groups  most groups")
    shares = []
    for seats in asked.seats:
        rng = Random(f"{asked.seed} {seats}")
        moves, tables = zip(*(play(seats, asked.mind, rng) for _ in range(asked.games)), strict=True)
        groups = [table.groups_laid for table in tables]
        shares.append(sum(bool(table.winning_cards) for table in tables) / asked.games)
        print(
            f"{seats:5}  {shares[-1]:8.1%}  {median(moves):12.0f}  {median(groups):13.0f}  {max(groups):11}",
            flush=True,
        )
    return int(min(shares) < TARGET)


if __name__ == "__main__":
    raise SystemExit(main())
