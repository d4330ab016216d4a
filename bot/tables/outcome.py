"""How an ended match counts: whether it is rated, and who has won it."""

from collections.abc import Sequence

from bot.tables.table import Reason, Sitter, Table

TOP_POINTS = 100


def rival_sides(table: Table) -> list[tuple[int, ...]]:
    """The sides that have a person on them, or had one who has since been forgotten."""
    sides = table.game.sides(len(table.seats))
    return [side for side in sides if not all(table.seats[seat].computer for seat in side)]


def has_deserted(side: Sequence[Sitter]) -> bool:
    return all(sitter.deserted for sitter in side if not sitter.computer)


def has_standings(table: Table, reason: Reason) -> bool:
    """After a fault the game's own code is not trusted again."""
    return table.dealt and reason not in ("fault", "operator", "deserted")


def is_counted(table: Table, reason: Reason) -> bool:
    """Stopping is no escape from a loss, once the match is under way."""
    return reason == "finished" or (reason in ("stopped", "expired") and table.standings.under_way)


def is_rated(table: Table, reason: Reason) -> bool:
    return is_counted(table, reason) and table.rated and not table.advising and len(rival_sides(table)) > 1


def has_won(table: Table, seat: int, reason: Reason) -> bool:
    return has_standings(table, reason) and seat in winners(table)


def winners(table: Table) -> list[int]:
    places, spared = final_places(table), table.standings.spared
    stayed = [seat for seat, sitter in enumerate(table.seats) if not sitter.deserted]
    if spared is None:
        return [seat for seat in stayed if places[seat] == 1]
    is_draw = len(spared) == len(stayed) == len(places)
    return [] if is_draw else [seat for seat in stayed if places[seat] < max(places)]


def deserted_sides(table: Table) -> list[tuple[int, ...]]:
    return [side for side in rival_sides(table) if has_deserted([table.seats[seat] for seat in side])]


def final_places(table: Table) -> tuple[int, ...]:
    """By seat. Those who deserted come after all who stayed, and take a computer partner with them."""
    if not any(sitter.deserted for sitter in table.seats):
        return table.standings.places
    deserted = deserted_sides(table)
    sides = table.game.sides(len(table.seats))
    merits = {
        seat: (side in deserted or table.seats[seat].deserted, table.standings.places[seat])
        for side in sides
        for seat in side
    }
    rivals = {(side, merits[seat]) for side in sides for seat in side}
    return tuple(1 + sum(merit < merits[seat] for _side, merit in rivals) for seat in range(len(table.seats)))


def points_of(table: Table, reason: Reason) -> tuple[int, ...]:
    """By seat: the share of the other people's sides that it has beaten, with a half for a tie.

    So first place is worth the same at a table of any size, and so is an average showing. A match that
    does not count is a draw.
    """
    sides = rival_sides(table)
    places = final_places(table) if is_counted(table, reason) else (1,) * len(table.seats)

    def points(seat: int) -> int:
        rivals = [min(places[each] for each in side) for side in sides if seat not in side]
        if not rivals or table.seats[seat].deserted or table.seats[seat].computer:
            return 0
        beaten = sum((places[seat] < rival) + (places[seat] == rival) / 2 for rival in rivals)
        return round(TOP_POINTS * beaten / len(rivals))

    return tuple(map(points, range(len(table.seats))))
