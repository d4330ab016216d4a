"""Верю-не-верю, or Believe It or Not."""

from games.engine.game import Feat, Game, Mind
from games.verish import coach, computer, rules, screens, strong
from games.verish.lessons import LESSONS

VERISH = Game(
    id="verish",
    family="verish",
    seats=range(2, 7),
    emblem=("Qh", "", "Qs"),
    options=rules.OPTIONS,
    quick={"end": "first"},
    state_type=rules.Match,
    rules=rules,
    screens=screens,
    minds={
        "random": Mind(computer.random_move),
        "simple": Mind(computer.simple_move),
        "strong": Mind(strong.strong_move),
        "cautious": Mind(computer.cautious_move),
        "keeper": Mind(computer.simple_move),
        "always-doubt": Mind(computer.always_doubt),
        "always-believe": Mind(computer.always_believe),
        "always-add": Mind(computer.always_add),
        "never-bluff": Mind(computer.never_bluff),
    },
    advise=coach.advise,
    coach=coach,
    lessons=LESSONS,
    feats=(Feat("bluffs-carried"), Feat("right-answers")),
)
