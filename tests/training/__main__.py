"""Teach the search's imagined players by self-play, and write games/search/learnt.py. It needs Numba.

Run: python -m tests.training pairs|tricks [--steps N] [--seed N]
It goes on from the present weights, and a table that learnt.py lacks starts from zeros. Those of the other
kind are left as they are.
"""

import argparse
import textwrap
from dataclasses import replace
from pathlib import Path
from random import Random

import numpy

from bot.workers.compiler import load
from games.belka import rules as belka
from games.catalog import GAMES
from games.engine.shuffle import decks_from
from games.khval.ranking import ranking
from games.raspisnoy.position import stakes_of, terms_of
from games.raspisnoy.variants import VARIANTS
from games.search import learnt
from games.search.position import Position, Stakes
from games.tricks.pair_position import numbering, pair_terms
from games.tricks.pairs import BEST_JACK
from tests.training.lessons import study

CLASSES = 400  # Kinds of deal.
A_STEP, DEALS = 40, 25  # So many of them make a step, with so many deals of each.


def pair_deal(rng):
    order = rng.choice([ranking("c", False), ranking("c", False), ranking("c", True), belka.ranking("c")])
    terms = pair_terms(order)
    terms.known_trump = numbering(order)[BEST_JACK]
    return Position(terms, Stakes())


def trick_deal(rng):
    """Mostly at tables of three or four, and under the usual rules."""
    game = GAMES[rng.choice([*VARIANTS, "russian"])]
    seats = rng.choice([*game.seats, *[3] * 4, *[4] * 16])
    options = {each.name: rng.choice(each.values) for each in game.options if rng.random() < 0.1}
    table = game.rules.start(game.setup(seats, 0, options), decks_from(rng.randbytes(32))).public
    deal = rng.choice([each for each in table.house.schedule if each.size < 15])
    trump = None if deal.kind == "notrump" else table.trump
    table = replace(table, house=replace(table.house, schedule=(deal,)), trump=trump, dealt=True)
    table = replace(table, turned=None if table.whole_pack or not trump else table.turned)
    return Position(terms_of(table), stakes_of(table))


def flat(position, field):
    """A view of all the tables of one kind."""
    start = position.dtype.fields[field][1] // 8
    return position.base.view(numpy.int64)[start : start + position[field].nbytes // 8]


def train(kinds, field, steps, pace, warmth, rng):
    """By Adam's rule, with a step that shrinks to nothing."""
    weights = flat(kinds[0], field).astype(float)
    places = [kind.base.copy()[0] for kind in kinds]
    for kind, place in zip(kinds, places, strict=True):
        kind.dice = rng.randrange(1, 2**31 - 1)
        flat(place, field)[:] = numpy.arange(1, len(weights) + 1)
    drift, spread = numpy.zeros_like(weights), numpy.zeros_like(weights)
    for step in range(1, steps + 1):
        gradient, rounded = numpy.zeros(len(weights) + 1), weights.round()
        for number in rng.sample(range(len(kinds)), A_STEP):
            flat(kinds[number], field)[:] = rounded
            study(kinds[number], places[number], gradient, DEALS, warmth)
        drift += 0.1 * (gradient[1:] - drift)
        spread += max(0.01, 1 / step) * (gradient[1:] ** 2 - spread)
        weights += pace * (1 - step / steps) * drift / (numpy.sqrt(spread) + 3)
    flat(kinds[0], field)[:] = weights.round()
    return kinds[0][field]


def write(tables):
    lines = ['"""Written by `python -m tests.training`, in the shapes that `weights.py` gives."""']
    for name, numbers in tables.items():
        lines += ["", f"{name} = {{"]
        for table, text in numbers.items():
            rows = textwrap.wrap(
                " ".join(text.split()), 110, initial_indent=" " * 8, subsequent_indent=" " * 8
            )
            lines += [f'    "{table}": """', *rows, '    """,']
        lines.append("}")
    Path(learnt.__file__).write_text("\n".join(lines) + "\n")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("kind", choices=("pairs", "tricks"))
    parser.add_argument("--steps", type=int, default=8000)
    parser.add_argument("--pace", type=float, default=1.2, help="the first step, in weights")
    parser.add_argument("--warmth", type=float, default=0.25, help="how much a varied style is worth")
    parser.add_argument("--seed", type=int, default=0)
    asked = parser.parse_args()
    rng = Random(asked.seed)
    some_deal, field = (pair_deal, "pair_weights") if asked.kind == "pairs" else (trick_deal, "trick_weights")
    kinds = [load(some_deal(rng)) for _ in range(CLASSES)]
    found = train(kinds, field, asked.steps, asked.pace, asked.warmth, rng)
    numbers = {name: " ".join(map(str, found[name].flat)) for name in found.dtype.names}
    write({"PAIRS": learnt.PAIRS, "TRICKS": learnt.TRICKS, asked.kind.upper(): numbers})


if __name__ == "__main__":
    main()
