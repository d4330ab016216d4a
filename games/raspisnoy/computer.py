"""Computer players of Расписной that do not search."""

from random import Random

from games.raspisnoy.masks import encoded, numbering
from games.raspisnoy.model import ALL, model_of
from games.raspisnoy.plays import legal_plays, spelled
from games.raspisnoy.rules import forbidden_bid, legal_bids, legal_moves
from games.raspisnoy.schedule import TRICK_PRICES
from games.raspisnoy.table import Public, Seen
from games.tricks.play import Play, plays_so_far


def random_move(view: Seen, rng: Random, effort: float) -> str:
    return rng.choice(legal_moves(view))


def simple_move(view: Seen, rng: Random, effort: float) -> str:
    """Bids its likely tricks, takes them while it needs them, and then ducks."""
    if view.public.phase == "cut":
        return random_move(view, rng, effort)
    return f"bid {simple_bid(view)}" if view.public.phase == "bid" else spelled(simple_play(view))


def passing_move(view: Seen, rng: Random, effort: float) -> str:
    """The cheap trick of always passing, where the dealer's rule allows it."""
    return f"bid {legal_bids(view)[0]}" if view.public.phase == "bid" else simple_move(view, rng, effort)


def simple_bid(view: Seen) -> int:
    table, model = view.public, model_of(view.public)
    strength = model.strength(held(view)) if table.dealt else table.deal.size / table.house.seats
    return model.bid(model.likely_tricks(strength, table.bids_made), forbidden_bid(table, view.seat))


def simple_play(view: Seen) -> Play:
    table, model, hand = view.public, model_of(view.public), held(view)
    mine = (
        hand,
        need_of(table, view.own.bid, table.taken(view.seat)),
        model.strength(hand),
        unplayed(table) | hand,
    )
    if begun := moves_on_table(table):
        led, trump, _, demand = model.leads[begun[0]]
        last = len(begun) == table.house.seats - 1
        move = model.follow(*mine, led, trump, model.standing(begun)[1], demand, last)
    else:
        move = model.lead(*mine)
    return next(play for play in legal_plays(view) if encoded(table.house.deck, play) == move)


def need_of(table: Public, bid: int | None, taken: int) -> int:
    """The tricks that a seat still wants, as the model counts them."""
    if bid is None:
        return ALL if TRICK_PRICES[table.deal.kind] > 0 else -1
    return bid - taken if taken <= bid else ALL


def held(view: Seen) -> int:
    return sum(map(numbering(view.public.house.deck).__getitem__, view.own.cards))


def in_play(table: Public) -> int:
    """The pack, less a card that was turned up beside the stock."""
    bit = numbering(table.house.deck)
    return sum(bit.values()) - (bit[table.turned] if table.turned and not table.whole_pack else 0)


def unplayed(table: Public) -> int:
    """The cards that may still be in somebody's hand."""
    bit = numbering(table.house.deck)
    return in_play(table) - sum(bit[play.card] for play in plays_so_far(table))


def moves_on_table(table: Public) -> list[int]:
    return [encoded(table.house.deck, play) for play in table.plays]
