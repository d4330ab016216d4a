"""Белка."""

from games.belka import computer, rules, screens
from games.belka.lessons import LESSONS
from games.engine.game import Feat, Game, Mind

BELKA = Game(
    id="belka",
    family="belka",
    seats=range(4, 5),
    emblem=("Jh", "Js", "Jc"),
    options=rules.OPTIONS,
    quick={"target": "6"},
    state_type=rules.Match,
    rules=rules,
    screens=screens,
    minds={
        "random": Mind(computer.random_move),
        **dict.fromkeys(("simple", "cautious", "keeper"), Mind(computer.simple_move)),
        "strong": Mind(computer.COACH.strong_move),
    },
    advise=computer.COACH.advise,
    forced=rules.forced,
    premoves=rules.premoves,
    feats=(Feat("golaya"),),
    teams=lambda options: True,
    coach=computer.COACH,
    lessons=LESSONS,
    searched=True,
)
