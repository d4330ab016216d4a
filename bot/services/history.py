"""Looking back at stored matches: the list, one of them, its record, and what voiding it would change."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace

from bot.base.place import FRIENDS, Place
from bot.services.access import Asker
from bot.services.profiles import with_latest_names
from bot.services.rating import rating_of
from bot.services.records import played_again, record_of, with_entries
from bot.services.titles import TitleChange, changes_without
from bot.services.tournaments import Tournaments
from bot.services.voiding import skills_before
from bot.store import matches
from bot.store import tables as stored
from bot.store.database import Database
from bot.store.matches import Match
from bot.store.people import People, Person
from bot.tables.outcome import has_standings
from bot.tables.parts import RatingChange
from bot.tables.table import Table
from games.engine.record import Record
from games.engine.voice import Refusal

# How many of a group's last matches are looked through for that of one topic.
LATELY = 8


@dataclass(frozen=True)
class Stakes:
    """What else changes when a match is voided."""

    titles: list[TitleChange]
    holders: list[Person]  # Of those titles, before and after.
    takes_points: bool = False  # From a tournament that is still running.


class History:
    def __init__(self, database: Database, people: People, tournaments: Tournaments) -> None:
        self._database = database
        self._people = people
        self._tournaments = tournaments

    async def latest(self, chat: int, count: int, skipped: int) -> tuple[list[Match], list[Person]]:
        """With the people who played them."""
        async with self._database.reading() as reader:
            found = await matches.latest(reader, chat, count, skipped)
        players = {own.person for match in found for own in match.result.counting}
        return found, await self._people.several(players)

    async def match(self, asker: Asker, table_id: str) -> Match:
        """An id can be forged, so a match is shown only in its own chat, and privately to its own people."""
        async with self._database.reading() as reader:
            match = await matches.by_id(reader, table_id)
        if match is None:
            raise Refusal("stale-tap")
        players = (own.person for own in match.result.lines if not own.is_forgotten)
        if asker.place.chat not in (match.result.chat, *players):
            raise Refusal("stale-tap")
        return match

    async def final_table(self, match: Match) -> Table | None:
        """With today's names, ratings and series. Nothing if its record no longer replays."""
        table = await played_again(self._database, match.result.table)
        if table is None:
            return None
        async with self._database.reading() as reader:
            table = replace(table, series=tuple(Counter(await matches.wins_up_to(reader, table.id)).items()))
        return _as_it_stands(await with_latest_names(table, self._people), match)

    async def with_last_state(self, ended: Table) -> Table | None:
        """A table that has only just ended has it still."""
        if ended.state:
            return ended
        async with self._database.reading() as reader:
            match = await matches.by_id(reader, ended.id)
        return await self.final_table(match) if match else await played_again(self._database, ended.id)

    async def with_present_ratings(self, ended: Table) -> Table:
        async with self._database.reading() as reader:
            match = await matches.by_id(reader, ended.id)
        return _as_it_stands(ended, match) if match else ended

    async def places_to_tell(self, match: Match) -> list[Place]:
        """Where it was played. Friends have no place in common, so each is told privately."""
        if match.result.chat == FRIENDS:
            return [Place(own.person) for own in match.result.counting]
        async with self._database.reading() as reader:
            row = await stored.by_id(reader, match.result.table)
        return [Place(match.result.chat, row.topic if row else None)]

    async def last_played(self, asker: Asker, chat: int | None) -> str:
        """The table's id, or nothing. With no chat, their last match anywhere."""
        asker.check_unmasked()
        async with self._database.reading() as reader:
            row = await stored.last_played(reader, asker.person.id, chat)
        return row.id if row else ""

    async def ended_since(self, place: Place, moment: float) -> Table | None:
        """The last match of a place, or in a private chat of its person, if it is as recent as that."""
        async with self._database.reading() as reader:
            found = await matches.latest(reader, place.chat, LATELY)
        for match in (each for each in found if each.result.ended >= moment):
            table = await self.final_table(match)
            is_here = table is not None and (place.private or table.place == place)
            if is_here and table and table.ending and has_standings(table, table.ending.reason):
                return table
        return None

    async def record(self, table_id: str) -> tuple[Table, Record]:
        table, entries = await with_entries(self._database, table_id)
        if table is None:
            raise Refusal("nothing-to-export")
        return table, record_of(table, entries)

    async def stakes_of_voiding(self, match: Match) -> Stakes:
        async with self._database.reading() as reader:
            changes = await changes_without(reader, match.result)
        is_running = self._tournaments.get(match.result.cup or "") is not None
        return replace(await self.stakes(changes), takes_points=is_running)

    async def stakes(self, changes: Iterable[TitleChange]) -> Stakes:
        titles = list(changes)
        holders = {person for each in titles for person in (*each.before, *each.after)}
        return Stakes(titles, await self._people.several(holders))


def _as_it_stands(table: Table, match: Match) -> Table:
    """Since it ended, it or an earlier match may have been voided."""
    assert table.ending is not None
    if match.voided:
        return replace(table, ending=replace(table.ending, counted=False, changes=()))
    before = dict(skills_before(match.result))
    changes = tuple(
        RatingChange(own.seat or 0, rating_of(before[own.person].mu), own.rating or 0)
        for own in match.result.counting
        if own.person in before
    )
    return replace(table, ending=replace(table.ending, changes=changes or table.ending.changes))
