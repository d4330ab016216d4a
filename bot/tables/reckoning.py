"""The reckoning of an ended match: whether it counts, and what it does to each person's figures."""

from collections.abc import Mapping
from dataclasses import replace

from bot.store import ledger
from bot.store.database import Transaction
from bot.store.ledger import Line, Result, Skill
from bot.tables.rating import UNKNOWN, has_deserted, rate, rating_of
from bot.tables.table import Ending, RatingChange, Reason, Table


def rival_sides(table: Table) -> list[tuple[int, ...]]:
    """The sides that have a person on them, or had one who has since been forgotten."""
    sides = table.game.sides(len(table.seats))
    return [side for side in sides if not all(table.seats[seat].computer for seat in side)]


def _counts(table: Table, reason: Reason) -> bool:
    """Stopping is no escape from a loss, once the match is under way."""
    return reason == "finished" or (reason in ("stopped", "expired") and table.standings.under_way)


def is_rated(table: Table, reason: Reason) -> bool:
    return _counts(table, reason) and not table.advising and len(rival_sides(table)) > 1


def _winning_place(table: Table, reason: Reason) -> int:
    """An unfinished match has no winner of its own, so a leader who deserted passes the win on."""
    if reason == "finished":
        return 1
    deserted = [side for side in rival_sides(table) if has_deserted([table.seats[seat] for seat in side])]
    places = table.standings.places
    return min((places[side[0]] for side in table.game.sides(len(places)) if side not in deserted), default=1)


async def reckon(transaction: Transaction, table: Table, reason: Reason, moment: float) -> Table:
    """Enter the match into the figures, and give the table with its ending filled in."""
    counted, rated, sides = _counts(table, reason), is_rated(table, reason), rival_sides(table)
    before: Mapping[int, Skill] = {}
    after: Mapping[int, Skill] = {}
    if rated:
        before = await ledger.skills(transaction, table.place.chat, table.game_id, list(table.people))
        places = [table.standings.places[side[0]] for side in sides]
        after = rate([[table.seats[seat] for seat in side] for side in sides], places, before)
    lines = [
        _line(table, person, reason, after.get(person)) if counted else Line(person)
        for person in table.people
    ]
    await ledger.enter(
        transaction, Result(table.id, table.place.chat, table.game_id, moment, lines, counted, rated)
    )
    changes = tuple(
        RatingChange(table.people[person], rating_of(before.get(person, UNKNOWN).mu), rating_of(skill.mu))
        for person, skill in after.items()
    )
    return replace(table, ending=Ending(reason, counted, changes))


def _line(table: Table, person: int, reason: Reason, skill: Skill | None) -> Line:
    seat, standings = table.people[person], table.standings
    side = next(side for side in rival_sides(table) if seat in side)
    partners = [other for each in side if (other := table.seats[each].person) and other > person]
    return Line(
        person,
        won=standings.places[seat] == _winning_place(table, reason) and not table.seats[seat].deserted,
        chips=standings.chips[seat],
        figures=standings.figures[seat],
        partner=partners[0] if partners else None,
        skill=skill,
        rating=rating_of(skill.mu) if skill else None,
    )
