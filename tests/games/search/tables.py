"""Positions of every trick game, as the rules have them and as the search does."""

from functools import cache
from random import Random
from typing import NamedTuple

import pytest

from games.catalog import GAMES
from games.engine.selfplay import play_on
from games.engine.shuffle import decks_from
from games.raspisnoy import masks
from games.raspisnoy.strong import PLAYER
from games.tricks import pair_position

SHORT = "cap=5 specials=once"
PAIR_TABLES = (
    "khval 4 target=6",
    "khval 4 target=6 ten=high",
    "belka 4 target=6",
    "belka 4 target=6 aces=held",
)
TRICK_TABLES = (
    f"raspisnoy 3 {SHORT}",
    f"raspisnoy 4 {SHORT} deck=54 follow=either ruff=on",
    "raspisnoy 10 cap=5 specials=off",
    "georgian 4",
    f"rotating 2 {SHORT}",
    f"rotating 4 {SHORT} rotation=trick ruff=on",
    "russian 4",
    "russian 6 defence=on",
)
EVERY_TABLE = pytest.mark.parametrize("table", PAIR_TABLES + TRICK_TABLES)


class Step(NamedTuple):
    game: object
    before: object
    seat: int
    move: str
    after: object

    @property
    def view(self):
        return self.before.view(self.seat)

    @property
    def player(self):
        return self.game.coach.player if self.game.in_teams({}) else PLAYER

    @property
    def position(self):
        return self.player.position(self.view)

    @property
    def bit(self):
        table = self.before.public
        return (
            pair_position.numbering(table.ranking)
            if self.game.in_teams({})
            else masks.numbering(table.house.deck)
        )

    def cards(self, seat):
        own = self.before.private[seat]
        return own if self.game.in_teams({}) else own.cards

    def hand(self, seat):
        return sum(map(self.bit.__getitem__, self.cards(seat)))


@cache
def steps(table, mind="random", seed=0):
    """Every move of one match at a table like `khval 4 ten=high`."""
    name, seats, *options = table.split()
    game, rng = GAMES[name], Random(f"{table} {seed}")
    decks = decks_from(rng.randbytes(32))
    state = game.rules.start(game.setup(int(seats), 0, dict(each.split("=") for each in options)), decks)
    found = []
    for seat, move, after in play_on(game, state, decks, [mind] * int(seats), rng):
        found.append(Step(game, state, seat, move, after))
        state = after
    return found
