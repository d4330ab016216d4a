"""Matches of Расписной, set up to order or played from a seed."""

from dataclasses import replace
from random import Random

from games.engine.selfplay import play_on
from games.engine.shuffle import decks_from
from games.engine.state import State
from games.raspisnoy import RASPISNOY, rules
from games.raspisnoy.schedule import Deal
from games.raspisnoy.table import Hand

DECKS = decks_from(b"raspisnoy")


def dealt(*hands, game=RASPISNOY, trump="h", bids=None, kind="plain", **options):
    """The play of a match of one deal, with seat 0 on lead."""
    seats, cards = len(hands), [tuple(hand.split()) for hand in hands]
    match = game.rules.start(game.setup(seats, seats - 1, options), DECKS)
    deal = Deal(len(cards[0]), kind)
    bids = bids or (0 if deal.has_bids else None,) * seats
    house = replace(match.public.house, schedule=(deal,))
    table = replace(match.public, house=house, phase="play", turned=None, trump=trump, bids=bids)
    table = replace(table, bids_made=seats * deal.has_bids)
    return State(table, tuple(map(Hand, cards, bids)), match.hidden)


def after(match, *moves, decks=DECKS):
    """Each move is made by the seat on the clock. A bare card or declaration is played."""
    for move in moves:
        spelled = move if move.startswith(("bid", "cut")) else f"play {move}"
        match = RASPISNOY.play(match, rules.turn(match.public).seat, spelled, decks)
    return match


def on_clock(match):
    return match.view(rules.turn(match.public).seat)


def whole_match(game, seats, mind="simple", seed=0, **options):
    """Every state from the first to the last."""
    rng = Random(seed)
    decks = decks_from(rng.randbytes(32))
    first = game.rules.start(game.setup(seats, 0, options), decks)
    return [first, *(state for *_, state in play_on(game, first, decks, [mind] * seats, rng))]
