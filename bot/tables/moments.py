"""How long a table has waited, kept so that a restart gives back only the time that it took."""

from dataclasses import replace

from bot.tables.table import HOUR, Table

# Taps made while the bot was down may have expired, so after a restart a wait has at least this much left.
FRESH_START_SECONDS = 300


def is_same_turn(before: Table, table: Table) -> bool:
    """Whatever has paused it meanwhile, and whoever has left or come back."""
    seat = table.turn.seat
    if seat is None or seat != before.turn.seat:
        return False
    # A latecomer who takes the seat over has spent none of its time.
    if table.seats[seat].person != before.seats[seat].person:
        return False
    if table.turn.claim:
        return table.moves == before.moves
    return table.decision_began(seat) == before.decision_began(seat)


def timed(before: Table, table: Table, uptime: float) -> Table:
    """The next table, with the moment of whatever this step begins."""
    if not table.in_play and not table.halt.stoppers:
        return table
    moments = table.moments
    was_halted = before.in_play and before.halted
    if not is_same_turn(before, table):
        moments = replace(moments, turn_began=uptime, halted=uptime)
    elif was_halted and not table.halted:
        moments = replace(moments, turn_began=moments.turn_began + uptime - moments.halted)
    elif table.halted and not was_halted:
        moments = replace(moments, halted=uptime)
    if table.halt.stoppers and not before.halt.stoppers:
        moments = replace(moments, stop_asked=uptime)
    return _with_waits(before, replace(table, moments=moments), uptime)


def seconds_left(limit: float, waited: float) -> float:
    return max(limit - max(waited, 0), min(limit, FRESH_START_SECONDS))


def turn_seconds_spent(table: Table, uptime: float) -> float:
    """After a restart. It is not known when the pause for challenges ended, so all of that is left out."""
    waited = (table.moments.halted if table.halted else uptime) - table.moments.turn_began
    waited = max(0, waited - (HOUR if table.turn.claim else 0))
    return table.terms.clock - seconds_left(table.terms.clock, waited) if table.terms.clock else waited


def _with_waits(before: Table, table: Table, uptime: float) -> Table:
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
