"""A game's rules, as far as they depend on a table."""

from bot.tables.table import Table
from bot.text.headings import overruled
from games.engine.game import AnyGame
from games.engine.options import settle
from games.engine.picture import Primer
from games.engine.voice import Voice


def primer(game: AnyGame, table: Table | None, say: Voice) -> Primer:
    """With the table's house rules, if it is one of that game."""
    chosen = {**table.terms.options, **overruled(table)} if table and table.game is game else {}
    return game.lessons.primer(settle(game.options, chosen), say)
