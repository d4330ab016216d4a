"""Холдем: a match of hands, each from its blinds to its payout."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from games.engine.cards import clockwise
from games.engine.options import Option, SeatLimit
from games.engine.shuffle import Decks
from games.engine.state import Length, Setup, Standings, State, Turn, places_by, put
from games.engine.voice import Refusal
from games.holdem import rebuys
from games.holdem.betting import PREFLOP, RIVER, Action, between_hands, follows
from games.holdem.pots import awarded, called, pots, winnings
from games.holdem.ranking import FULL_DECK
from games.holdem.table import BOARD_SIZES, Career, House, Manner, Match, Public, Result, Shown

OPTIONS = (
    Option("limit", ("no", "pot", "fixed"), "holdem-limit"),
    Option("stack", ("1000", "200", "500", "2000"), "holdem-stack"),
    Option("blind", ("20", "10", "50"), "holdem-blind"),
    Option("hands", ("20", "5", "10", "50", "all"), "holdem-hands"),
    Option("growth", ("off", "on"), "holdem-growth"),
    Option("straight", ("low", "high"), "holdem-straight"),
    Option("deck", ("36", "52"), "holdem-deck"),
    Option("rebuy", ("off", "on"), "holdem-rebuy"),
)
SEAT_LIMITS = (SeatLimit("deck", "36", range(2, 7), "holdem-too-many-for-36"),)
BIGGEST_POT = "biggest-pot"


def _house(setup: Setup) -> House:
    options = setup.options
    hands = None if options["hands"] == "all" else int(options["hands"])
    return House(
        limit=options["limit"],
        stack=int(options["stack"]),
        first_blind=int(options["blind"]),
        hands=hands,
        growth=options["growth"] == "on" or hands is None,
        straight_high=options["straight"] == "high" or int(options["deck"]) == FULL_DECK,
        deck=int(options["deck"]),
        rebuy=rebuys.are_allowed(options),
    )


def title(options: Mapping[str, str]) -> str:
    return f"holdem-name-{options['deck']}"


def overruled(setup: Setup) -> dict[str, str]:
    house = _house(setup)
    in_force = {
        "growth": "on" if house.growth else "off",
        "straight": "high" if house.straight_high else "low",
    }
    return {name: value for name, value in in_force.items() if setup.options[name] != value}


def start(setup: Setup, decks: Decks) -> Match:
    house = _house(setup)
    betting = between_hands(house.limit, house.first_blind, (house.stack,) * setup.seats)
    table = Public(house, (Career(),) * setup.seats, betting, button=setup.dealer, big_blind=setup.dealer)
    match = _deal(table, setup.dealer, decks)
    return _play_on(match, match.public.big_blind, decks)


def _left_of(button: int, table: Public) -> list[int]:
    """The live seats from the button's left round to the button."""
    stakes = table.betting.stakes
    return [seat for seat in clockwise(button + 1, len(stakes)) if stakes[seat].live]


def _deal(table: Public, button: int, decks: Decks) -> Match:
    order, deck = _left_of(button, table), decks(table.played, table.ranking.pack)
    count = len(order)
    holes = {seat: (deck[place], deck[place + count]) for place, seat in enumerate(order)}
    small, big = (button, order[0]) if count == 2 else order[:2]
    betting = replace(table.betting, blind=table.house.blind_after(table.played)).with_blinds(small, big)
    return State(
        replace(table, betting=betting, button=button, big_blind=big, board=(), actions=(), undecided=()),
        tuple(holes.get(seat, ()) for seat in range(len(table.careers))),
        deck[2 * count : 2 * count + BOARD_SIZES[RIVER]],
    )


def turn(table: Public) -> Turn:
    seats = range(len(table.careers) if table.house.rebuy else 0)
    buyers = tuple(seat for seat in seats if seat != table.asked and rebuys.may_buy(table, seat))
    return Turn(table.asked, pause=_pause(table), others=buyers)


def _pause(table: Public) -> int:
    if table.actions and not table.undecided:
        return int(table.actions[-1].street != table.betting.street)
    shown = len(table.results[-1].shown) if table.results else 0
    return 2 + shown if shown else 1


def apply(match: Match, seat: int, move: str, decks: Decks) -> Match:
    table = match.public
    if move == rebuys.BUY:
        return _after_buy(replace(match, public=rebuys.bought(table, seat)), decks)
    if seat != table.asked:
        raise Refusal("not-your-turn", who=table.asked or 0)
    if table.undecided and move == rebuys.STAND:
        return replace(match, public=rebuys.asking(table, table.undecided[1:]))
    if table.undecided:
        raise Refusal("holdem-buy-or-stand")
    if move == rebuys.STAND:
        raise Refusal("holdem-not-asked-to-stand")
    return _after_betting(match, seat, move, decks)


def _after_buy(match: Match, decks: Decks) -> Match:
    if match.public.in_hand:
        return match
    table = rebuys.paid_in(match.public)
    match = _deal(table, _next_button(table), decks)
    return _play_on(match, match.public.big_blind, decks)


