"""Дурак for two, as a share of the games that are not drawn. Each deal is played from both seats."""

import argparse
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random

from bot.cli.arena import share_of
from bot.workers.worker import speed_up
from games.durak import DURAK
from games.durak.results import duraks
from games.engine.selfplay import play_on
from games.engine.shuffle import decks_from


def play(given, number):
    deal, seat = divmod(number, 2)
    decks = decks_from(f"{given.seed}:{deal}".encode())
    minds = [given.rival, given.player] if seat else [given.player, given.rival]
    start = DURAK.rules.start(DURAK.setup(2, 0, {"transfer": given.transfer}), decks)
    *_, (_, _, end) = play_on(DURAK, start, decks, minds, Random(f"{given.seed}:{number}"), given.effort)
    losers = duraks(end.public)
    return seat not in losers if losers else None


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("player", choices=DURAK.minds)
    parser.add_argument("rival", choices=DURAK.minds)
    for name, default in {"games": 500, "seed": 2027, "effort": 1.0, "transfer": "off"}.items():
        parser.add_argument(f"--{name}", type=type(default), default=default)
    given = parser.parse_args()
    with ProcessPoolExecutor(initializer=speed_up) as pool:
        outcomes = list(pool.map(partial(play, given), range(given.games), chunksize=5))
    decided = [float(outcome) for outcome in outcomes if outcome is not None]
    print(f"{share_of(decided, 1)} of {len(decided)} decided games; {Counter(outcomes)[None]} drawn")


if __name__ == "__main__":
    main()
