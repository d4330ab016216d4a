"""Erasing a person from open tables, past ones and the figures, and from a copy that is being restored."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from bot.services.lobbies import Lobbies
from bot.services.reviews import Reviews
from bot.services.tournaments import Tournaments
from bot.sessions.registry import SessionRegistry
from bot.sessions.windows import Excluded
from bot.store import erasures, snapshots, tournaments
from bot.store import tables as stored
from bot.store.database import Database, Transaction, insist
from bot.store.erasures import Scrubber
from bot.store.opening import open_database
from bot.store.people import People
from bot.store.tables import TableRow
from bot.tables import play, tournament

TABLES_A_STEP = 25


@dataclass(eq=False, repr=False)
class Forgetting:
    _sessions: SessionRegistry
    _people: People
    _database: Database
    _tournaments: Tournaments
    _reviews: Reviews
    _lobbies: Lobbies
    _drop: Callable[[int], None]  # Lets go of what is only in memory: their open pages and their photo.

    def __post_init__(self) -> None:
        self._scrubber = Scrubber(self._database)

    async def begin(self, person: int) -> None:
        """Once this returns, the rest will be done even if the bot is killed."""
        self._drop(person)
        await self._tournaments.forget(person)
        for session in self._sessions:
            session.windows.show(Excluded(person))
            if play.mentions(session.table, person):
                await session.amend(partial(play.forget, person=person))
                await self._lobbies.seat_waiting_friends(session)
        async with self._database.transaction() as transaction:
            self._people.drop_cached(person)
            await erasures.begin(transaction, person)
        # Again, since another player's page may have asked for the photo meanwhile.
        self._drop(person)

    async def finish(self) -> None:
        """For someone with years of matches this takes a while, beside play."""
        await insist(partial(_finish, self._database, self._scrubber, self._reviews.forget))

    async def run(self) -> None:
        """What the last run left undone, and then whatever a reader of the files has delayed."""
        await self.finish()
        await self._scrubber.run()


async def _finish(database: Database, scrubber: Scrubber, on_erased: Callable[[int], None]) -> None:
    async with database.upkeep:
        people = await erasures.pending(database)
        for person in people:
            await _forget_at_closed_tables(database, person)
            await erasures.erase_rows(database, person)
            async with database.transaction() as transaction:
                await erasures.finish(transaction, person)
                await scrubber.note_erasure(transaction)
            on_erased(person)
    if people:
        await scrubber.scrub(insist=False)


async def _forget_at_closed_tables(database: Database, person: int) -> None:
    async with database.reading() as reader:
        found = await stored.closed_with(reader, person)
    for start in range(0, len(found), TABLES_A_STEP):
        async with database.transaction() as transaction:
            rows = await stored.by_ids(transaction, found[start : start + TABLES_A_STEP])
            await _forget_at(transaction, rows, person)


async def _forget_at(transaction: Transaction, rows: list[TableRow], person: int) -> None:
    changed = []
    for row in rows:
        if table := snapshots.readable(row):
            changed.append(snapshots.row_of(play.forget(table, person)))
        else:
            # A name cannot be picked out of a snapshot that cannot be read.
            await stored.drop(transaction, row.id)
    await stored.rewrite(transaction, changed)


async def forget_in_file(path: Path, people: Iterable[int], tokens: Iterable[bytes]) -> None:
    """For a database on which no bot is running. The tokens are kept for when it is replaced in its turn."""
    async with open_database(path) as database:
        for person in people:
            await _begin_without_sessions(database, person)
        async with database.transaction() as transaction:
            await erasures.keep_tokens(transaction, tokens)
        await _finish(database, Scrubber(database), lambda _: None)


async def _begin_without_sessions(database: Database, person: int) -> None:
    running = await tournaments.load(database)
    async with database.transaction() as transaction:
        rows = [row for row in await stored.open_rows(transaction) if str(person) in row.snapshot]
        await _forget_at(transaction, rows, person)
        for each, _message in running:
            await tournaments.save(transaction, tournament.forget(each, person))
        await erasures.begin(transaction, person)
