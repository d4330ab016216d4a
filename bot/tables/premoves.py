"""Choosing a move ahead, and taking it back. `Table.unasked` says when one is due."""

from bot.tables.table import Table
from games.engine.premove import PreMove
from games.engine.voice import Refusal

# Before a pre-move's name it chooses that one, and alone it takes back the one that is chosen.
AHEAD = "~"
# Before the name of a wish, it takes that back.
UNWISH = "-"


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
    if name.startswith(UNWISH):
        if not occupant.wish or name != UNWISH + occupant.wish:
            raise Refusal("premove-gone")
        return table.with_occupant(seat, wish="")
    if name == occupant.premove or (name and name == occupant.wish):
        raise Refusal("premove-already-chosen" if name else "premove-gone")
    chosen = next((each for each in offered(table, seat) if each.name == name), None)
    if name and chosen is None:
        raise Refusal("premove-outdated")
    if chosen and chosen.is_wish:
        return table.with_occupant(seat, wish=name)
    return table.with_occupant(seat, premove=name)


def after_move(table: Table, mover: int) -> Table:
    """Without the pre-moves that a move has used up, or whose meaning it has changed."""
    for seat, occupant in enumerate(table.seats):
        if occupant.premove:
            kept = (each.name for each in offered(table, seat) if each.stands or seat != mover)
            table = table if occupant.premove in kept else table.with_occupant(seat, premove="")
        if occupant.wish and all(each.name != occupant.wish for each in offered(table, seat)):
            table = table.with_occupant(seat, wish="")
    return table


def chooser(before: Table, table: Table) -> int | None:
    """The person whose choice of a pre-move is all that has happened, if that is so."""
    if not (before.in_play and table.in_play and before.moves == table.moves):
        return None
    pairs = zip(before.seats, table.seats, strict=True)
    changed = ((old, new) for old, new in pairs if (old.premove, old.wish) != (new.premove, new.wish))
    return next((new.person for old, new in changed if old.person == new.person), None)
