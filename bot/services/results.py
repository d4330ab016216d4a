"""Entering an ended match into its group's figures and ratings."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from bot.services.rating import UNKNOWN, rate_sides, rating_of
from bot.store import ledger
from bot.store.database import Transaction
from bot.store.matches import wins_up_to, with_partners
from bot.store.results import Contender, PersonResult, Result, Side, Skill, evening_number, season_number
from bot.tables.outcome import (
    final_places,
    has_standings,
    is_counted,
    is_rated,
    points_of,
    rival_sides,
    unplaced,
    winners,
    winners_by_key,
)
from bot.tables.parts import Ending, RatingChange, Reason
from bot.tables.substitutes import first_holders
from bot.tables.table import Table


async def record_result(transaction: Transaction, table: Table, reason: Reason, moment: float) -> Table:
    """Inside the transaction that ends the match. Gives the table with its ending filled in."""
    counted, rated = is_counted(table, reason), is_rated(table, reason)
    holders = {
        occupant.person or -1 - seat: seat
        for seat, occupant in enumerate(first_holders(table))
        if not occupant.computer and seat not in unplaced(table)
    }
    before = await ledger.skills(transaction, table.club.id, table.game_id, list(holders)) if rated else {}
    sides = sides_of(table, before) if rated else ()
    skills = rate_sides(sides) if rated else {}
    after = {seat: skills[seat] for person, seat in holders.items() if rated and person > 0}
    points = points_of(table, reason)
    lines = [_line(table, person, seat, reason, points, after.get(seat)) for person, seat in holders.items()]
    lines = with_partners(lines) + _substitutes(table, holders)
    result = Result(
        *(table.id, table.club.id, table.game_id, moment, lines),
        *(counted, rated, season_number(moment, table.club.zone), evening_number(moment, table.club.zone)),
        *(sides, table.place.topic, table.slot.tournament if table.slot else None),
    )
    await ledger.enter(transaction, result)
    tips = [(person, key) for person, seat in table.people.items() for key in table.seats[seat].tips_seen]
    await ledger.note_tips(transaction, tips)
    changes = tuple(
        RatingChange(seat, rating_of(before.get(person, UNKNOWN).mu), rating_of(after[seat].mu))
        for person, seat in holders.items()
        if seat in after
    )
    ending = Ending(reason, counted, changes, points, winners_by_key(table, reason))
    earlier = await wins_up_to(transaction, table.gathering.follows) if table.gathering.follows else []
    series = tuple(Counter([*earlier, *ending.winners]).items())
    seats = tuple(replace(occupant, tips_seen=()) for occupant in table.seats)
    return replace(table, ending=ending, series=series, seats=seats)


def sides_of(table: Table, skills: Mapping[int, Skill]) -> tuple[Side, ...]:
    """A computer, and someone who has been forgotten, is a player of whom nothing is known."""
    holders, places = first_holders(table), final_places(table)

    def contender(seat: int) -> Contender:
        holder = holders[seat]
        return Contender(
            seat, bool(holder.computer), holder.deserted, skills.get(holder.person or 0, UNKNOWN)
        )

    return tuple(
        Side(min(places[seat] for seat in side), tuple(map(contender, side))) for side in rival_sides(table)
    )


def side_number(table: Table, seat: int) -> int:
    return next(number for number, side in enumerate(table.sides) if seat in side)


def _line(
    table: Table, person: int, seat: int, reason: Reason, points: tuple[int, ...], skill: Skill | None
) -> PersonResult:
    place = final_places(table)[seat] if has_standings(table, reason) else None
    line = PersonResult(person, place=place, seat=seat, side=side_number(table, seat))
    if not is_counted(table, reason):
        return line
    line = replace(line, skill=skill, rating=rating_of(skill.mu) if skill else None)
    if any(each.seat == seat for each in table.seat_changes.departed):
        return line
    figures, chips = table.standings.figures[seat], table.standings.chips[seat]
    return replace(line, won=seat in winners(table), chips=chips, figures=figures, points=points[seat])


def _substitutes(table: Table, holders: Mapping[int, int]) -> list[PersonResult]:
    """They, and latecomers who were never dealt in, have a row only so that the match is in their history."""
    everyone = {
        each.occupant.person: each.seat for each in table.seat_changes.departed if each.occupant.person
    } | table.people
    return [
        PersonResult(person, seat=seat, counts=False)
        for person, seat in everyone.items()
        if person not in holders
    ]
