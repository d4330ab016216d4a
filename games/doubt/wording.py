"""Pickups in words."""

from games.bluffing.wording import shown_line
from games.doubt.rules import Pickup
from games.engine.screen import lines
from games.engine.voice import Voice


def pickup_lines(pickup: Pickup, say: Voice) -> str:
    if pickup.wrong_rank:
        return lines(say("doubt-wrong-rank", who=pickup.taker, rank=pickup.wrong_rank), verdict(pickup, say))
    return lines(
        say("doubt-last-group-shown") if pickup.doubter is None else say("doubt-doubter", who=pickup.doubter),
        shown_line(pickup.groups[-1], " ".join(pickup.shown), say),
        verdict(pickup, say),
    )


def verdict(pickup: Pickup, say: Voice) -> str:
    key = "doubt-mistake" if pickup.wrong_rank else "bluffing-bluff" if pickup.bluff else "bluffing-truth"
    return say(key, who=pickup.taker, count=pickup.size)
