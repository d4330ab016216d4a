"""How much one computer player of Холдем wins from others, in big blinds per 100 hands.

Run: python -m tests.benchmarks.holdem_strength PLAYER RIVAL... [--option NAME=VALUE] [--hands N] [--seed N]
They play ordinary matches, so all that a player knows of its rivals it has learnt within one. Each set of
decks is played from every seat, which cancels some of the luck. It fails if the whole interval is not above
`--target`.
"""

import argparse
import time
from math import fsum, sqrt
from random import Random
from statistics import quantiles

from games.engine.shuffle import decks_from
from games.holdem import HOLDEM


def play(minds, seat, setup, secret, rng, effort, seconds):
    """One match: the big blinds that the seat won, and the hands that it was dealt into."""
    decks = decks_from(secret)
    match = HOLDEM.rules.start(setup, decks)
    while (asked := match.public.asked) is not None and match.public.stacks[seat]:
        began = time.process_time()
        move = HOLDEM.minds[minds[asked]].move(match.view(asked), rng, effort)
        if asked == seat:
            seconds.append(time.process_time() - began)
        match = HOLDEM.play(match, asked, move, decks)
    table = match.public
    return (table.stacks[seat] - table.house.stack) / table.house.first_blind, table.careers[seat].last_hand


def play_round(players, options, rng, effort, seconds):
    """The same decks from every seat: the first player's big blinds and hands in all."""
    count, secret = len(players), rng.randbytes(32)
    setup = HOLDEM.setup(count, 0, options)
    seatings = [players[-seat:] + players[:-seat] for seat in range(count)]
    matches = [play(minds, seat, setup, secret, rng, effort, seconds) for seat, minds in enumerate(seatings)]
    return tuple(map(sum, zip(*matches, strict=True)))


def rate(rounds):
    """Big blinds a hand, and the half-width of its 95% interval. Rounds are independent; hands are not."""
    blinds, hands = map(sum, zip(*rounds, strict=True))
    mean = blinds / hands
    misses = fsum((won - mean * played) ** 2 for won, played in rounds)
    return mean, 1.96 * sqrt(misses * len(rounds) / (len(rounds) - 1)) / hands


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("player", choices=HOLDEM.minds)
    parser.add_argument("rivals", nargs="+", choices=HOLDEM.minds)
    parser.add_argument("--option", action="append", default=[], metavar="NAME=VALUE")
    parser.add_argument("--hands", type=int, default=25_000)
    parser.add_argument("--seed", type=int, default=2027)
    parser.add_argument("--effort", type=float, default=0.02)
    parser.add_argument("--target", type=float, default=0)
    asked = parser.parse_args()
    options = dict(option.split("=") for option in asked.option)
    if options.get("growth") == "on" or options.get("hands") == "all":
        parser.error("big blinds per 100 hands need blinds that do not rise")
    rounds, seconds, hands = [], [], 0
    while hands < asked.hands or len(rounds) < 2:
        rng = Random(f"{asked.seed} {len(rounds)}")
        rounds.append(play_round([asked.player, *asked.rivals], options, rng, asked.effort, seconds))
        hands += rounds[-1][1]
    mean, margin = (100 * figure for figure in rate(rounds))
    print(
        f"{asked.player} against {', '.join(asked.rivals)}: {mean:+.1f} [{mean - margin:+.1f}, "
        f"{mean + margin:+.1f}] big blinds per 100 hands, over {hands} hands at effort {asked.effort:g}; "
        f"CPU a move {fsum(seconds) / len(seconds):.4f} s, p95 {quantiles(seconds, n=20)[-1]:.4f} s"
    )
    return int(mean - margin <= asked.target)


if __name__ == "__main__":
    raise SystemExit(main())
