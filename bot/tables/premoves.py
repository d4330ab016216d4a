"""Choosing a move ahead, and taking it back. `Table.unasked` says when one is due."""

from bot.tables.table import Table
from games.engine.premove import PreMove
from games.engine.voice import Refusal

# Before a pre-move's name it chooses that one, and alone it takes back the one that is chosen.
AHEAD = "~"


def offered(table: Table, seat: int) -> list[PreMove]:
    """Someone who plays alone is not offered what is done for them anyway."""
    if not table.in_play:
        return []
    listed = table.game.premoves(table.view(seat))
    return [each for each in listed if not (each.stands and table.has_one_person)]


def choose(table: Table, seat: int, name: str) -> Table:
    """With no name, the seat's pre-move is taken back."""
    occupant = table.seats[seat]
    if occupant.away:
        raise Refusal("come-back-first")
    if name == occupant.premove:
        raise Refusal("premove-already-chosen" if name else "premove-gone")
    if name and all(each.name != name for each in offered(table, seat)):
        raise Refusal("premove-outdated")
    return table.with_occupant(seat, premove=name)


def after_move(table: Table, mover: int) -> Table:
    """Without the pre-moves that a move has used up, or whose meaning it has changed."""
    for seat, occupant in enumerate(table.seats):
        if occupant.premove:
            kept = (each.name for each in offered(table, seat) if each.stands or seat != mover)
            table = table if occupant.premove in kept else table.with_occupant(seat, premove="")
    return table


def chooser(before: Table, table: Table) -> int | None:
    """The person whose choice of a pre-move is all that has happened, if that is so."""
    if not (before.in_play and table.in_play and before.moves == table.moves):
        return None
    pairs = zip(before.seats, table.seats, strict=True)
    return next(
        (new.person for old, new in pairs if old.person == new.person and old.premove != new.premove), None
    )
