"""Холдем, with 36 cards or 52."""

from games.engine.game import Feat, Game, LateEntry
from games.holdem import coach, computer, premoves, rebuys, rules, screens, strong
from games.holdem.lessons import LESSONS
from games.holdem.table import Match

HOLDEM = Game(
    id="holdem",
    family="holdem",
    seats=range(2, 10),
    emblem=("Ad", "Ac", "Kh"),
    options=rules.OPTIONS,
    quick={"hands": "10"},
    state_type=Match,
    rules=rules,
    screens=screens,
    minds={
        "random": computer.mind(computer.random_move),
        "simple": computer.mind(computer.simple_move),
        "strong": computer.mind(strong.strong_move),
        # Neither ever stakes a chip that its person did not.
        "cautious": computer.mind(computer.check_or_fold, rebuying=False),
        "keeper": computer.mind(computer.check_or_fold, rebuying=False),
        "all-in": computer.mind(computer.all_in),
        "call": computer.mind(computer.check_or_call),
        "min-bet": computer.mind(computer.least_when_checked_to),
        "all-in-or-fold": computer.mind(computer.all_in_or_fold),
    },
    advise=strong.advise,
    coach=coach,
    lessons=LESSONS,
    premoves=premoves.premoves,
    cut_ins=computer.buys,
    deciding=rebuys.deciding,
    late_entry=LateEntry(rebuys.BUY, rebuys.are_allowed, rebuys.with_latecomer, rebuys.why_not_buy),
    seat_limits=rules.SEAT_LIMITS,
    title=rules.title,
    overruled=rules.overruled,
    feats=(Feat(rules.BIGGEST_POT, kept="max"),),
)
