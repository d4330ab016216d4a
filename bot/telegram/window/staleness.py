"""What a step of a table does to one person's hand: whether it is worth a call, and how soon."""

from typing import NamedTuple

from bot.tables.table import Table
from bot.telegram.delivery.live_message import Urgency


class Mark(NamedTuple):
    urgency: Urgency
    afresh: bool = False  # As a new message, which notifies its reader.


def is_roll_called(before: Table | None, table: Table) -> bool:
    return before is not None and table.gathering.roll_call and not before.gathering.roll_call


def lobby_mark(before: Table | None, table: Table, person: int, has_drifted: bool) -> Mark | None:
    earlier = {occupant.person: occupant.arrival for occupant in before.seats} if before else {}
    arrival = table.seats[table.people[person]].arrival
    if is_roll_called(before, table) or (arrival == "invited" and earlier.get(person) != "invited"):
        return Mark(Urgency.AWAITED, afresh=True)
    if arrival != "here":
        return None
    if person == table.host:
        # Only they can deal, and an edit would not tell them that a friend has come.
        return Mark(Urgency.AWAITED, afresh=has_drifted and not table.people.keys() <= earlier.keys())
    return Mark(Urgency.AWAITED if table.circle and person not in earlier else Urgency.OWN)


def hand_mark(before: Table, table: Table, seat: int, mover: int | None, has_drifted: bool) -> Mark | None:
    if has_timed_out(before, table, seat) or is_called_absent(before, table, seat):
        return Mark(Urgency.AWAITED, afresh=True)
    if is_called(before, table, seat):
        return Mark(Urgency.AWAITED, afresh=has_drifted)
    urgency = hand_urgency(before, table, seat, mover)
    return Mark(urgency) if urgency else None


def on_clock_first(table: Table) -> list[tuple[int, int]]:
    """People with their seats. Hands of one urgency go in the order of their marking."""
    return sorted(table.people.items(), key=lambda each: each[1] != table.on_clock)


def is_called(before: Table, table: Table, seat: int) -> bool:
    """Whether the table has just begun to wait for the seat, for long enough to fetch its person."""
    if seat in table.also_awaited:
        return not before.is_waiting_for(seat)
    is_waited_for = table.is_waiting_for(seat) or (table.slow and seat in table.challengers)
    return is_waited_for and before.awaited != table.awaited


def has_timed_out(before: Table, table: Table, seat: int) -> bool:
    return table.seats[seat].misses > before.seats[seat].misses


def is_called_absent(before: Table, table: Table, seat: int) -> bool:
    """By the first of the others to say so, or with the seat handed over at once."""
    occupant = table.seats[seat]
    is_handed_over = occupant.away and not occupant.left
    is_first_vote = bool(table.seat_changes.absence_votes) and not before.seat_changes.absence_votes
    return seat == before.on_clock and (is_first_vote or is_handed_over)


def hand_urgency(before: Table, table: Table, seat: int, mover: int | None) -> Urgency | None:
    """Nothing where the next frame will show this step too."""
    if table.held and not before.held:
        return Urgency.AWAITED if seat == table.turn.seat else None
    if mover is not None and seat in table.unasked:
        return None
    if seat in (table.on_clock, *table.challengers):
        return Urgency.AWAITED
    if mover is not None and (seat in table.turn.others or seat in before.also_awaited):
        # Not as a turn: with every move awaited in every hand, the whole table would go at one DM's pace.
        return Urgency.OWN
    if mover is None:
        is_awaited = before.is_waiting_for(seat) or table.is_waiting_for(seat)
        return Urgency.AWAITED if is_awaited or table.seats[seat] != before.seats[seat] else Urgency.OWN
    if table.seats[seat].present and (seat == mover or (before.held and seat == before.turn.seat)):
        return Urgency.OWN
    if table.turn.pause:
        # There is something to read, such as a showdown. Before a forced move no turn will show it.
        return Urgency.OWN if table.forced else Urgency.SPARE
    return Urgency.SPARE if table.on_clock is not None or table.halted else None
