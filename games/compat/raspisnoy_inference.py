"""What release 0.1's strong player of Расписной could tell of the other hands."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache, partial
from math import exp
from random import Random

from games.compat.voids import passed_over, voids
from games.compat.worlds import Holder, worlds
from games.raspisnoy.computer import held, need_of, unplayed
from games.raspisnoy.masks import CARDS, HIGH, JOKERS, ORDINARY, RANK, encoded, numbering
from games.raspisnoy.model import TOP_RANK, Model, model_of
from games.raspisnoy.table import Seen, Table
from games.search.layout import above
from games.tricks.play import Play, plays_so_far, rounds_so_far

# How far a bid usually lies from the hand's likely tricks, and how often it says nothing about the hand.
BID_SPREAD, BID_SPREAD_A_CARD, WILD_BID = 0.15, 0.02, 0.02
# How much less likely a hand is for each play that `simple` would have made otherwise with it.
ODD_PLAY = 0.07
PLAYS_WEIGHED = 6  # The latest of each seat.


@dataclass(frozen=True)
class Choice:
    """A card that a seat played, and how the deal stood."""

    move: int
    taken: int  # By the seat, so far.
    out: int
    facing: tuple[int, int, int, int, bool] | None  # As `Model.follow` takes it; nothing for a lead.


@dataclass
class Trail:
    """What one seat has shown in this deal."""

    choices: list[Choice] = field(default_factory=list)
    played: int = 0
    lacks: int = 0


def trails(table: Table) -> list[Trail]:
    model, seats = model_of(table), table.house.seats
    found = [Trail(lacks=lacking) for lacking in voids(table, seats, partial(_ruled_out, table))]
    taken = [0] * seats
    out = unplayed(table) | sum(numbering(table.house.deck)[play.card] for play in plays_so_far(table))
    for plays in rounds_so_far(table):
        moves = [encoded(table.house.deck, play) for play in plays]
        for place, (play, move) in enumerate(zip(plays, moves, strict=True)):
            trail, facing = found[play.seat], None
            if place:
                led, trump, _, demand = model.leads[moves[0]]
                facing = led, trump, model.standing(moves[:place])[1], demand, place == seats - 1
            trail.choices.append(Choice(move, taken[play.seat], out, facing))
            trail.played |= move & CARDS
            out &= ~move
        if len(moves) == seats:
            taken[plays[model.standing(moves)[0]].seat] += 1
    return found


def _ruled_out(table: Table, lead: Play, answer: Play) -> int:
    """The cards with which this answer to a lead would have been against the rules."""
    move = encoded(table.house.deck, answer)
    led, trump, _, demand = model_of(table).leads[encoded(table.house.deck, lead)]
    if move & (JOKERS | HIGH):
        return 0
    if demand == TOP_RANK:
        return ORDINARY & above(move) & ~RANK[move]
    if demand and move & led:
        return led & above(move)
    if table.house.either and not demand and move & trump:
        return 0
    return passed_over(move, led, trump)


def holders(view: Seen) -> list[Holder]:
    """What the seat knows of each hand, and last of the cards that were not dealt."""
    table, own = view.public, held(view)
    unseen = unplayed(table) ^ own
    shown = numbering(table.house.deck)[table.turned] if table.turned and table.whole_pack else 0
    known = []
    for seat, trail in enumerate(trails(table)):
        size = table.deal.size - len(trail.choices)
        if seat == view.seat and table.dealt:
            known.append(Holder(size, own))
        else:
            possible = unseen & ~trail.lacks & ~(0 if seat == table.dealer else shown)
            known.append(Holder(size, possible, _likelihood(table, seat, trail)))
    return [
        *known,
        Holder((unseen | own).bit_count() - sum(holder.size for holder in known), unseen & ~shown),
    ]


def possible_hands(view: Seen, rng: Random) -> Iterator[tuple[int, ...]]:
    return worlds(unplayed(view.public), holders(view), rng)


def _likelihood(table: Table, seat: int, trail: Trail) -> Callable[[int], float] | None:
    model, bid, kind = model_of(table), table.bids[seat], table.deal.kind
    choices, telling = trail.choices[::-1][:PLAYS_WEIGHED], bid is not None and kind != "dark"
    if not telling and not choices:
        return None
    start = model.likely_tricks(model.strength(trail.played), table.order.index(seat))
    least, most = _meant(table, seat, bid or 0)
    spread = BID_SPREAD + BID_SPREAD_A_CARD * table.deal.size

    @cache
    def needs(bid: int | None) -> list[int]:
        return [need_of(table, bid, choice.taken) for choice in choices]

    @cache
    def likelihood(hand: int) -> float:
        strength = model.strength(hand)
        likely = start + strength
        aim = model.bid(likely, None) if kind == "blind" else bid
        weight = _explains(model, zip(choices, needs(aim), strict=True), hand, strength)
        if not telling:
            return weight
        error = max(least - likely, likely - most, 0) / spread
        return weight * (WILD_BID + exp(-error * error))

    return likelihood


def _meant(table: Table, seat: int, bid: int) -> tuple[float, float]:
    """The likely tricks for which a bid is natural. A dealer may have wanted the forbidden one."""
    forbidden = table.deal.size - table.bid_total + bid if seat == table.dealer else None
    least = bid - 0.3 - 0.5 * (forbidden == bid - 1) - 0.5 * (forbidden == 0 and bid == 1)
    most = bid + 0.3 + 0.5 * (forbidden == bid + 1)
    return least if bid else -1, most if bid < table.deal.size else bid + 1


def _explains(model: Model, latest_first: Iterable[tuple[Choice, int]], hand: int, strength: float) -> float:
    """How well the cards still held fit the seat's plays, each given with its need at the time."""
    weight = 1.0
    for choice, need in latest_first:
        card = choice.move & CARDS
        hand |= card
        strength += model.chance[card]
        if choice.facing:
            usual = model.follow(hand, need, strength, choice.out, *choice.facing)
        else:
            usual = model.lead(hand, need, strength, choice.out)
        if choice.move != usual:
            weight *= ODD_PLAY
    return weight
