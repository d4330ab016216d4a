"""Coming into a running match, where its game allows that: to a free chair, or back to one's own."""

from dataclasses import replace

from bot.tables import play
from bot.tables.occupants import Occupant
from bot.tables.table import Table
from games.engine.voice import Phrase, phrase


def is_in(table: Table, person: int) -> bool:
    """Whether they have a seat in the match, with something left to play for."""
    return table.in_play and person in table.people and table.people[person] not in table.standings.out


def may_enter(table: Table, person: int) -> bool:
    return table.in_play and table.late_entry is not None and not why_not_enter(table, person)


def has_free_chair(table: Table) -> bool:
    return table.in_play and table.late_entry is not None and not _why_no_chair(table)


def why_not_enter(table: Table, person: int) -> Phrase | None:
    """Nothing also where the rules never let anyone in, since that needs no explaining."""
    if not (table.in_play and table.late_entry):
        return None
    if table.halt.stop_carried:
        return phrase("table-is-stopping")
    if person in table.people:
        return table.late_entry.why_not(table.public, table.people[person])
    if any(each.occupant.person == person for each in table.seat_changes.departed):
        return phrase("one-seat-each")
    return _why_no_chair(table)


def _why_no_chair(table: Table) -> Phrase | None:
    """With everyone away, a latecomer would only collect from the computers that keep their seats."""
    assert table.late_entry
    if table.slot or table.club.is_solo or table.abandoned or table.halt.stop_carried:
        return phrase("no-latecomers-now")
    if len(table.seats) >= table.most_seats:
        return phrase("no-free-chair")
    return table.late_entry.why_not(table.late_entry.with_seat(table.match).public, len(table.seats))


def seated(table: Table, occupant: Occupant) -> Table:
    """Someone who `may_enter`, ready for the move that brings them in. The two are stored together."""
    entry = table.late_entry
    assert entry and occupant.person
    table = play.unqueued(table, occupant.person)
    if occupant.person in table.people:
        is_away = table.seats[table.people[occupant.person]].away
        return play.come_back(table, occupant.person) if is_away else table
    return replace(
        table,
        seats=(*table.seats, replace(occupant, arrival="here")),
        late=table.late + 1,
        state=entry.with_seat(table.match),
        decisions=table.decisions and (*table.decisions, table.moves),
    )
