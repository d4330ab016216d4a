"""Расписной покер, and its Georgian, rotating-trump and Russian variants."""

from games.engine.game import Feat, Game, Mind
from games.raspisnoy import advice, computer, keyboard, rules, screens, strong
from games.raspisnoy.lessons import LESSONS
from games.raspisnoy.table import Hand, Match, Public, Stock
from games.raspisnoy.variants import VARIANTS, overruled

_SIMPLE = Mind(computer.simple_move)


def _game(name: str, *emblem: str) -> Game[Public, Hand, Stock]:
    variant = VARIANTS[name]
    return Game(
        id=name,
        family="raspisnoy",
        seats=variant.seats,
        emblem=emblem,
        options=variant.options,
        quick=variant.quick,
        state_type=Match,
        rules=rules,
        screens=screens,
        minds={
            "random": Mind(computer.random_move),
            "simple": _SIMPLE,
            "cautious": _SIMPLE,
            "keeper": _SIMPLE,
            "strong": Mind(strong.strong_move),
            "pass": Mind(computer.passing_move),
        },
        advise=advice.advise,
        forced=rules.forced,
        premoves=keyboard.premoves,
        overruled=overruled,
        feats=(Feat("bids-hit"),),
        coach=advice,
        lessons=LESSONS,
        searched=True,
    )


RASPISNOY = _game("raspisnoy", "As", "Kd", "X1")
GEORGIAN = _game("georgian", "9h", "9c", "Qd")
ROTATING = _game("rotating", "Tc", "Td", "Ah")
RUSSIAN = _game("russian", "Kc", "Qh", "7s")
