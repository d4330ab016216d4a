"""The pictures of real matches."""

from random import Random

from bot.text.words import voice
from games.engine.selfplay import play_on
from games.engine.shuffle import decks_from
from tests.bot.pictures.samples import NAMES
from tests.games.room import with_room_for


def states(game, seats, options=None):
    """Every state of a seeded match between simple computer players, by default a quick one."""
    decks = decks_from(f"{game.id} for {seats}".encode())
    options = with_room_for(seats, game, game.quick if options is None else options)
    state = game.rules.start(game.setup(seats, 0, options), decks)
    yield state
    for _, _, after in play_on(game, state, decks, ["simple"] * seats, Random(seats)):
        yield after


def speaker(language, seats):
    return voice(language, NAMES[:seats])
