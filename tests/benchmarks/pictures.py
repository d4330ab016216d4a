"""What a picture of a table or a hand costs, over real frames of every game, table size and language.

Run with `python -m tests.benchmarks.pictures`. It fails if either takes 25 ms of CPU or 60 KB.
"""

import resource
import sys
import time
from dataclasses import replace
from itertools import islice
from statistics import median

from bot.base.languages import LANGUAGES
from bot.pictures import render, warm_up
from games.catalog import GAMES
from tests.bot.pictures import samples
from tests.bot.pictures.frames import speaker, states

MOST_MS, MOST_KB = 25, 60
MOVES, EVERY = 300, 7


def cost(picture):
    started = time.process_time()
    size = len(render(picture))
    return (time.process_time() - started) * 1000, size / 1000


def felts(game):
    for seats in game.seats:
        for state in islice(states(game, seats), 0, MOVES, EVERY):
            for language in LANGUAGES:
                yield game.screens.table(state.public, speaker(language, seats)).picture


def hands(game):
    for seats in game.seats:
        for moves, state in enumerate(islice(states(game, seats), 0, MOVES, EVERY)):
            say = speaker(LANGUAGES[moves % len(LANGUAGES)], seats)
            picture = game.screens.hand(state.view(moves % seats), (), say).picture
            yield replace(picture, large=moves % 3 == 1, four_colours=moves % 4 == 1)


def report(name, pictures):
    """Prints a line, and says whether every picture kept within a frame's budget."""
    times, sizes = map(sorted, zip(*map(cost, pictures), strict=True))
    print(
        f"{name:<26}{len(times):>7}{median(times):>11.1f}{times[len(times) * 99 // 100]:>8.1f}"
        f"{times[-1]:>8.1f}{median(sizes):>11.1f}{sizes[-1]:>8.1f}"
    )
    return times[-1] < MOST_MS and sizes[-1] < MOST_KB


def main():
    print(f"{'':<26}{'frames':>7}{'median ms':>11}{'p99 ms':>8}{'max ms':>8}{'median KB':>11}{'max KB':>8}")
    report("first frame of a process", [samples.felt(4)])
    warm_up()
    kept = [report(game.id, felts(game)) for game in GAMES.values()]
    kept += [report(f"{game.id}, a hand", hands(game)) for game in GAMES.values()]
    kept.append(
        report("fullest possible tables", [samples.felt(6, 2, 8, "250"), samples.felt(12, 1, 8)] * 10)
    )
    report("podium of 12", [samples.podium(range(1, 13))] * 10)
    report("podium, sheet 4 by 24", [samples.podium(range(1, 5), samples.sheet(4, 24))] * 10)
    report("sheet, 10 by 65", [samples.sheet(10, 65)] * 10)
    report("podium over that sheet", [samples.podium(range(1, 11), samples.sheet(10, 65))] * 10)
    report("chart, 7 by 200", [samples.chart(7, 200)] * 10)
    print(f"peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB")
    return 0 if all(kept) else 1


if __name__ == "__main__":
    sys.exit(main())
