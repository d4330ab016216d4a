"""A seat changing hands in a match: to the computer for someone absent, or to a latecomer."""

from dataclasses import replace

from bot.tables.occupants import Occupant
from bot.tables.parts import Departed, SeatRequest, without
from bot.tables.table import Table
from games.engine.voice import Refusal

# The others may call someone absent once this share of their clock has gone, or with none after so long.
ABSENCE_SHARE = 0.25
ABSENCE_WITHOUT_CLOCK = 600


def seconds_to_be_absent(table: Table) -> int:
    return round(table.terms.clock * ABSENCE_SHARE) if table.terms.clock else ABSENCE_WITHOUT_CLOCK


def absence_voters(table: Table) -> set[int]:
    return {person for person in table.playing if table.people[person] != table.on_clock}


def votes_needed(table: Table) -> int:
    return len(absence_voters(table)) // 2 + 1


def call_absent(table: Table, person: int, admin: bool) -> Table:
    """Of the person on the clock. It takes an admin, or most of the others who are playing."""
    if table.on_clock is None:
        raise Refusal("stale-tap")
    if not admin and person not in absence_voters(table):
        raise Refusal("others-only")
    if not admin and person in table.seat_changes.absence_votes:
        raise Refusal("stop-already-asked")
    votes = (*table.seat_changes.absence_votes, person)
    if admin or len(absence_voters(table) & set(votes)) >= votes_needed(table):
        return table.with_occupant(table.on_clock, away=True).with_seat_changes(absence_votes=())
    return table.with_seat_changes(absence_votes=votes)


def vacant_seats(table: Table) -> list[int]:
    """None once anyone has been forgotten, since it cannot be known that they have not seen a hand."""
    occupants = (*table.seats, *(each.occupant for each in table.seat_changes.departed))
    if table.slot or table.halt.stop_carried or any(each.is_forgotten for each in occupants):
        return []
    left = [seat for seat, occupant in enumerate(table.seats) if occupant.left]
    return [seat for seat in left if table.playing and seat not in table.standings.out]


def apply(table: Table, occupant: Occupant, seat: int) -> Table:
    if occupant.person in (*table.people, *(each.occupant.person for each in table.seat_changes.departed)):
        raise Refusal("one-seat-each")
    if not table.in_play or seat not in vacant_seats(table):
        raise Refusal("seat-not-vacant")
    if table.seat_changes.request:
        raise Refusal("applicant-waiting")
    return table.with_seat_changes(request=SeatRequest(occupant, seat))


def answer_applicant(table: Table, person: int, applicant: str, agrees: bool) -> Table:
    """It takes a yes from everyone who is playing. `applicant` is whom the button asked about."""
    asking = table.seat_changes.request
    if asking is None or asking.occupant.key != applicant:
        raise Refusal("stale-tap")
    if person not in table.playing:
        raise Refusal("players-only")
    if not agrees or asking.seat not in vacant_seats(table):
        return table.with_seat_changes(request=None)
    asking = replace(asking, consents=tuple(dict.fromkeys((*asking.consents, person))))
    if table.playing <= set(asking.consents):
        return _seated(table, asking)
    return table.with_seat_changes(request=asking)


def _seated(table: Table, asking: SeatRequest) -> Table:
    leaver = table.seats[asking.seat]
    if asking.seat == table.turn.seat:
        # A move that the leaver made early is not the newcomer's.
        table = replace(table, held=None)
    table = table.seated(asking.seat, replace(asking.occupant, arrival="here"))
    table = table.with_seat_changes(
        request=None, departed=(*table.seat_changes.departed, Departed(asking.seat, leaver))
    )
    table = table.with_halt(stoppers=without(table.halt.stoppers, leaver.person))
    return replace(table, queue=without(table.queue, asking.occupant.person))


def first_holders(table: Table) -> tuple[Occupant, ...]:
    """By seat, those to whom the match was dealt. It is they who are rated for it."""
    first = {each.seat: each.occupant for each in reversed(table.seat_changes.departed)}
    return tuple(first.get(seat, occupant) for seat, occupant in enumerate(table.seats))


def forget(table: Table, person: int) -> Table:
    departed = (
        Departed(each.seat, each.occupant.nameless()) if each.occupant.person == person else each
        for each in table.seat_changes.departed
    )
    asking = table.seat_changes.request
    return table.with_seat_changes(
        departed=tuple(departed),
        absence_votes=without(table.seat_changes.absence_votes, person),
        request=asking and replace(asking, consents=without(asking.consents, person)),
    )
