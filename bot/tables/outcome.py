"""How an ended match counts: whether it is rated, and who has won it."""

from collections.abc import Sequence

from bot.tables.table import Reason, Sitter, Table


def rival_sides(table: Table) -> list[tuple[int, ...]]:
    """The sides that have a person on them, or had one who has since been forgotten."""
    sides = table.game.sides(len(table.seats))
    return [side for side in sides if not all(table.seats[seat].computer for seat in side)]


def has_deserted(side: Sequence[Sitter]) -> bool:
    return all(sitter.deserted for sitter in side if not sitter.computer)


def has_standings(table: Table, reason: Reason) -> bool:
    """After a fault the game's own code is not trusted again."""
    return table.dealt and reason not in ("fault", "deserted")


def is_counted(table: Table, reason: Reason) -> bool:
    """Stopping is no escape from a loss, once the match is under way."""
    return reason == "finished" or (reason in ("stopped", "expired") and table.standings.under_way)


def is_rated(table: Table, reason: Reason) -> bool:
    return is_counted(table, reason) and not table.advising and len(rival_sides(table)) > 1


def has_won(table: Table, seat: int, reason: Reason) -> bool:
    return table.standings.places[seat] == _winning_place(table, reason) and not table.seats[seat].deserted


def _winning_place(table: Table, reason: Reason) -> int:
    """An unfinished match has no winner of its own, so a leader who deserted passes the win on."""
    if reason == "finished":
        return 1
    deserted = [side for side in rival_sides(table) if has_deserted([table.seats[seat] for seat in side])]
    stayed = [side for side in table.game.sides(len(table.seats)) if side not in deserted]
    return min((table.standings.places[side[0]] for side in stayed), default=1)
