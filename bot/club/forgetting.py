"""Erasing a person from open tables, past ones and the figures."""

from functools import partial

from bot.sessions.registry import SessionRegistry
from bot.store import snapshots
from bot.store import tables as stored
from bot.store.database import Database
from bot.store.people import People
from bot.store.scrubber import Scrubber
from bot.tables import play


async def forget_person(
    person: int, sessions: SessionRegistry, people: People, database: Database, scrubber: Scrubber
) -> None:
    for session in sessions:
        if play.mentions(session.table, person):
            await session.amend(partial(play.forget, person=person))
    async with database.transaction() as transaction:
        for row in await stored.closed_with(transaction, person):
            if table := snapshots.readable(row):
                await stored.save(transaction, snapshots.row_of(play.forget(table, person)))
            else:
                # A name cannot be picked out of a snapshot that cannot be read.
                await stored.drop(transaction, row.id)
        await people.erase(transaction, person)
        await scrubber.note_erasure(transaction)
    await scrubber.scrub_now()
