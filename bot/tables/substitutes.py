"""A seat changing hands in a match: to the computer for someone absent, or to a latecomer."""

from dataclasses import replace

from bot.tables.table import Departed, Occupant, SeatRequest, Table
from games.engine.voice import Refusal

# The others may call someone absent once this share of their clock has gone, or with none after so long.
ABSENCE_SHARE = 0.25
ABSENCE_WITHOUT_CLOCK = 600


def seconds_to_be_absent(table: Table) -> int:
    return round(table.clock * ABSENCE_SHARE) if table.clock else ABSENCE_WITHOUT_CLOCK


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
    if not admin and person in table.absence_votes:
        raise Refusal("stop-already-asked")
    votes = (*table.absence_votes, person)
    if admin or len(absence_voters(table) & set(votes)) >= votes_needed(table):
        return replace(table.with_sitter(table.on_clock, away=True), absence_votes=())
    return replace(table, absence_votes=votes)


def vacant_seats(table: Table) -> list[int]:
    """None once anyone has been forgotten, since it cannot be known that they have not seen a hand."""
    sitters = (*table.seats, *(each.sitter for each in table.departed))
    if table.fixture or table.stop_carried or any(each.is_forgotten for each in sitters):
        return []
    left = [seat for seat, sitter in enumerate(table.seats) if sitter.left]
    return [seat for seat in left if table.playing and seat not in table.standings.out]


def apply(table: Table, sitter: Occupant, seat: int) -> Table:
    if sitter.person in (*table.people, *(each.sitter.person for each in table.departed)):
        raise Refusal("one-seat-each")
    if not table.in_play or seat not in vacant_seats(table):
        raise Refusal("seat-not-vacant")
    if table.applicant:
        raise Refusal("applicant-waiting")
    return replace(table, applicant=SeatRequest(sitter, seat))


def answer_applicant(table: Table, person: int, applicant: str, agrees: bool) -> Table:
    """It takes a yes from everyone who is playing. `applicant` is whom the button asked about."""
    asking = table.applicant
    if asking is None or asking.sitter.key != applicant:
        raise Refusal("stale-tap")
    if person not in table.playing:
        raise Refusal("players-only")
    if not agrees or asking.seat not in vacant_seats(table):
        return replace(table, applicant=None)
    asking = replace(asking, consents=tuple(dict.fromkeys((*asking.consents, person))))
    return (
        _seated(table, asking) if table.playing <= set(asking.consents) else replace(table, applicant=asking)
    )


def _seated(table: Table, asking: SeatRequest) -> Table:
    leaver = table.seats[asking.seat]
    if asking.seat == table.turn.seat:
        # A move that the leaver made early is not the newcomer's.
        table = replace(table, held=None, is_held_by_proxy=False)
    return replace(
        table.seated(asking.seat, replace(asking.sitter, arrival="here")),
        applicant=None,
        departed=(*table.departed, Departed(asking.seat, leaver)),
        booked=tuple(each for each in table.booked if each != asking.sitter.person),
        stoppers=tuple(each for each in table.stoppers if each != leaver.person),
    )


def first_holders(table: Table) -> tuple[Occupant, ...]:
    """By seat, those to whom the match was dealt. It is they who are rated for it."""
    first = {each.seat: each.sitter for each in reversed(table.departed)}
    return tuple(first.get(seat, sitter) for seat, sitter in enumerate(table.seats))


def forget(table: Table, person: int) -> Table:
    departed = (
        Departed(each.seat, each.sitter.nameless()) if each.sitter.person == person else each
        for each in table.departed
    )
    asking = table.applicant
    return replace(
        table,
        departed=tuple(departed),
        absence_votes=tuple(each for each in table.absence_votes if each != person),
        applicant=asking
        and replace(asking, consents=tuple(each for each in asking.consents if each != person)),
    )
