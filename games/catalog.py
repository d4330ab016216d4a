"""The list of games, in the order of the menu. No other module imports a game."""

from games.doubt import DOUBT
from games.engine.game import AnyGame
from games.khval import KHVAL

_LISTED: tuple[AnyGame, ...] = (KHVAL, DOUBT)

GAMES = {game.id: game for game in _LISTED}