def _after_betting(match: Match, seat: int, move: str, decks: Decks) -> Match:
    table = match.public
    action = table.betting.judge(seat, move)
    table = replace(
        table,
        betting=table.betting.after(action),
        actions=(*table.actions, action),
        careers=put(table.careers, seat, _noting(table, action)),
    )
    return _play_on(State(table, match.private, match.hidden), seat, decks)


def _noting(table: Public, action: Action) -> Career:
    career, betting = table.careers[action.seat], table.betting
    manner = Manner(
        follows=follows(action.street, table.actions),
        least=betting.limit != "fixed" and action.total - action.price <= betting.blind,
        all_in=action.total == betting.stakes[action.seat].reach,
    )
    if action.street == PREFLOP:
        return replace(career, preflop=career.preflop.after(action, manner))
    return replace(career, postflop=career.postflop.after(action, manner))


def _play_on(match: Match, last: int, decks: Decks) -> Match:
    """Deal streets, and whole hands if need be, until someone left of `last` is asked or the match ends."""
    while (match := _to_next_question(match, last)).public.asked is None:
        table = rebuys.paid_in(_paid_out(match))
        if table.played == table.house.hands:
            return replace(match, public=table)
        if len(table.betting.live) == 1:
            return replace(match, public=rebuys.asking(table, table.results[-1].busted))
        match = _deal(table, _next_button(table), decks)
        last = match.public.big_blind
    return match


def _to_next_question(match: Match, last: int) -> Match:
    table, betting = match.public, match.public.betting
    asked = betting.asked_after(last)
    while asked is None and len(betting.live) > 1 and betting.street < RIVER:
        betting = betting.next_street()
        asked = betting.asked_after(table.button)
    table = replace(table, betting=betting, asked=asked, board=match.hidden[: BOARD_SIZES[betting.street]])
    return State(table, match.private, match.hidden)


def _next_button(table: Public) -> int:
    order = _left_of(table.button, table)
    return table.big_blind if order[1:] == [table.big_blind] else order[0]


def _paid_out(match: Match) -> Public:
    table, number = match.public, match.public.played + 1
    order, before = _left_of(table.button, table), table.stacks
    spent = called([stake.spent for stake in table.betting.stakes])
    values = {seat: table.ranking.value_of(match.private[seat] + table.board) for seat in order}
    won = tuple(awarded(pot, values) for pot in pots(spent, {seat: spent[seat] for seat in order}))
    stacks = tuple(stack - spent[seat] + winnings(won, seat) for seat, stack in enumerate(before))
    shown = tuple(Shown(seat, match.private[seat]) for seat in order) if len(order) > 1 else ()
    result = Result(number, table.board, shown, won, tuple(seat for seat in order if not stacks[seat]))
    careers = tuple(
        _after_hand(career, number, before[seat], winnings(won, seat))
        for seat, career in enumerate(table.careers)
    )
    betting = between_hands(table.house.limit, table.betting.blind, stacks)
    results = (*_still_news(table, result), result)
    return replace(table, careers=careers, betting=betting, played=number, results=results)


def _after_hand(career: Career, number: int, stack: int, taken: int) -> Career:
    """`stack` is what the seat began the hand with. Without chips it was not dealt in."""
    if not stack:
        return career
    return replace(career, last_hand=number, last_stack=stack, biggest_pot=max(career.biggest_pot, taken))


def _still_news(table: Public, latest: Result) -> Sequence[Result]:
    """The earlier results that nobody has had time to read, since the latest hand was over so soon."""
    if not table.actions:
        return table.results
    if latest.board:
        return ()
    return [result for result in table.results if result.shown and latest.number - result.number <= 2]


def standings(match: Match) -> Standings:
    table, stacks = match.public, match.public.stacks
    return Standings(
        scores=stacks,
        places=places_by(_merits(table)),
        chips=table.gains,
        figures=tuple({BIGGEST_POT: career.biggest_pot} for career in table.careers),
        under_way=table.played > 0,
        out=tuple(
            seat for seat, stack in enumerate(stacks) if not stack and not table.careers[seat].is_buying
        ),
        unplaced=tuple(seat for seat, career in enumerate(table.careers) if not career.stacks_given),
    )


def _merits(table: Public) -> list[tuple[int, ...]]:
    if table.house.rebuy:
        return [(each.stacks_given > 0, gain) for gain, each in zip(table.gains, table.careers, strict=True)]
    return [
        (stack, 0, 0) if stack else (0, career.last_hand, career.last_stack)
        for stack, career in zip(table.stacks, table.careers, strict=True)
    ]


def length(setup: Setup) -> Length:
    house = _house(setup)
    hands = house.hands or _hands_to_last_chip(house, setup.seats)
    moves_a_hand = 3 + 2 * setup.seats
    return Length(hands, hands * moves_a_hand)


def _hands_to_last_chip(house: House, seats: int) -> int:
    """The blinds double every ten hands, and a match seldom outlasts their catching up with the stacks."""
    blinds_in_play = house.stack * seats // house.first_blind
    doublings = blinds_in_play.bit_length()
    # A rough fit: it ends some doublings before one blind is worth every chip.
    return 7 * doublings - 15
