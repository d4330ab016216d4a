"""Learns the habits of Дурак's imagined players by self-play, and rewrites games/durak/search/learnt.py.

Each step nudges every weight at random, plays the nudge against its opposite, and moves towards the winner.
"""

import argparse
from pathlib import Path
from random import Random

import numba
import numpy

from bot.workers.compiler import as_record, twins
from games.durak import DURAK
from games.durak.search import habits, learnt, play
from games.durak.search.knowledge import mask_of, moment_of, terms_of
from games.durak.search.position import KINDS, MOST_SEATS, SIGNS, Position
from games.durak.search.values import KERNEL
from games.engine.shuffle import decks_from

TABLES = (
    *[(2, {})] * 5,
    *[(2, {"transfer": "on"})] * 2,
    (3, {"transfer": "show"}),
    (4, {}),
    (4, {"teams": "on", "transfer": "on"}),
)
DEALS, DEALS_A_STEP, NUDGE = 6000, 30, 6.0
HEADING = '''"""The habits of imagined players, as `python -m tests.training.durak` wrote them.

A row is one kind of move at one stage of the deal, and has a weight for each sign in habits.py.
"""
'''

usual_move = twins(KERNEL.modules)[habits.usual_move]
copy, make, outcome = (twins(KERNEL.modules)[each] for each in (play.copy, play.make, play.outcome))


@numba.njit
def lead_of(deals, first, second):
    """By how much the first habits beat the second, when each has had both the even seats and the odd."""
    lead = 0
    for position in deals:
        terms, now = position.terms, position.now
        for side in range(2):
            copy(position.start, now)
            while now.options:
                make(
                    terms,
                    now,
                    usual_move(terms, first if now.mover % 2 == side else second, now, now.options),
                )
            lead += outcome(terms, now, side) - outcome(terms, now, 1 - side)
    return lead


def opening(rng):
    seats, options = rng.choice(TABLES)
    match = DURAK.rules.start(DURAK.setup(seats, rng.randrange(seats), options), decks_from(rng.randbytes(8)))
    table = match.public
    hands = [mask_of(hand, table) for hand in match.private] + [0] * (MOST_SEATS - seats)
    position = Position(terms_of(table), start=moment_of(table, table.bout, hands))
    position.terms.stock[: table.stock] = [mask_of([card], table) for card in reversed(match.hidden)]
    position.start.mover, position.start.options = table.bout.attacker, hands[table.bout.attacker]
    return as_record(position)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=100_000)
    steps, rng, dice = parser.parse_args().steps, Random(1), numpy.random.default_rng(1)
    openings = [opening(rng) for _ in range(DEALS)]
    deals, before = numpy.array(openings, openings[0].dtype), numpy.array(learnt.HABITS)
    weights = before.astype(float)
    for step in range(steps):
        nudge, at = dice.normal(0, NUDGE, len(weights)), rng.randrange(DEALS - DEALS_A_STEP)
        rivals = ((weights + sign * nudge).round().astype(int) for sign in (1, -1))
        weights += nudge * lead_of(deals[at : at + DEALS_A_STEP], *rivals) * 0.0015 * (1 - step / steps)
    weights = weights.round().astype(int)
    print(f"The new habits lead the old by {lead_of(deals, weights, before) / DEALS / 4:.1%} of the games.")
    stages = weights.reshape(-1, KINDS, SIGNS).tolist()
    rows = "".join(f"    *{tuple(row)},\n" for stage in stages for row in stage)
    Path(learnt.__file__).write_text(f"{HEADING}\nHABITS = [\n{rows}]\n")


if __name__ == "__main__":
    main()
