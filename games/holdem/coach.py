"""Холдем's part in a review. A loss is in chips."""

from collections.abc import Sequence
from random import Random

from games.engine.game import Appraisal
from games.engine.voice import Phrase, Voice
from games.holdem import lookahead
from games.holdem.controls import move_phrase
from games.holdem.strong import Decision, advice_on, weigh
from games.holdem.table import Seen

LEAST_SHARE = 0.2  # Of the pot.


def choices(view: Seen) -> list[str]:
    """Whether to buy is no matter of skill."""
    return lookahead.choices(view.public.betting, view.seat) if view.public.stacks[view.seat] else []


def appraise(view: Seen, moves: Sequence[str], rng: Random, effort: float) -> list[Appraisal]:
    _, prospects = weigh(view, moves, rng, effort)
    return [Appraisal(prospects[move].chips, prospects[move].chips) for move in moves]


def least_loss(view: Seen) -> float:
    betting = view.public.betting
    return max(betting.blind / 2, LEAST_SHARE * betting.pot)


def explain(view: Seen, move: str, rng: Random, effort: float, played: str = "") -> Phrase:
    chance, prospects = weigh(view, [move], rng, effort)
    return advice_on(view, Decision(move, chance, prospects[move].all_fold))


def name_move(view: Seen, move: str, say: Voice) -> str:
    return say.tell(move_phrase(view.public.betting, view.seat, move))
