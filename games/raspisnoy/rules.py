"""Расписной покер and its variants: cut, bid, play and score, deal after deal."""

import re
from dataclasses import replace
from functools import partial

from games.engine.cards import SUITS, Card, Suit, deal_out, without
from games.engine.shuffle import Decks
from games.engine.state import Length, Setup, Standings, State, Turn, places_by, put
from games.engine.voice import Refusal
from games.raspisnoy.plays import check_play, legal_plays, read_play, spelled, suit_in_play, suit_led, winning
from games.raspisnoy.schedule import points
from games.raspisnoy.table import Cut, Hand, Match, Public, Result, Seen, Stock, suit_after
from games.raspisnoy.variants import CROWN, house_for
from games.tricks.play import turn_in_play, with_play

CUTS = range(1, 36)

_NUMBERED = re.compile(r"(?:bid|cut) ([0-9]{1,9})")


def start(setup: Setup, decks: Decks) -> Match:
    return _next_deal(Public(house_for(setup), "cut", (0,) * setup.seats, ()), decks)


def _next_deal(before: Public, decks: Decks) -> Match:
    house, number = before.house, len(before.results)
    table = Public(house, "cut", before.totals, (None,) * house.seats, before.results, before.last_trick)
    hands = (Hand(),) * house.seats
    if not house.cut:
        return _begin(State(table, hands, Stock(decks(number, house.pack))))
    to_cut = decks(2 * number, house.pack)
    return State(table, hands, Stock(decks(2 * number + 1, house.pack), to_cut))


def _begin(match: Match) -> Match:
    deal = match.public.deal
    match = replace(match, public=replace(match.public, phase="bid" if deal.has_bids else "play"))
    return match if deal.kind == "dark" else _show_cards(match)


def _show_cards(match: Match) -> Match:
    table, deck = match.public, match.hidden.deck
    count = table.deal.size * table.house.seats
    dealt = deal_out(deck[:count], table.house.seats, table.dealer)
    hands = tuple(replace(hand, cards=cards) for hand, cards in zip(match.private, dealt, strict=True))
    # With nothing left to turn up, the last card dealt is shown, and that is the dealer's.
    turned, trump = _trump(table, deck[min(count, len(deck) - 1)])
    return State(replace(table, dealt=True, turned=turned, trump=trump), hands, match.hidden)


def _trump(table: Public, next_card: Card) -> tuple[Card | None, Suit | None]:
    """The card that is turned up, if any, and the deal's trump."""
    if table.deal.kind == "notrump" or table.house.trumps in ("none", "trick"):
        return None, None
    if table.house.trumps == "lead":
        return None, suit_after(table.results[-1].opening) if table.results else SUITS[0]
    return next_card, suit_in_play(table.house, next_card)


def turn(table: Public) -> Turn:
    seats = table.house.seats
    if table.phase == "over":
        return Turn(None)
    if playing := turn_in_play(table, seats):
        return playing
    seat = table.dealer - 1 if table.phase == "cut" else table.dealer + 1 + table.bids_made
    return Turn(seat % seats, pause=_pause(table))


def _pause(table: Public) -> float:
    """Before the first card: time to read the last deal's result, the cut, or how the bids came out."""
    if table.bids_made:
        return table.phase == "play"
    if table.cut:
        return 1 if table.cut.lost is None else 4
    return 3 if table.results else 1


def forbidden_bid(table: Public, seat: int) -> int | None:
    left = table.deal.size - table.bid_total
    return left if seat == table.dealer and table.deal.kind != "blind" and left >= 0 else None


def legal_bids(view: Seen) -> list[int]:
    forbidden = forbidden_bid(view.public, view.seat)
    return [bid for bid in range(view.public.deal.size + 1) if bid != forbidden]


def legal_moves(view: Seen) -> list[str]:
    """For the seat on the clock."""
    if view.public.phase == "cut":
        return [f"cut {count}" for count in CUTS]
    if view.public.phase == "bid":
        return [f"bid {bid}" for bid in legal_bids(view)]
    return [spelled(play) for play in legal_plays(view)]


def forced(view: Seen) -> str | None:
    """A last card that leaves no choice. A joker still has to be declared."""
    if view.public.phase != "play" or len(view.own.cards) != 1:
        return None
    moves = legal_moves(view)
    return moves[0] if len(moves) == 1 else None


