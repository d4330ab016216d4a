"""Putting another game in a real one's place, for one test."""

from functools import cache

from bot.store import snapshots
from bot.telegram.parsing import terms
from games.catalog import GAMES


def swap_in(monkeypatch, game):
    """What is cached by a game's id must neither come from the real game nor outlast the test."""
    monkeypatch.setitem(GAMES, game.id, game)
    for module in (snapshots, terms):
        for name, function in list(vars(module).items()):
            if hasattr(function, "cache_clear"):
                monkeypatch.setattr(module, name, cache(function.__wrapped__))
