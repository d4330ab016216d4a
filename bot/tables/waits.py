"""When each of the clocks that run together began, kept so that they go on after a restart."""

from dataclasses import replace

from bot.tables.table import Table


def with_waits(before: Table, table: Table, uptime: float) -> Table:
    """A seat's moment is kept when it comes on turn, and put forward by the length of each halt."""
    if not table.turn.waited and not table.waits:
        return table
    halt = uptime - before.moments.halted if before.halted and not table.halted else 0
    kept = {
        seat: began + halt
        for seat, began in before.waits
        if table.decision_began(seat) == before.decision_began(seat)
    }
    fresh = table.moments.halted if table.halted else uptime
    seats = (*(seat for seat in kept if seat == table.turn.seat), *table.turn.waited)
    asked = (seat for seat in seats if table.seats[seat].present and seat not in table.unasked)
    return replace(table, waits=tuple((seat, kept.get(seat, fresh)) for seat in asked))
