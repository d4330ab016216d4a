"""«Не засчитывать»: a match comes out of the figures, and every later one is rated again without it."""

import asyncio
from collections.abc import Iterator, Mapping
from dataclasses import replace

from bot.club.old_matches import work_out_old_matches
from bot.club.rating import rate_sides, rating_of
from bot.store import matches, unledger
from bot.store.database import Database, Transaction
from bot.store.matches import Match
from bot.store.results import Result, Skill
from games.engine.voice import Refusal


class Voiding:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._lock = asyncio.Lock()

    async def void(self, table_id: str) -> None:
        async with self._lock:
            async with self._database.transaction() as transaction:
                chat = (await voidable(transaction, table_id)).result.chat
            await work_out_old_matches(self._database, chat)
            async with self._database.transaction() as transaction:
                await _void(transaction, await voidable(transaction, table_id))

    async def agree(self, table_id: str, person: int) -> list[int]:
        """Gives the people who have yet to. With none left, the match is voided."""
        async with self._database.transaction() as transaction:
            match = await voidable(transaction, table_id)
            if person not in (own.person for own in match.result.counting):
                raise Refusal("void-not-allowed")
            await matches.note_wish_to_void(transaction, table_id, person)
            others = await matches.yet_to_agree(transaction, table_id)
        if not others:
            await self.void(table_id)
        return others


async def voidable(transaction: Transaction, table_id: str) -> Match:
    match = await matches.by_id(transaction, table_id)
    if match is None:
        raise Refusal("stale-tap")
    if match.voided or not match.result.counted:
        raise Refusal("already-not-counted")
    return match


async def _void(transaction: Transaction, match: Match) -> None:
    result = match.result
    later = await _rated_after(transaction, match) if result.rated else []
    has_gaps = result.rated and not all(each.result.sides for each in (match, *later))
    if match.is_of_first_release and (has_gaps or any(own.seat is None for own in result.lines)):
        raise Refusal("void-impossible")
    skills = dict(skills_before(result))
    for each in later:
        if skills.keys() & {own.person for own in each.result.counting}:
            await matches.update(transaction, _rated_again(each, skills))
    await matches.update(
        transaction, replace(result, lines=[replace(own, rating=None) for own in result.lines])
    )
    await unledger.take_out(transaction, result, skills)


async def _rated_after(transaction: Transaction, match: Match) -> list[Match]:
    condition = "chat = ? AND number > ? AND game = ? AND rated AND NOT voided ORDER BY number"
    return await matches.find(transaction, condition, match.result.chat, match.number, match.result.game)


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
        replace(own, rating=rating_of(after[own.person].mu)) if own.counts else own for own in result.lines
    ]
    return replace(result, lines=lines)


def _starting_from(result: Result, skills: Mapping[int, Skill]) -> Result:
    by_seat = {own.seat: skills[own.person] for own in result.counting if own.person in skills}
    sides = (
        replace(
            side,
            contenders=tuple(
                replace(each, skill=by_seat.get(each.seat, each.skill)) for each in side.contenders
            ),
        )
        for side in result.sides
    )
    return replace(result, sides=tuple(sides))
