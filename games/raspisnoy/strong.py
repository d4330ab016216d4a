"""The strong player of Расписной."""

from random import Random

from games.raspisnoy.computer import random_move
from games.raspisnoy.plays import legal_plays, spelled
from games.raspisnoy.position import move_of, position_in
from games.raspisnoy.rules import legal_bids
from games.raspisnoy.table import Seen
from games.search.player import Player


def _legal(view: Seen) -> dict[str, int]:
    if view.public.phase == "bid":
        return {f"bid {bid}": 1 << bid for bid in legal_bids(view)}
    return {spelled(play): move_of(view.public, play) for play in legal_plays(view)}


PLAYER = Player(position_in, _legal)


def strong_move(view: Seen, rng: Random, effort: float) -> str:
    if view.public.phase == "cut":
        return random_move(view, rng, effort)
    return PLAYER.best(view, rng, effort)[0]
