"""Entering an ended match into its group's figures and ratings."""

from collections.abc import Mapping
from dataclasses import replace

from bot.club.rating import UNKNOWN, rate, rating_of
from bot.store import ledger
from bot.store.database import Transaction
from bot.store.ledger import PersonResult, Result, Skill
from bot.tables.outcome import final_places, has_standings, has_won, is_counted, is_rated, rival_sides
from bot.tables.table import Ending, RatingChange, Reason, Table


async def record_result(transaction: Transaction, table: Table, reason: Reason, moment: float) -> Table:
    """Inside the transaction that ends the match. Gives the table with its ending filled in."""
    counted, rated = is_counted(table, reason), is_rated(table, reason)
    before: Mapping[int, Skill] = {}
    after: Mapping[int, Skill] = {}
    if rated:
        before = await ledger.skills(transaction, table.place.chat, table.game_id, list(table.people))
        after = _skills_after(table, before)
    own_results = [_result_of(table, person, reason, after.get(person)) for person in table.people]
    result = Result(table.id, table.place.chat, table.game_id, moment, own_results, counted, rated)
    await ledger.enter(transaction, result)
    changes = tuple(
        RatingChange(table.people[person], rating_of(before.get(person, UNKNOWN).mu), rating_of(skill.mu))
        for person, skill in after.items()
    )
    return replace(table, ending=Ending(reason, counted, changes))


def _skills_after(table: Table, before: Mapping[int, Skill]) -> dict[int, Skill]:
    sides = rival_sides(table)
    sitters = [[table.seats[seat] for seat in side] for side in sides]
    places = [table.standings.places[side[0]] for side in sides]
    return rate(sitters, places, before)


def _result_of(table: Table, person: int, reason: Reason, skill: Skill | None) -> PersonResult:
    seat = table.people[person]
    place = final_places(table)[seat] if has_standings(table, reason) else None
    if not is_counted(table, reason):
        return PersonResult(person, place=place)
    side = next(side for side in rival_sides(table) if seat in side)
    partners = [other for each in side if (other := table.seats[each].person) and other > person]
    return PersonResult(
        person,
        won=has_won(table, seat, reason),
        chips=table.standings.chips[seat],
        figures=table.standings.figures[seat],
        partner=partners[0] if partners else None,
        skill=skill,
        rating=rating_of(skill.mu) if skill else None,
        place=place,
    )
