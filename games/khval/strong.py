"""The strong player of Хвал, and its advice."""

from collections.abc import Iterator
from functools import cache
from random import Random

from games.engine.cards import Card
from games.engine.search import Verdict
from games.engine.voice import Phrase
from games.engine.worlds import Holder
from games.khval.model import model
from games.khval.rules import Seen, game_points, legal_cards
from games.tricks.outlook import Outlook
from games.tricks.pairs import ALL_POINTS, pair_of

# How often a deal between equal pairs brings one of them so many game points.
GAINS = {1: 0.2, 2: 0.275, 3: 0.025}

# A card point's worth as a chance of winning the game. Playouts err, so a margin is worth having.
MARGIN = 0.004


def strong_move(view: Seen, rng: Random, effort: float) -> str:
    return f"play {_think(view, rng, effort).choice}"


def advise(view: Seen, rng: Random, effort: float) -> Phrase:
    return _outlook(view).advice(_think(view, rng, effort))


def holders(view: Seen) -> list[Holder]:
    return _outlook(view).holders()


def possible_hands(view: Seen, rng: Random) -> Iterator[tuple[int, ...]]:
    return _outlook(view).possible_hands(rng)


def _outlook(view: Seen) -> Outlook:
    return Outlook(view.public, view.seat, view.own, legal_cards(view))


def _think(view: Seen, rng: Random, effort: float) -> Verdict[Card, int]:
    table, ours = view.public, pair_of(view.seat)
    needs = table.target - table.score(ours), table.target - table.score(1 - ours)
    worth = _worths(pair_of(table.holder) == ours, *needs)
    return _outlook(view).best_card(model(table.ten_high), worth.__getitem__, rng, effort)


@cache
def _chance(we_need: int, they_need: int) -> float:
    """How likely we are to win the game from an equal pair."""
    if min(we_need, they_need) <= 0:
        return float(we_need <= 0)
    return sum(
        share * (_chance(we_need - gain, they_need) + _chance(we_need, they_need - gain))
        for gain, share in GAINS.items()
    )


@cache
def _worths(holding: bool, we_need: int, they_need: int) -> tuple[float, ...]:
    """What it is worth to end the deal on each number of card points."""

    def chance(taken: int) -> float:
        if taken in (0, ALL_POINTS):
            return taken / ALL_POINTS
        gain = game_points(taken) if holding else -game_points(ALL_POINTS - taken)
        return _chance(we_need - max(gain, 0), they_need + min(gain, 0))

    return tuple(chance(taken) + MARGIN * taken for taken in range(ALL_POINTS + 1))