def apply(match: Match, seat: int, move: str, decks: Decks) -> Match:
    verb, phase = move.partition(" ")[0], match.public.phase
    if verb != phase:
        known = verb in ("cut", "bid", "play")
        raise Refusal("raspisnoy-wrong-phase", phase=phase) if known else Refusal("malformed-move")
    if phase == "play":
        return _play(match, seat, move, decks)
    if not (found := _NUMBERED.fullmatch(move)):
        raise Refusal("malformed-move")
    return _cut(match, seat, int(found[1])) if phase == "cut" else _bid(match, seat, int(found[1]))


def _cut(match: Match, seat: int, count: int) -> Match:
    if count not in CUTS:
        raise Refusal("raspisnoy-cut-range", least=CUTS[0], most=CUTS[-1])
    table, card = match.public, match.hidden.to_cut[count]
    if card == CROWN:
        table = replace(table, cut=Cut(seat, card, table.totals[seat]), totals=put(table.totals, seat, 0))
    else:
        table = replace(table, cut=Cut(seat, card, None))
    return _begin(replace(match, public=table))


def _bid(match: Match, seat: int, bid: int) -> Match:
    table, deal = match.public, match.public.deal
    if bid > deal.size:
        raise Refusal("raspisnoy-bid-range", count=deal.size)
    if bid == forbidden_bid(table, seat):
        raise Refusal("raspisnoy-bid-forbidden", bid=bid, count=deal.size)
    last = seat == table.dealer
    bids = table.bids if deal.kind == "blind" else put(table.bids, seat, bid)
    table = replace(table, phase="play" if last else "bid", bids=bids, bids_made=table.bids_made + 1)
    match = State(table, put(match.private, seat, replace(match.private[seat], bid=bid)), match.hidden)
    return _show_cards(match) if last and not table.dealt else match


def _play(match: Match, seat: int, move: str, decks: Decks) -> Match:
    table, hand = match.public, match.private[seat]
    play = read_play(table.house, seat, move)
    check_play(match.view(seat), play)
    hands = put(match.private, seat, Hand(without(hand.cards, [play.card]), hand.bid))
    table = with_play(table, play, table.house.seats, partial(winning, table))
    match = State(table, hands, match.hidden)
    return _score(match, decks) if len(table.tricks) == table.deal.size else match


def _score(match: Match, decks: Decks) -> Match:
    table, house = match.public, match.public.house
    bids = tuple(hand.bid for hand in match.private)
    taken = tuple(map(table.taken, range(house.seats)))
    gains = tuple(points(table.deal.kind, house.miss, *outcome) for outcome in zip(bids, taken, strict=True))
    totals = tuple(map(sum, zip(table.totals, gains, strict=True)))
    result = Result(suit_led(table.tricks[0].plays[0]), bids, taken, gains, totals, table.cut)
    table = replace(table, bids=bids, totals=totals, results=(*table.results, result))
    if len(table.results) < len(house.schedule):
        return _next_deal(table, decks)
    return replace(match, public=replace(table, phase="over"))


def bids_hit(table: Public, seat: int) -> int:
    return sum(result.bids[seat] == result.taken[seat] for result in table.results)


def standings(match: Match) -> Standings:
    table = match.public
    places = places_by(table.totals)
    return Standings(
        scores=table.totals,
        places=places,
        chips=_chips(table.house.ante, places),
        figures=tuple({"bids-hit": bids_hit(table, seat)} for seat in range(table.house.seats)),
        under_way=bool(table.results),
    )


def _chips(ante: int, places: tuple[int, ...]) -> tuple[int, ...]:
    winners = [seat for seat, place in enumerate(places) if place == 1]
    share, odd = divmod(ante * len(places), len(winners))
    won = {seat: share + (index < odd) for index, seat in enumerate(winners)}
    return tuple(won.get(seat, 0) - ante for seat in range(len(places)))


def length(setup: Setup) -> Length:
    house = house_for(setup)
    moves = sum(house.seats * (deal.size + deal.has_bids) + house.cut for deal in house.schedule)
    return Length(len(house.schedule), moves)
