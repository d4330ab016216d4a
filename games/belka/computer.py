"""The computer players of Белка, and their advice."""

from functools import cache, partial
from random import Random

from games.belka.rules import Seen, Table, legal_cards, ranking
from games.engine.cards import Card
from games.engine.search import Verdict
from games.engine.voice import Phrase
from games.tricks.beginner import sensible_card
from games.tricks.outlook import Outlook
from games.tricks.pairs import ALL_POINTS, pair_of
from games.tricks.playouts import Playouts

# In eyes: a card point, since playouts err; and all 120, which more often than not is a голая.
MARGIN, SWEEP = 0.04, 6


def random_move(view: Seen, rng: Random, effort: float) -> str:
    return f"play {rng.choice(legal_cards(view))}"


def simple_move(view: Seen, rng: Random, effort: float) -> str:
    return f"play {sensible_card(view.public, view.seat, view.own, legal_cards(view))}"


def strong_move(view: Seen, rng: Random, effort: float) -> str:
    return f"play {_think(view, rng, effort)[1].choice}"


def advise(view: Seen, rng: Random, effort: float) -> Phrase:
    outlook, verdict = _think(view, rng, effort)
    return outlook.advice(verdict)


def _think(view: Seen, rng: Random, effort: float) -> tuple[Outlook, Verdict[Card, int]]:
    outlook = Outlook(view.public, view.seat, view.own, legal_cards(view))
    worth = cache(partial(_worth, view.public, pair_of(view.seat)))
    return outlook, outlook.best_card(_playouts(), worth, rng, effort)


@cache
def _playouts() -> Playouts:
    return Playouts(ranking("c"))


def _worth(table: Table, ours: int, taken: int) -> float:
    """Of ending the deal on so many card points."""
    if 2 * taken < ALL_POINTS:
        return -_worth(table, 1 - ours, ALL_POINTS - taken)
    eyes = SWEEP if taken == ALL_POINTS else table.eyes_for(ours, taken) * (2 * taken > ALL_POINTS)
    return eyes + MARGIN * (taken - ALL_POINTS / 2)
