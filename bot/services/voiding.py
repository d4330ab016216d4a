"""Who may void a match, and doing it: it leaves the figures, and every later one is rated again."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.base.place import FRIENDS
from bot.services.access import Asker, CannotCheck, Members
from bot.services.rating import rate_sides, rating_of
from bot.services.records import played_again
from bot.services.results import side_number, sides_of
from bot.services.titles import TitleChange, changes_without, hand_over
from bot.services.tournaments import Tournaments
from bot.store import ledger, matches, meta, snapshots
from bot.store.database import Database, Transaction, insist
from bot.store.matches import Match
from bot.store.people import People, Person
from bot.store.results import PersonResult, Result, Side, Skill
from bot.tables.outcome import deserted_sides
from bot.tables.substitutes import first_holders
from bot.tables.table import Table
from games.engine.voice import Refusal

MATCHES_A_STEP = 25
# It names the voided match until all that follows from it has been done.
_FACT = "void owed"
_RATED_FROM = "chat = ? AND game = ? AND number >= ? AND rated AND NOT voided"
_OLD = "chat = ? AND evening IS NULL AND counted"


class Vote(NamedTuple):
    by_admin: bool
    awaited: list[Person]  # Once there is nobody, the match is to be voided.


@dataclass(eq=False, repr=False)
class Voiding:
    """The match goes in one transaction. What follows takes many short ones, which a restart redoes."""

    _database: Database
    _people: People
    _members: Members
    _tournaments: Tournaments

    async def may_void_alone(self, asker: Asker, match: Match) -> bool:
        """An admin may. The players may only all together, and someone who has left the group has no say."""
        if match.result.chat == FRIENDS:
            return False
        await self._members.admit_from_elsewhere(asker, match.result.chat)
        try:
            return await self._members.is_admin(asker, match.result.chat)
        except CannotCheck:
            if any(own.person == asker.person.id for own in match.result.counting):
                return False
            raise

    async def check_may_ask(self, asker: Asker, match: Match) -> None:
        is_admin = await self.may_void_alone(asker, match)
        async with self._database.reading() as reader:
            await voidable(reader, match.result.table)
            if not is_admin:
                await check_may_agree(reader, match, asker.person.id)

    async def void(self, table_id: str) -> list[TitleChange]:
        async with self._database.upkeep:
            await self._follow_up()
            await _check_can_be_rated_again(self._database, table_id)
            async with self._database.transaction() as transaction:
                result = (await voidable(transaction, table_id)).result
                changes = await changes_without(transaction, result)
                for change in changes:
                    await hand_over(transaction, change)
                await ledger.take_out(transaction, result)
                await meta.write(transaction, _FACT, table_id)
            await insist(self._follow_up)
        return changes

    async def vote(self, asker: Asker, match: Match, *, may_decide: bool) -> Vote:
        """An admin's word is enough, unless they only mean to agree. A player's is one vote of all."""
        if await self.may_void_alone(asker, match) and may_decide:
            return Vote(by_admin=True, awaited=[])
        awaited = await self.agree(match.result.table, asker.person.id)
        return Vote(by_admin=False, awaited=await self._people.several(awaited))

    async def agree(self, table_id: str, person: int) -> list[int]:
        """Gives the people who have yet to."""
        async with self._database.transaction() as transaction:
            await check_may_agree(transaction, await voidable(transaction, table_id), person)
            await matches.note_wish_to_void(transaction, table_id, person)
            return await matches.yet_to_agree(transaction, table_id)

    async def resume(self) -> None:
        async with self._database.upkeep:
            await insist(self._follow_up)

    async def _follow_up(self) -> None:
        table_id = await meta.read(self._database, _FACT)
        async with self._database.transaction() as transaction:
            match = await matches.by_id(transaction, table_id) if table_id else None
        if match is None:
            return
        await self._tournaments.notice_void(match.result.cup)
        if match.result.rated:
            await _rate_later_matches(self._database, match)
        await ledger.count_again(self._database, match.result)
        await meta.write(self._database, _FACT, "")


async def voidable(transaction: Transaction, table_id: str) -> Match:
    match = await matches.by_id(transaction, table_id)
    if match is None:
        raise Refusal("stale-tap")
    if not match.stands:
        raise Refusal("already-not-counted")
    return match


async def check_may_agree(transaction: Transaction, match: Match, person: int) -> None:
    """Its players void a match only all together, so not once one of them has been forgotten."""
    if person not in (own.person for own in match.result.counting):
        raise Refusal("void-not-allowed")
    table = await snapshots.load(transaction, match.result.table)
    if table is None or any(holder.is_forgotten for holder in first_holders(table)):
        raise Refusal("void-takes-admin")


async def _check_can_be_rated_again(database: Database, table_id: str) -> None:
    """A match of the first release may have left too little to go by."""
    async with database.reading() as reader:
        match = await voidable(reader, table_id)
    if not match.is_of_first_release:
        return
    result = match.result
    await _work_out_old_matches(database, result.chat)
    async with database.reading() as reader:
        lines = (await voidable(reader, table_id)).result.counting
        has_gaps = result.rated and await matches.exists(
            reader, f"{_RATED_FROM} AND sides = '[]'", result.chat, result.game, match.number
        )
    if has_gaps or any(own.seat is None for own in lines):
        raise Refusal("void-impossible")


async def _rate_later_matches(database: Database, voided: Match) -> None:
    """The last step also writes the ratings, so that no match can end in between."""
    result, after = voided.result, voided.number
    skills = dict(skills_before(result))
    while True:
        async with database.transaction() as transaction:
            condition = f"{_RATED_FROM} ORDER BY number LIMIT {MATCHES_A_STEP}"
            later = await matches.find(transaction, condition, result.chat, result.game, after + 1)
            touched = (each for each in later if any(own.person in skills for own in each.result.counting))
            await matches.update(transaction, [_rated_again(each, skills) for each in touched])
            if len(later) < MATCHES_A_STEP:
                return await ledger.rewrite_ratings(transaction, result, skills)
        after = later[-1].number


def skills_before(result: Result) -> Iterator[tuple[int, Skill]]:
    """By person."""
    holders = {own.seat: own.person for own in result.counting}
    for contender in (each for side in result.sides for each in side.contenders):
        if contender.seat in holders and contender.skill:
            yield holders[contender.seat], contender.skill


def _rated_again(match: Match, skills: dict[int, Skill]) -> Result:
    """From `skills`, which it brings up to date. Whoever is not in them is as they were at the time."""
    result = _starting_from(match.result, skills)
    by_seat = rate_sides(result.sides, evens_ties=not match.is_of_first_release)
    after = {own.person: by_seat[own.seat] for own in result.counting if own.seat is not None}
    skills |= after
    lines = [
        replace(own, rating=rating_of(after[own.person].mu)) if own.person in after else own
        for own in result.lines
    ]
    return replace(result, lines=lines)


def _starting_from(result: Result, skills: Mapping[int, Skill]) -> Result:
    by_seat = {own.seat: skills[own.person] for own in result.counting if own.person in skills}

    def renewed(side: Side) -> Side:
        contenders = (replace(each, skill=by_seat.get(each.seat, each.skill)) for each in side.contenders)
        return replace(side, contenders=tuple(contenders))

    return replace(result, sides=tuple(map(renewed, result.sides)))


async def _work_out_old_matches(database: Database, chat: int) -> None:
    """From their records, what release 0.1 did not write down about its matches.

    Always from the chat's first, since each one's ratings follow from those before it.
    """
    async with database.reading() as reader:
        if not await matches.exists(reader, f"{_OLD} AND sides IS NULL", chat):
            return
    skills: defaultdict[str, dict[int, Skill] | None] = defaultdict(dict)
    after = 0
    while old := await _old_matches_after(database, chat, after):
        results = [await _worked_out(database, match.result, skills) for match in old]
        async with database.transaction() as transaction:
            await matches.update(transaction, results)
        after = old[-1].number


async def _old_matches_after(database: Database, chat: int, after: int) -> list[Match]:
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
    return min((places[side[0]] for side in table.sides if side not in deserted), default=1)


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
