"""Хвал."""

from games.engine.game import Feat, Game, Mind
from games.khval import computer, rules, screens, strong
from games.khval.lessons import LESSONS

_SIMPLE = Mind(computer.simple_move)

KHVAL = Game(
    id="khval",
    family="khval",
    seats=range(4, 5),
    emblem=("Jc", "6h", "Qh"),
    options=rules.OPTIONS,
    quick={"target": "6"},
    state_type=rules.Match,
    rules=rules,
    screens=screens,
    minds={
        "random": Mind(computer.random_move),
        "simple": _SIMPLE,
        "cautious": _SIMPLE,
        "keeper": _SIMPLE,
        "strong": Mind(strong.strong_move),
    },
    advise=strong.advise,
    forced=rules.forced,
    premoves=rules.premoves,
    feats=(Feat("lusya"),),
    teams=lambda options: True,
    coach=strong.COACH,
    lessons=LESSONS,
    searched=True,
)
