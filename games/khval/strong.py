"""The strong player of Хвал: what the end of a deal is worth to it."""

from functools import cache

from games.khval.rules import Seen, game_points, legal_cards
from games.search.position import Stakes
from games.tricks.pair_coach import PairCoach
from games.tricks.pair_position import pair_stakes
from games.tricks.pairs import ALL_POINTS, pair_of

# How often a deal between equal pairs brings one of them so many game points.
GAINS = {1: 0.2, 2: 0.275, 3: 0.025}

# A card point's worth as a chance of winning the game. Playouts err, so a margin is worth having.
MARGIN = 0.004


def stakes(view: Seen) -> Stakes:
    table, ours = view.public, pair_of(view.seat)
    needs = table.target - table.score(ours), table.target - table.score(1 - ours)
    return _stakes(pair_of(table.holder) == ours, *needs)


@cache
def _stakes(holding: bool, we_need: int, they_need: int) -> Stakes:
    def gain(taken: int) -> int:
        """Game points for us, or if negative for them. A люся is all that its winners lacked."""
        if taken in (0, ALL_POINTS):
            return we_need if taken else -they_need
        return game_points(taken) if holding else -game_points(ALL_POINTS - taken)

    def worth(taken: int) -> float:
        return _chance(we_need - max(gain(taken), 0), they_need + min(gain(taken), 0)) + MARGIN * taken

    return pair_stakes(worth, gain)


@cache
def _chance(we_need: int, they_need: int) -> float:
    """How likely we are to win the game from an equal pair."""
    if min(we_need, they_need) <= 0:
        return float(we_need <= 0)
    return sum(
        share * (_chance(we_need - gain, they_need) + _chance(we_need, they_need - gain))
        for gain, share in GAINS.items()
    )


COACH = PairCoach("khval", legal_cards, stakes)
strong_move, advise = COACH.strong_move, COACH.advise
