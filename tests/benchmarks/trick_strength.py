"""The strong player of a trick game against another player, with the same cards from every seat.

Run: python -m tests.benchmarks.trick_strength GAME... [--rounds N] [--effort X] [--seed N]
     [--rival PLAYER] [--rival-effort X]
A round of Хвал is one deal, pair against pair, from both sides. A round of any other game is a match of one
against three, from all four seats. It fails if a target, which is set for the rival `simple`, is missed.
"""

import argparse
from dataclasses import replace
from math import sqrt
from random import Random
from statistics import fmean, stdev

from bot.workers.worker import speed_up
from games.catalog import GAMES
from games.engine.game import Mind
from games.engine.selfplay import play_on
from games.engine.shuffle import decks_from
from games.tricks.pairs import ALL_POINTS, pair_of

LEAST_POINTS, LEAST_SHARE = 3, 0.33


def states(game, seats, secret, effort):
    minds = ["strong" if seat in seats else "rival" for seat in range(4)]
    decks = decks_from(secret)
    first = game.rules.start(game.setup(4, 0, {}), decks)
    return (state for *_, state in play_on(game, first, decks, minds, Random(secret), effort))


def points_ahead(game, secret, effort):
    """Card points that the strong pair takes more than the other."""
    leads = []
    for pair in (0, 1):
        result = next(each for each in states(game, (pair, pair + 2), secret, effort) if each.public.results)
        (deal,) = result.public.results
        leads.append((2 * deal.taken - ALL_POINTS) * (1 if pair_of(deal.holder) == pair else -1))
    return (fmean(leads),)


def wins_and_points_ahead(game, secret, effort):
    """Its share of wins, and its points a deal over its rivals' mean."""
    wins, leads = [], []
    for seat in range(4):
        *_, end = states(game, (seat,), secret, effort)
        standings = game.rules.standings(end)
        wins.append(100 * (seat in standings.leaders) / len(standings.leaders))
        leads.append((4 * standings.scores[seat] - sum(standings.scores)) / 3 / len(end.public.results))
    return fmean(wins), fmean(leads)


def interval(figures):
    mean, margin = fmean(figures), 1.96 * stdev(figures) / sqrt(len(figures))
    return mean, mean - margin, mean + margin


def measure(name, asked):
    rival = GAMES[name].minds[asked.rival]
    minds = {
        **GAMES[name].minds,
        "rival": Mind(lambda view, rng, _: rival.move(view, rng, asked.rival_effort)),
    }
    game = replace(GAMES[name], minds=minds)
    play = points_ahead if game.in_teams({}) else wins_and_points_ahead
    secrets = (Random(f"{asked.seed} {name} {number}").randbytes(32) for number in range(asked.rounds))
    figures = [
        interval(each) for each in zip(*(play(game, secret, asked.effort) for secret in secrets), strict=True)
    ]
    units = ("card points a deal",) if game.in_teams({}) else ("% of wins", "points a deal")
    told = (
        "{:+.2f} [{:+.2f}, {:+.2f}] {}".format(*figure, unit)
        for figure, unit in zip(figures, units, strict=True)
    )
    print(f"{name}, {asked.rounds} rounds: {'; '.join(told)}", flush=True)
    mean, low, _ = figures[0]
    return mean >= LEAST_POINTS and low > 0 if game.in_teams({}) else mean >= 100 * LEAST_SHARE


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="+", choices=("khval", "raspisnoy", "georgian", "rotating", "russian"))
    parser.add_argument("--rounds", type=int, default=200)
    parser.add_argument("--effort", type=float, default=20)
    parser.add_argument("--rival", choices=("random", "simple", "strong"), default="simple")
    parser.add_argument("--rival-effort", type=float, default=1)
    parser.add_argument("--seed", type=int, default=2027)
    asked = parser.parse_args()
    speed_up()
    met = [measure(name, asked) for name in asked.games]
    return int(not all(met))


if __name__ == "__main__":
    raise SystemExit(main())
