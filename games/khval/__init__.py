"""Хвал."""

from random import Random

from games.engine.game import Feat, Game, Mind
from games.engine.voice import Phrase, phrase
from games.khval import computer, rules, screens

_SIMPLE = Mind(computer.simple_move)


def _advise(view: rules.Seen, rng: Random, effort: float) -> Phrase:
    return phrase("card-played", card=computer.simple_move(view, rng, effort).split()[1])


KHVAL = Game(
    id="khval",
    family="khval",
    seats=range(4, 5),
    options=rules.OPTIONS,
    quick={"target": "6"},
    state_type=rules.Match,
    rules=rules,
    screens=screens,
    minds={"random": Mind(computer.random_move), "simple": _SIMPLE, "cautious": _SIMPLE, "keeper": _SIMPLE},
    advise=_advise,
    feats=(Feat("lusya"),),
    pairs=True,
)
