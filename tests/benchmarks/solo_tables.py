"""Many solo tables on one worker: how long a computer's move takes, and how much effort it gets.

Run: python -m tests.benchmarks.solo_tables [GAME ...] [--tables N] [--seconds N]
The real thinker and its worker, without Telegram. Each table has three strong computers at their usual pace,
and a person who thinks for 4 s on average. It fails if any move has less than an effort of 1, or if the 95th
percentile is over 0.5 s.
"""

import argparse
import asyncio
from collections import defaultdict
from itertools import cycle, islice
from random import Random
from statistics import median, quantiles

from bot.base.tasks import now
from bot.workers.computer_pool import ComputerPool
from bot.workers.worker import ask_move, can_compile
from games.catalog import GAMES
from games.engine.shuffle import decks_from

MOST_SECONDS = 0.5


class Watched(ComputerPool):
    """It notes the effort of each answer from a worker."""

    def __init__(self):
        super().__init__(1)
        self.efforts = defaultdict(list)

    async def _in_worker(self, question):
        thought, effort = await super()._in_worker(question)
        self.efforts[question.game].append(effort)
        return thought, effort


async def play(game, computer_pool, waits, rng):
    await asyncio.sleep(rng.uniform(0, 7))
    while True:
        decks = decks_from(rng.randbytes(32))
        state = game.rules.start(game.setup(4, rng.randrange(4), {}), decks)
        while (turn := game.rules.turn(state.public)).seat is not None:
            view, began = state.view(turn.seat), now()
            if turn.seat:
                move = await computer_pool.ask(ask_move(game.id, "strong", view, rng.getrandbits(64)))
                waits.append(now() - began)
                await asyncio.sleep(began + 1 + turn.pause - now())
            else:
                move = game.minds["simple"].move(view, rng, 1)
                await asyncio.sleep(rng.lognormvariate(1.066, 0.8))
            state = game.play(state, turn.seat, move, decks)


async def measure(names, tables, seconds):
    computer_pool, waits = Watched(), []
    computer_pool.warm_up()
    while can_compile() and not computer_pool.is_compiled:
        await asyncio.sleep(0.5)
    games = enumerate(islice(cycle(names), tables))
    tasks = [
        asyncio.create_task(play(GAMES[name], computer_pool, waits, Random(seed))) for seed, name in games
    ]
    await asyncio.sleep(seconds)
    for task in tasks:
        task.cancel()
    computer_pool.dismiss()
    for name, efforts in computer_pool.efforts.items():
        print(
            f"{name:<10}{len(efforts):>5} moves, effort from {min(efforts):.2f}, median {median(efforts):.1f}"
        )
    full = sum(effort >= 1 for efforts in computer_pool.efforts.values() for effort in efforts) / len(waits)
    slow = quantiles(waits, n=20)[-1]
    print(
        f"{len(waits) / seconds:.1f} moves a second, {full:.1%} at an effort of 1 or more, p95 {slow:.2f} s"
    )
    return int(full < 1 or slow > MOST_SECONDS)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", metavar="GAME", help="default: every game equally")
    parser.add_argument("--tables", type=int, default=50)
    parser.add_argument("--seconds", type=int, default=60)
    asked = parser.parse_args()
    return asyncio.run(measure(asked.games or list(GAMES), asked.tables, asked.seconds))


if __name__ == "__main__":
    raise SystemExit(main())
