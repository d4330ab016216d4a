"""Сомневаюсь, or I Doubt It."""

from games.doubt import advice, coach, computer, rules, screens, strong
from games.doubt.lessons import LESSONS
from games.engine.game import Feat, Game, Mind

DOUBT = Game(
    id="doubt",
    family="doubt",
    seats=range(2, 13),
    emblem=("", "", "Kd"),
    options=rules.OPTIONS,
    quick={"announce": "auto"},
    state_type=rules.Match,
    rules=rules,
    screens=screens,
    minds={
        "random": Mind(computer.random_move, computer.random_doubts),
        "simple": Mind(computer.simple_move, computer.simple_doubts),
        "strong": Mind(strong.strong_move, strong.strong_doubts),
        "cautious": Mind(computer.cautious_move),
        "keeper": Mind(computer.simple_move),
        "always-doubt": Mind(computer.simple_move, lambda view, rng, effort: True),
        "never-doubt": Mind(computer.simple_move),
    },
    advise=advice.advise,
    coach=coach,
    lessons=LESSONS,
    feats=(Feat("bluffs-carried"), Feat("bluffs-caught")),
)
