"""The list of games, in the order of the menu. No other module imports a game."""

from games.doubt import DOUBT
from games.engine.game import AnyGame
from games.holdem import HOLDEM
from games.khval import KHVAL

_LISTED: tuple[AnyGame, ...] = (KHVAL, DOUBT, HOLDEM)

GAMES = {game.id: game for game in _LISTED}
