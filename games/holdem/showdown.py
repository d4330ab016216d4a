"""Hands by name, and finished hands in words."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from games.engine.cards import Cards
from games.engine.screen import lines
from games.engine.voice import Voice
from games.holdem.pots import Pot, winnings
from games.holdem.ranking import ACE, Category, Ranking, ranks_in
from games.holdem.table import Result

_Naming: TypeAlias = Callable[[Ranking, int, Voice], str]

# How many of a hand's five cards its name accounts for. The rest are kickers.
_NAMED = {
    Category.HIGH_CARD: 1,
    Category.PAIR: 2,
    Category.TWO_PAIR: 4,
    Category.THREE: 3,
    Category.FLUSH: 1,
    Category.FOUR: 4,
}


def hand_name(ranking: Ranking, value: int, say: Voice) -> str:
    category, ranks = ranking.category(value), ranks_in(value)
    if category is Category.STRAIGHT_FLUSH and ranks[0] == ACE:
        return say("holdem-made-royal-flush")
    if category in (Category.TWO_PAIR, Category.FULL_HOUSE):
        first, second = (say("holdem-ranks", pips=rank) for rank in (ranks[0], ranks[3]))
        return say(f"holdem-made-{category}", first=first, second=second)
    return say(f"holdem-made-{category}", pips=ranks[0])


def _kickers(ranking: Ranking, value: int, others: Sequence[int], say: Voice) -> str:
    """The kickers that tell a hand from the others of the same name, if there are any."""
    category, ranks = ranking.category(value), ranks_in(value)
    named = _NAMED.get(category, len(ranks))
    deciding = [
        next(at for at, rank in enumerate(ranks_in(other)) if rank != ranks[at])
        for other in others
        if other != value and ranking.category(other) is category
    ]
    kickers = [say("holdem-rank", pips=rank) for rank in ranks[named : max(deciding, default=0) + 1]]
    return say("holdem-kickers", count=len(kickers), ranks=say.listed(kickers)) if kickers else ""


def pot_name(index: int, count: int, say: Voice) -> str:
    if index == 0:
        return say("holdem-only-pot" if count == 1 else "holdem-main-pot")
    return say("holdem-side-pot", number=index if count > 2 else 0)


def _pot_line(name: str, pot: Pot, say: Voice) -> str:
    key = "holdem-pot-won" if len(pot.seats) == 1 else "holdem-pot-split"
    return say(key, pot=name, chips=pot.chips, winners=say.together(pot.seats))


def in_full(result: Result, ranking: Ranking, say: Voice) -> str:
    if not result.shown:
        return in_brief(result, ranking, say)
    values = [ranking.value_of(shown.cards + result.board) for shown in result.shown]
    hands = (
        say(
            "holdem-shown",
            who=shown.seat,
            cards=" ".join(shown.cards),
            hand=hand_name(ranking, value, say) + _kickers(ranking, value, values, say),
        )
        for shown, value in zip(result.shown, values, strict=True)
    )
    return lines(
        say("holdem-showdown", number=result.number),
        say("holdem-board", cards=" ".join(result.board)),
        *hands,
        *(_pot_line(pot_name(at, len(result.pots), say), pot, say) for at, pot in enumerate(result.pots)),
        say("holdem-busted", count=len(result.busted), names=say.together(result.busted))
        if result.busted
        else "",
    )


def winners(result: Result) -> tuple[int, ...]:
    """Of any pot, the main one's first."""
    return tuple(dict.fromkeys(seat for pot in result.pots for seat in pot.seats))


def seven_cards(result: Result, seat: int) -> Cards:
    """None if the seat did not show its own."""
    return next((shown.cards + result.board for shown in result.shown if shown.seat == seat), ())


def category_name(ranking: Ranking, value: int, say: Voice) -> str:
    return say("holdem-category", category=ranking.category(value).value)


def _winners_by_hand(result: Result, ranking: Ranking, name: _Naming, say: Voice) -> dict[str, list[int]]:
    """Those whose hands go by one name are told together."""
    found: dict[str, list[int]] = {}
    for seat in winners(result):
        cards = seven_cards(result, seat)
        how = name(ranking, ranking.value_of(cards), say) if cards else say("holdem-unseen")
        found.setdefault(how, []).append(seat)
    return found


def in_brief(result: Result, ranking: Ranking, say: Voice) -> str:
    """One line: who took how much, and with what."""

    def takings(seats: list[int]) -> str:
        return ", ".join(say("holdem-takes", who=seat, chips=winnings(result.pots, seat)) for seat in seats)

    hands = _winners_by_hand(result, ranking, hand_name, say)
    won = (say("holdem-won-with", winners=takings(seats), how=how) for how, seats in hands.items())
    return say("holdem-result", number=result.number, won="; ".join(won))


def headline(result: Result, ranking: Ranking, say: Voice) -> str:
    """The shortest account, for the strip under the felt."""
    name = hand_name if len(winners(result)) == 1 else category_name
    hands = _winners_by_hand(result, ranking, name, say)
    won = (say("holdem-won-with", winners=say.together(seats), how=how) for how, seats in hands.items())
    return say("holdem-last-pot", won="; ".join(won))
