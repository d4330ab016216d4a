"""Claims, reveals and the sizes of hands, for the screens and the advice."""

from games.bluffing.groups import Group, count_of
from games.engine.cards import RANKS, Cards, Rank, rank_of
from games.engine.picture import BACK, Face, Strip, face
from games.engine.screen import dotted, lines
from games.engine.voice import Argument, Voice

# More cards than this do not fit a pop-up.
PEEK_CARDS = 30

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


def shown_line(group: Group, cards: str, say: Voice) -> str:
    return say("bluffing-shown", who=group.seat, cards=cards, **claimed(group.rank, group.size))


def shown_faces(cards: Cards, named: Rank | None, say: Voice) -> tuple[Face, ...]:
    """Cards turned over, with those lit that are not of the named rank."""
    return tuple(face(card, say, lit=rank_of(card) != named) for card in cards)


def bluff_strip(say: Voice) -> Strip:
    """For the first page of the rules: two cards laid as kings, and what they turn out to be."""
    return Strip(say("bluffing-primer-bluff"), (BACK, BACK, *shown_faces(("Ks", "7d"), "K", say)))


def counts_line(counts: tuple[int, ...], reader: int, say: Voice) -> str:
    each = (
        say("bluffing-count-own" if seat == reader else "bluffing-count", who=seat, count=count)
        for seat, count in enumerate(counts)
    )
    return say("bluffing-counts", counts=dotted(*each))


def counts_list(counts: tuple[int, ...], say: Voice) -> str:
    each = (say("bluffing-count", who=seat, count=count) for seat, count in enumerate(counts))
    return lines(say("bluffing-counts-heading"), *each)


def held_lines(cards: Cards, say: Voice) -> str:
    tally = (f"{say.rank(rank)}×{count}" for rank in RANKS[::-1] if (count := count_of(cards, rank)))
    listed = say.cards(cards) if len(cards) <= PEEK_CARDS else dotted(*tally)
    return lines(say("bluffing-held", count=len(cards)), listed)


def rough_percent(chance: float) -> int:
    """Anything short of counting is a guess, so it is never called certain."""
    return min(max(5 * round(20 * chance), 5), 95)
