"""How an ended match counts: whether it is rated, who has won it, and each seat's place.

A seat's place is that of whoever it was dealt to. A substitute plays for none.
"""

from math import inf

from bot.tables.parts import Reason
from bot.tables.substitutes import first_holders
from bot.tables.table import Table

TOP_POINTS = 100


def unplaced(table: Table) -> tuple[int, ...]:
    """The seats of latecomers who were never dealt in. The match counts as if they had not come."""
    is_trusted = table.state and not (table.ending and table.ending.reason == "fault")
    return table.standings.unplaced if table.late and is_trusted else ()


def rival_sides(table: Table) -> list[tuple[int, ...]]:
    """The sides that have a person on them, or had one who has since been forgotten."""
    sides = (side for side in table.sides if side[0] not in unplaced(table))
    return [side for side in sides if not all(table.seats[seat].computer for seat in side)]


def has_standings(table: Table, reason: Reason) -> bool:
    """After a fault the game's own code is not trusted again."""
    return table.dealt and reason not in ("fault", "operator", "deserted")


def is_counted(table: Table, reason: Reason) -> bool:
    """Stopping is no escape from a loss, once the match is under way."""
    return reason == "finished" or (reason in ("stopped", "expired") and table.standings.under_way)


def is_rated(table: Table, reason: Reason) -> bool:
    return (
        is_counted(table, reason) and table.terms.rated and not table.advising and len(rival_sides(table)) > 1
    )


def deserters(table: Table) -> set[int]:
    gone = {seat for seat, holder in enumerate(first_holders(table)) if holder.deserted}
    return gone - set(unplaced(table))


def deserted_sides(table: Table) -> list[tuple[int, ...]]:
    """Those on which no person has stayed."""
    gone = deserters(table)
    return [
        side
        for side in rival_sides(table)
        if all(seat in gone or table.seats[seat].computer for seat in side)
    ]


def final_places(table: Table) -> tuple[int, ...]:
    """By seat, for the result, the ratings, the points and the history alike.

    Those who deserted share the last place, and take a computer partner with them.
    """
    last = deserters(table).union(*deserted_sides(table))
    places = table.standings.places
    if not last:
        return places
    merits = [inf if seat in last else place for seat, place in enumerate(places)]
    rivals = {(side, merits[seat]) for side in table.sides for seat in side if seat not in unplaced(table)}
    return tuple(1 + sum(merit < own for _side, merit in rivals) for own in merits)


def placed(table: Table) -> dict[int, int]:
    """The final places of the seats that have one."""
    return {seat: place for seat, place in enumerate(final_places(table)) if seat not in unplaced(table)}


def is_level(table: Table) -> bool:
    return max(placed(table).values()) == 1


def winners(table: Table) -> list[int]:
    """Nobody in a draw. Where a match has a loser and not a winner, everyone else."""
    places, spared = final_places(table), table.standings.spared
    if is_level(table) or (spared and len(spared) == len(places) and not deserters(table)):
        return []
    has_escaped = [seat for seat in spared or () if places[seat] < max(places)]
    return [seat for seat, place in placed(table).items() if place == 1 or seat in has_escaped]


def winners_by_key(table: Table, reason: Reason) -> tuple[str, ...]:
    holders, seats = first_holders(table), winners(table) if is_counted(table, reason) else ()
    return tuple(holders[seat].key for seat in seats if not holders[seat].is_forgotten)


def points_of(table: Table, reason: Reason) -> tuple[int, ...]:
    """By seat: the share of the other people's sides that it has beaten, with a half for a tie.

    So first place is worth the same at a table of any size, and so is an average showing. A match that
    does not count is a draw.
    """
    sides = rival_sides(table)
    places = final_places(table) if is_counted(table, reason) else (1,) * len(table.seats)

    def points(seat: int) -> int:
        rivals = [min(places[each] for each in side) for side in sides if seat not in side]
        if not rivals or seat in (*deserters(table), *unplaced(table)) or table.seats[seat].computer:
            return 0
        beaten = sum((places[seat] < rival) + (places[seat] == rival) / 2 for rival in rivals)
        return round(TOP_POINTS * beaten / len(rivals))

    return tuple(map(points, range(len(table.seats))))
