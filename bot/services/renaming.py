"""Keeping up with people who change their names at Telegram."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.sessions.registry import SessionRegistry
from bot.store.people import People, Person
from bot.tables.occupants import Occupant
from bot.tables.table import Table
from games.engine.voice import Refusal


async def rename(person: Person, people: People, sessions: SessionRegistry) -> None:
    """Their own row goes last, so that a step which fails is tried again at their next request."""
    for chat in (person.id, *await people.chats_of(person.id)):
        for session in sessions.of(chat):
            if _renamed(session.table, person) != session.table:
                with suppress(Refusal):
                    await session.change(partial(_renamed, person=person), by_person=False)
    await people.change(person.id, name=person.name, surname=person.surname)


async def with_latest_names(table: Table, people: People) -> Table:
    """A match that is over was stored with the names of its day."""
    ids = [
        *table.people,
        *(each.occupant.person for each in table.seat_changes.departed if each.occupant.person),
    ]
    for person in await people.several(ids):
        if person.name:
            table = _renamed(table, person)
    return table


def _renamed(table: Table, person: Person) -> Table:
    """Wherever it names them: in a seat, asking for one, or gone from one."""

    def latest(occupant: Occupant) -> Occupant:
        is_theirs = occupant.person == person.id
        return replace(occupant, name=person.name, surname=person.surname) if is_theirs else occupant

    applicant = table.seat_changes.request and replace(
        table.seat_changes.request, occupant=latest(table.seat_changes.request.occupant)
    )
    departed = tuple(replace(each, occupant=latest(each.occupant)) for each in table.seat_changes.departed)
    return replace(table, seats=tuple(map(latest, table.seats))).with_seat_changes(
        request=applicant, departed=departed
    )
