"""Working out, from their records, what release 0.1 did not write down about its matches."""

from collections import defaultdict
from dataclasses import replace

from bot.services.rating import rate_sides, rating_of
from bot.services.records import played_again
from bot.services.results import side_number, sides_of
from bot.store import matches
from bot.store.database import Database
from bot.store.matches import Match
from bot.store.results import PersonResult, Result, Skill
from bot.tables.outcome import deserted_sides
from bot.tables.table import Table

MATCHES_A_STEP = 25
_OLD = "chat = ? AND evening IS NULL AND counted"


async def work_out_old_matches(database: Database, chat: int) -> None:
    """Always from the chat's first, since each one's ratings follow from those before it."""
    async with database.reading() as reader:
        if not await matches.exists(reader, f"{_OLD} AND sides IS NULL", chat):
            return
    skills: defaultdict[str, dict[int, Skill] | None] = defaultdict(dict)
    after = 0
    while old := await _following(database, chat, after):
        results = [await _worked_out(database, match.result, skills) for match in old]
        async with database.transaction() as transaction:
            await matches.update(transaction, results)
        after = old[-1].number


async def _following(database: Database, chat: int, after: int) -> list[Match]:
    async with database.reading() as reader:
        return await matches.find(
            reader, f"{_OLD} AND number > ? ORDER BY number LIMIT ?", chat, after, MATCHES_A_STEP
        )


async def _worked_out(
    database: Database, result: Result, skills: dict[str, dict[int, Skill] | None]
) -> Result:
    """`skills` are by game, and are brought up to date."""
    table = await played_again(database, result.table)
    if table:
        result = replace(result, lines=[_line(table, own) for own in result.lines])
    if result.rated:
        result, skills[result.game] = _with_skills(result, table, skills[result.game])
    return result


def _line(table: Table, own: PersonResult) -> PersonResult:
    """With no place, since none went into the figures."""
    seat, standings = table.people.get(own.person), table.standings
    if seat is None:
        return own
    won = standings.places[seat] == _winning_place(table) and not table.seats[seat].deserted
    own = replace(own, seat=seat, side=side_number(table, seat))
    return replace(own, won=won, chips=standings.chips[seat], figures=standings.figures[seat])


def _winning_place(table: Table) -> int:
    """As that release had it: only in an unfinished match did a leader who deserted pass the win on."""
    if table.ending and table.ending.reason == "finished":
        return 1
    deserted = deserted_sides(table)
    places = table.standings.places
    return min((places[side[0]] for side in table.game.sides(len(places)) if side not in deserted), default=1)


def _with_skills(
    result: Result, table: Table | None, skills: dict[int, Skill] | None
) -> tuple[Result, dict[int, Skill] | None]:
    """And the skills after it. They are lost for good once they do not give the ratings that were stored."""
    if table is None or skills is None:
        return result, None
    sides = sides_of(table, skills)
    by_seat = rate_sides(sides, evens_ties=False)
    after = {person: by_seat[seat] for person, seat in table.people.items()}
    if any(
        own.person not in after or rating_of(after[own.person].mu) != own.rating for own in result.counting
    ):
        return result, None
    return replace(result, sides=sides), skills | after
