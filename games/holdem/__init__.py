"""Холдем 6+."""

from games.engine.game import Feat, Game, Mind
from games.holdem import coach, computer, premoves, rules, screens, strong
from games.holdem.table import Match

HOLDEM = Game(
    id="holdem",
    family="holdem",
    seats=range(2, 7),
    emblem=("Ad", "Ac", "Kh"),
    options=rules.OPTIONS,
    quick={"hands": "10"},
    state_type=Match,
    rules=rules,
    screens=screens,
    minds={
        "random": Mind(computer.random_move),
        "simple": Mind(computer.simple_move),
        "strong": Mind(strong.strong_move),
        # Neither ever stakes a chip that its person did not.
        "cautious": Mind(computer.check_or_fold),
        "keeper": Mind(computer.check_or_fold),
        "all-in": Mind(computer.all_in),
        "call": Mind(computer.check_or_call),
        "min-bet": Mind(computer.least_when_checked_to),
        "all-in-or-fold": Mind(computer.all_in_or_fold),
    },
    advise=strong.advise,
    coach=coach,
    premoves=premoves.premoves,
    overruled=rules.overruled,
    feats=(Feat(rules.BIGGEST_POT, kept="max"),),
)
