"""Дурак, with the rules that homes add to it."""

from games.durak import advice, computer, controls, house, moves, rules, screens, strong, table
from games.durak.lessons import LESSONS
from games.durak.search.values import KERNEL
from games.engine.game import Feat, Game, Mind

DURAK = Game(
    id="durak",
    family="durak",
    seats=range(2, 7),
    emblem=("6s", "Ah", "Js"),
    options=house.OPTIONS,
    quick={},
    state_type=table.Match,
    rules=rules,
    screens=screens,
    minds={
        "random": Mind(computer.random_move),
        "simple": Mind(computer.simple_move),
        "keeper": Mind(computer.simple_move),
        "cautious": Mind(computer.cautious_move),
        "strong": Mind(strong.strong_move),
    },
    advise=advice.advise,
    coach=advice,
    lessons=LESSONS,
    premoves=controls.premoves,
    cut_ins=moves.throw_ins,
    feats=(Feat("escapes"), Feat("durak", is_tallied=True, is_honour=False), Feat("epaulettes")),
    seat_limits=house.SEAT_LIMITS,
    presets=house.PRESETS,
    teams=house.in_teams,
    overruled=house.overruled,
    # A button says what it does, so it means the same for as long as the bout lasts.
    deciding=lambda view: (view.public.series.number, view.public.bouts),
    searched=True,
    kernel=KERNEL,
    too_late="durak-too-late",
)
