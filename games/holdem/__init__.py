"""Холдем 6+."""

from random import Random

from games.engine.game import Feat, Game, Mind
from games.engine.voice import Phrase
from games.holdem import computer, controls, rules, screens
from games.holdem.table import Match, Seen


def _advise(view: Seen, rng: Random, effort: float) -> Phrase:
    return controls.move_phrase(view.public.betting, view.seat, computer.simple_move(view, rng, effort))


HOLDEM = Game(
    id="holdem",
    family="holdem",
    seats=range(2, 7),
    options=rules.OPTIONS,
    quick={"hands": "10"},
    state_type=Match,
    rules=rules,
    screens=screens,
    minds={
        "random": Mind(computer.random_move),
        "simple": Mind(computer.simple_move),
        "strong": Mind(computer.simple_move),
        # Neither ever stakes a chip that its person did not.
        "cautious": Mind(computer.check_or_fold),
        "keeper": Mind(computer.check_or_fold),
        "all-in": Mind(computer.all_in),
        "call": Mind(computer.check_or_call),
    },
    advise=_advise,
    feats=(Feat(rules.BIGGEST_POT, kept="max"),),
)
