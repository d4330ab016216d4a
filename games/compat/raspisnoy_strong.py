"""Release 0.1's search of Расписной, which gives the outcome of every playout."""

from collections.abc import Callable, Iterator
from functools import cache
from math import exp, sqrt
from random import Random
from typing import NamedTuple, TypeAlias

from games.compat.raspisnoy_inference import possible_hands, trails
from games.compat.voids import one_of_each, standing_in_suit
from games.engine.search import Verdict, search
from games.raspisnoy.computer import (
    held,
    moves_on_table,
    need_of,
    simple_bid,
    simple_play,
    unplayed,
)
from games.raspisnoy.masks import CARDS, SUIT, encoded
from games.raspisnoy.model import model_of
from games.raspisnoy.plays import legal_plays
from games.raspisnoy.rules import legal_bids
from games.raspisnoy.schedule import points
from games.raspisnoy.table import Bids, Seen, Table
from games.tricks.play import Play

# Cards played in playouts for one move at full effort. Drawing a world costs about as much as a few
# more tricks in each playout.
WORK = 150_000
OVERHEAD = 4

BID_REACH = 2  # How far from the rule of thumb a bid is looked for, in a hand of up to nine cards.

# A point's worth as a chance of winning the match, so that one already won or lost is still played well.
MARGIN = 0.1


class World(NamedTuple):
    hands: tuple[int, ...]
    strengths: tuple[float, ...]


# Everyone's bid, and the tricks that they ended on.
Outcome: TypeAlias = tuple[Bids, tuple[int, ...]]


def best_bid(view: Seen, rng: Random, effort: float) -> Verdict[int, Outcome]:
    table, model, bidding = view.public, model_of(view.public), _bidding(view)
    out, leader = unplayed(table), table.order[0]

    def outcome(world: World, bid: int) -> Outcome:
        bids = bidding(world, bid)
        return tuple(bids), tuple(
            model.play_out(list(world.hands), bids, list(world.strengths), out, leader, ())
        )

    usual, reach = simple_bid(view), BID_REACH + table.deal.size // 10
    near = sorted(
        (bid for bid in legal_bids(view) if abs(bid - usual) <= reach), key=lambda bid: abs(bid - usual)
    )
    return search(near, _worlds(view, rng), outcome, _worth(view), _playouts(table, effort))


def best_play(view: Seen, rng: Random, effort: float) -> Verdict[Play, Outcome]:
    table, model, seat = view.public, model_of(view.public), view.seat
    begun, out = moves_on_table(table), unplayed(table)
    leader = table.plays[0].seat if table.plays else seat
    banked = [table.taken(other) for other in range(table.house.seats)]
    choices = _choices(view)
    secret = _bidding(view) if table.deal.kind == "blind" else None
    open_needs = [] if secret else [need_of(table, *each) for each in zip(table.bids, banked, strict=True)]

    def outcome(world: World, play: Play) -> Outcome:
        bids, needs = table.bids, open_needs[:]
        if secret:
            bids = tuple(secret(world, view.own.bid or 0))
            needs = [need_of(table, *each) for each in zip(bids, banked, strict=True)]
        hands, strengths, move = list(world.hands), list(world.strengths), choices[play]
        hands[seat] ^= move & CARDS
        strengths[seat] -= model.chance[move & CARDS]
        taken = model.play_out(hands, needs, strengths, out & ~move, leader, (*begun, move))
        return bids, tuple(map(int.__add__, banked, taken))

    return search(list(choices), _worlds(view, rng), outcome, _worth(view), _playouts(table, effort))


def _playouts(table: Table, effort: float) -> float:
    return effort * WORK / (table.house.seats * (table.deal.size - len(table.tricks) + OVERHEAD))


def _worlds(view: Seen, rng: Random) -> Iterator[World]:
    strength = cache(model_of(view.public).strength)
    for *hands, _ in possible_hands(view, rng):
        yield World(tuple(hands), tuple(map(strength, hands)))


def _bidding(view: Seen) -> Callable[[World, int], list[int]]:
    """Everyone's bids in a world, given the seat's own: those not heard are made by rule of thumb."""
    table, model = view.public, model_of(view.public)
    size, seats, dealer = table.deal.size, table.house.seats, table.dealer
    bound = dealer if table.deal.kind != "blind" else None
    spent = [model.strength(trail.played) for trail in trails(table)]
    unheard = [
        (place, seat)
        for place, seat in enumerate(table.order)
        if seat != view.seat and table.bids[seat] is None
    ]
    heard = [bid or 0 for bid in table.bids]

    def bidding(world: World, own: int) -> list[int]:
        bids = heard[:]
        bids[view.seat] = own
        for place, seat in unheard:
            strength = world.strengths[seat] + spent[seat] if table.dealt else size / seats
            bids[seat] = model.bid(
                model.likely_tricks(strength, place), size - sum(bids) if seat == bound else None
            )
        return bids

    return bidding


def _choices(view: Seen) -> dict[Play, int]:
    """The legal plays with their moves, `simple`'s first, and one only of any that are alike."""
    table, crown = view.public, model_of(view.public).crown
    live = unplayed(table) ^ held(view) | sum(move & CARDS for move in moves_on_table(table))

    def kind_of(play: Play) -> object:
        move = encoded(table.house.deck, play)
        if play.mode:
            return play.mode, play.named
        if crown & (live | move):
            return move  # «По самым крупным» compares ranks across suits, so neighbours differ.
        return standing_in_suit(move, SUIT[move], live)

    plays = one_of_each((simple_play(view), *legal_plays(view)), kind_of)
    return {play: encoded(table.house.deck, play) for play in plays}


def _worth(view: Seen) -> Callable[[Outcome], float]:
    """Roughly the chance of winning the match after an outcome, so that the nearest rival matters most."""
    table, house = view.public, view.public.house
    kind, stake = table.deal.kind, 5 if house.miss != "short" else 1
    swing = stake * sqrt(4 + sum(20 + 10 * deal.size for deal in house.schedule[table.number + 1 :]))

    @cache
    def worth(outcome: Outcome) -> float:
        ends = [
            (total + points(kind, house.miss, bid, taken)) / swing
            for total, bid, taken in zip(table.totals, *outcome, strict=True)
        ]
        top, own = max(ends), ends[view.seat]
        return exp(own - top) / sum(exp(end - top) for end in ends) + MARGIN * (own - sum(ends) / len(ends))

    return worth
