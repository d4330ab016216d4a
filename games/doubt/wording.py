"""Claims and pickups in words, for the screens and the advice."""

from games.doubt.rules import Group, Pickup
from games.engine.cards import RANKS, Rank
from games.engine.screen import lines
from games.engine.voice import Argument, Voice

# Fluent would read a variant called `7` as a number, so ranks go to it by name.
_NAMES = (
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "jack",
    "queen",
    "king",
    "ace",
)


def claimed(rank: Rank, size: int) -> dict[str, Argument]:
    """The arguments of any words that quote a claim, as in «2 короля»."""
    return {"named": _NAMES[RANKS.index(rank)], "size": size}


def claim_words(key: str, group: Group, say: Voice) -> str:
    return say(key, who=group.seat, **claimed(group.rank, group.size))


def pickup_lines(pickup: Pickup, say: Voice) -> str:
    if pickup.wrong_rank:
        return lines(say("doubt-wrong-rank", who=pickup.taker, rank=pickup.wrong_rank), verdict(pickup, say))
    return lines(
        say("doubt-last-group-shown") if pickup.doubter is None else say("doubt-doubter", who=pickup.doubter),
        shown_line(pickup.groups[-1], " ".join(pickup.shown), say),
        verdict(pickup, say),
    )


def shown_line(group: Group, cards: str, say: Voice) -> str:
    return say("doubt-shown", who=group.seat, cards=cards, **claimed(group.rank, group.size))


def verdict(pickup: Pickup, say: Voice) -> str:
    key = "doubt-mistake" if pickup.wrong_rank else "doubt-bluff" if pickup.bluff else "doubt-truth"
    return say(key, who=pickup.taker, count=pickup.size)
