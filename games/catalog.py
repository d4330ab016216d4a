"""The list of games, in the order of the menu. No other module imports a game."""

from games.belka import BELKA
from games.doubt import DOUBT
from games.durak import DURAK
from games.engine.game import AnyGame, by_id
from games.holdem import HOLDEM
from games.khval import KHVAL
from games.raspisnoy import GEORGIAN, RASPISNOY, ROTATING, RUSSIAN
from games.verish import VERISH

_LISTED: tuple[AnyGame, ...] = (
    DURAK,
    KHVAL,
    BELKA,
    DOUBT,
    VERISH,
    RASPISNOY,
    GEORGIAN,
    ROTATING,
    RUSSIAN,
    HOLDEM,
)

GAMES = by_id(_LISTED)
