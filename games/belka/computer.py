"""The computer players of Белка."""

from functools import partial
from random import Random

from games.belka.rules import Public, Seen, legal_cards
from games.search.position import Stakes
from games.tricks.beginner import sensible_card
from games.tricks.pair_coach import PairCoach
from games.tricks.pair_position import pair_stakes
from games.tricks.pairs import ALL_POINTS, pair_of

# In eyes: a card point, since playouts err; and all 120, which more often than not is a голая.
MARGIN, SWEEP = 0.04, 6


def random_move(view: Seen, rng: Random, effort: float) -> str:
    return f"play {rng.choice(legal_cards(view))}"


def simple_move(view: Seen, rng: Random, effort: float) -> str:
    return f"play {sensible_card(view.public, view.seat, view.own, legal_cards(view))}"


def stakes(view: Seen) -> Stakes:
    eyes = partial(_eyes, view.public, pair_of(view.seat))
    return pair_stakes(lambda taken: eyes(taken) + MARGIN * taken, eyes)


def _eyes(table: Public, ours: int, taken: int) -> int:
    """For ending the deal on so many card points. Those that the other pair opens count against us."""
    if 2 * taken < ALL_POINTS:
        return -_eyes(table, 1 - ours, ALL_POINTS - taken)
    return SWEEP if taken == ALL_POINTS else table.eyes_for(ours, taken) * (2 * taken > ALL_POINTS)


COACH = PairCoach("belka", legal_cards, stakes)
