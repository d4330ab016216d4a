"""Computer players of Хвал that go by rules of thumb."""

from random import Random

from games.khval.rules import Seen, legal_cards
from games.tricks.beginner import sensible_card


def random_move(view: Seen, rng: Random, effort: float) -> str:
    return f"play {rng.choice(legal_cards(view))}"


def simple_move(view: Seen, rng: Random, effort: float) -> str:
    return f"play {sensible_card(view.public, view.seat, view.own, legal_cards(view))}"
