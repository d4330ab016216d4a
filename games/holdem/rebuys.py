"""Taking chips in a running match: by a seat that has lost its own, or by a latecomer."""

from collections.abc import Mapping
from dataclasses import replace

from games.engine.state import State, put
from games.engine.voice import Phrase, Refusal, phrase
from games.holdem.betting import Stake, between_hands
from games.holdem.table import Career, Match, Public, Seen

BUY, STAND = "buy", "stand"
MOST_BUYS = 3


def are_allowed(options: Mapping[str, str]) -> bool:
    return options["rebuy"] == "on"


def bar_to_buying(table: Public, seat: int) -> Phrase | None:
    """Why the seat could not buy now even with no chips."""
    career = table.careers[seat]
    if not table.house.rebuy:
        return phrase("holdem-no-rebuys")
    if table.over:
        return phrase("match-is-over")
    if career.is_buying:
        return phrase("holdem-buy-is-waiting")
    if career.buys >= MOST_BUYS:
        return phrase("holdem-no-buys-left")
    if table.in_hand and table.played + 1 == table.house.hands:
        return phrase("holdem-too-late-to-buy")
    return None


def why_not_buy(table: Public, seat: int) -> Phrase | None:
    return bar_to_buying(table, seat) or (phrase("holdem-has-chips") if table.stacks[seat] else None)


def may_buy(table: Public, seat: int) -> bool:
    return table.house.rebuy and not why_not_buy(table, seat)


def bought(table: Public, seat: int) -> Public:
    if reason := why_not_buy(table, seat):
        raise Refusal(reason.key)
    career = replace(table.careers[seat], buys=table.careers[seat].buys + 1, is_buying=True)
    return replace(table, careers=put(table.careers, seat, career))


def paid_in(table: Public) -> Public:
    """Between hands: each waiting buy becomes a stack."""
    house, seats = table.house, zip(table.stacks, table.careers, strict=True)
    stacks = tuple(house.stack if career.is_buying else stack for stack, career in seats)
    careers = tuple(replace(each, is_buying=False) if each.is_buying else each for each in table.careers)
    return replace(table, careers=careers, betting=between_hands(house.limit, table.betting.blind, stacks))


def asking(table: Public, seats: tuple[int, ...]) -> Public:
    """Between hands. With nobody left to ask, the match is over."""
    waiting = tuple(seat for seat in seats if table.house.rebuy and table.careers[seat].buys < MOST_BUYS)
    return replace(table, undecided=waiting, asked=waiting[0] if waiting else None)


def with_latecomer(match: Match) -> Match:
    table = match.public
    betting = replace(table.betting, stakes=(*table.betting.stakes, Stake(0, live=False)))
    table = replace(table, betting=betting, careers=(*table.careers, Career(is_late=True)))
    return State(table, (*match.private, ()), match.hidden)


def deciding(view: Seen) -> object:
    """Someone else's buy must not spoil the buttons of the seat that is betting, or restart its clock."""
    table = view.public
    if may_buy(table, view.seat):
        return BUY
    return (table.played, len(table.actions)) if table.asked == view.seat else None
