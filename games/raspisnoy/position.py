"""A deal of Расписной as the search takes it."""

from functools import cache
from math import sqrt

from games.engine.cards import SUITS
from games.raspisnoy import plays
from games.raspisnoy.computer import held, in_play
from games.raspisnoy.masks import SUIT_MASKS, numbering
from games.raspisnoy.model import model_of
from games.raspisnoy.schedule import TRICK_PRICES, Kind, Miss, points
from games.raspisnoy.table import Public, Seen
from games.search.knowledge import Made, position_of
from games.search.layout import HIGH, HIGHS, INDEXES, JOKERS, LOW, LOWS
from games.search.position import (
    ALL_TRICKS,
    MOST_SEATS,
    MOST_TRICKS,
    NO_TRICKS,
    SUIT_BY_INDEX,
    TOP_OF_SUIT,
    TOP_RANK,
    UNSEEN,
    WHOLE,
    Position,
    Stakes,
    Terms,
)
from games.tricks.play import Play, plays_so_far


def move_of(table: Public, play: Play) -> int:
    if not play.mode:
        return numbering(table.house.deck)[play.card]
    # An answer names no suit, and the 7♠ leads its own, which is the first.
    return (HIGH if play.mode == plays.HIGH else LOW) << SUITS.index(play.named or SUITS[0])


def terms_of(table: Public) -> Terms:
    house, model, kind = table.house, model_of(table), table.deal.kind
    value = [0] * INDEXES
    for card, chance in model.chance.items():
        value[card.bit_length()] = max(1, round(WHOLE * chance))
    trumps = {
        mask: SUIT_MASKS.get(table.trump_for(suit) or "", model.trump) for suit, mask in SUIT_MASKS.items()
    }
    terms = Terms(
        seats=house.seats,
        size=table.deal.size,
        pack=in_play(table),
        trump=model.trump,
        trump_for=[trumps.get(suit, 0) for suit in SUIT_BY_INDEX],
        value=value,
        high_is_ruffed=int(house.ruff and not house.crown),
        may_trump=int(house.either),
        aim=0 if table.deal.has_bids else ALL_TRICKS if TRICK_PRICES[kind] > 0 else NO_TRICKS,
        bids_are_dark=int(kind == "dark"),
        bids_are_secret=int(kind == "blind"),
        shortfall_costs=int(house.miss == "short"),
    )
    _allow_declarations(terms, table)
    return terms


def _allow_declarations(terms: Terms, table: Public) -> None:
    if table.house.crown:
        terms.wild, terms.high_demands = model_of(table).crown, TOP_RANK
        terms.wild_leads, terms.wild_answers = HIGH, HIGH * table.house.defence
        return
    terms.wild, terms.high_demands = JOKERS, TOP_OF_SUIT
    terms.wild_leads, terms.wild_answers = LOWS | HIGHS, LOW | HIGH
    if table.house.rotating and table.trump:
        terms.wild_leads ^= HIGH << SUITS.index(table.trump)


def stakes_of(table: Public) -> Stakes:
    house = table.house
    stake = 5 if house.miss != "short" else 1
    swing = stake * sqrt(4 + sum(20 + 10 * deal.size for deal in house.schedule[table.number + 1 :]))
    totals = [*table.totals, *[0] * (MOST_SEATS - house.seats)]
    return Stakes(points=_points(table.deal.kind, house.miss), totals=totals, swing=round(swing))


@cache
def _points(kind: Kind, miss: Miss) -> list[list[int]]:
    counts = range(MOST_TRICKS + 1)
    return [
        [points(kind, miss, None if kind in TRICK_PRICES else bid, taken) for taken in counts]
        for bid in counts
    ]


def position_in(view: Seen) -> Position:
    table, bit = view.public, numbering(view.public.house.deck)
    bids = (
        view.own.bid if seat == view.seat else table.bids[seat] for seat in table.order[: table.bids_made]
    )
    made = [Made(UNSEEN if bid is None else 1 << bid) for bid in bids]
    made += (Made(move_of(table, play), bit[play.card]) for play in plays_so_far(table))
    known = {view.seat: held(view)}
    if table.turned and table.whole_pack and all(card != bit[table.turned] for _, card in made):
        known[table.dealer] = known.get(table.dealer, 0) | bit[table.turned]
    return position_of(terms_of(table), stakes_of(table), view.seat, table.order[0], made, known)
