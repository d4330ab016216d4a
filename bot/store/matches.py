"""Ended matches as rows: writing them, and reading them back."""

import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from pydantic import TypeAdapter

from bot.store.database import Transaction
from bot.store.results import PersonResult, Result, Side

_SIDES = TypeAdapter(tuple[Side, ...])
_OWN = "person, rating, place, seat, side, counts, won, chips, points, figures"


class Match(NamedTuple):
    number: int
    result: Result
    voided: bool

    @property
    def stands(self) -> bool:
        """Whether it is in the figures today."""
        return self.result.counted and not self.voided

    @property
    def is_of_first_release(self) -> bool:
        return self.result.evening is None


async def insert(transaction: Transaction, result: Result) -> None:
    await transaction.write(
        "INSERT INTO matches VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0, ?)",
        *(result.table, result.chat, result.game, result.ended, result.counted, result.rated),
        *(result.season, result.evening, _SIDES.dump_json(result.sides).decode(), result.cup),
    )
    for own in result.lines:
        await transaction.write(
            f"INSERT INTO results (table_id, chat, game, ended, {_OWN}) VALUES (?{', ?' * 13})",
            *(result.table, result.chat, result.game, result.ended, *_values_of(own)),
        )


async def update(transaction: Transaction, results: Sequence[Result]) -> None:
    await transaction.write_many(
        "UPDATE matches SET sides = ? WHERE id = ?",
        [(_SIDES.dump_json(result.sides).decode(), result.table) for result in results],
    )
    await transaction.write_many(
        f"UPDATE results SET ({_OWN}) = (?{', ?' * 9}) WHERE table_id = ? AND person = ?",
        [(*_values_of(own), result.table, own.person) for result in results for own in result.counting],
    )


def _values_of(own: PersonResult) -> tuple[object, ...]:
    plain = (getattr(own, column) for column in _OWN.split(", ")[:-1])
    return (*plain, json.dumps(dict(own.figures or {})))


async def find(transaction: Transaction, condition: str, *parameters: object) -> list[Match]:
    """The condition is on `matches`, and ends with its order."""
    chosen = f"SELECT * FROM matches WHERE {condition}"
    lines = defaultdict(list)
    for table, *own in await transaction.rows(
        f"SELECT table_id, {_OWN} FROM results WHERE table_id IN (SELECT id FROM ({chosen}))", *parameters
    ):
        lines[table].append(_line_from(own))
    return [_match_from(row, lines[row[1]]) for row in await transaction.rows(chosen, *parameters)]


def _line_from(row: Sequence[Any]) -> PersonResult:
    person, rating, place, seat, side, counts, won, chips, points, figures = row
    feats = json.loads(figures or "{}")
    return PersonResult(
        person, bool(won), chips, feats, None, None, rating, place, seat, side, points, bool(counts)
    )


def _match_from(row: Sequence[Any], lines: list[PersonResult]) -> Match:
    number, table, chat, game, ended, counted, rated, season, evening, sides, voided, cup = row
    result = Result(
        table, chat, game, ended, with_partners(lines), bool(counted), bool(rated), season, evening, cup=cup
    )
    return Match(
        number, replace(result, sides=_SIDES.validate_json(sides or "[]", extra="forbid")), bool(voided)
    )


def with_partners(lines: Sequence[PersonResult]) -> list[PersonResult]:
    def partner_of(own: PersonResult) -> int | None:
        side = [other for other in lines if other.counts and own.side is not None and other.side == own.side]
        pair = side if len(side) <= 2 else []
        return next((other.person for other in pair if other.person > own.person > 0), None)

    return [replace(own, partner=partner_of(own)) for own in lines]


async def by_id(transaction: Transaction, table: str) -> Match | None:
    return next(iter(await find(transaction, "id = ?", table)), None)


async def exists(transaction: Transaction, condition: str, *parameters: object) -> bool:
    return bool(await transaction.rows(f"SELECT 1 FROM matches WHERE {condition} LIMIT 1", *parameters))


async def voided_in(transaction: Transaction, cup: str) -> set[str]:
    return {
        table for (table,) in await transaction.rows("SELECT id FROM matches WHERE cup = ? AND voided", cup)
    }


async def wins_up_to(transaction: Transaction, table: str) -> list[str]:
    """The winners of a match, and of each one before it in its run of rematches, but for the voided."""
    rows = await transaction.rows(
        """WITH RECURSIVE run (id, snapshot) AS (
               SELECT id, snapshot FROM tables WHERE id = ? AND json_valid(snapshot) UNION ALL
               SELECT tables.id, tables.snapshot FROM run
               JOIN tables ON tables.id = json_extract(run.snapshot, '$.gathering.follows')
               WHERE json_valid(tables.snapshot))
           SELECT value FROM run CROSS JOIN matches USING (id), json_each(snapshot, '$.ending.winners')
           WHERE NOT voided""",
        table,
    )
    return [key for (key,) in rows]


async def latest(transaction: Transaction, chat: int, count: int, skip: int = 0) -> list[Match]:
    """A group's. For a private chat, its person's anywhere."""
    own = "id IN (SELECT table_id FROM results WHERE person = ?)" if chat > 0 else "chat = ?"
    return await find(transaction, f"{own} ORDER BY number DESC LIMIT ? OFFSET ?", chat, count, skip)


async def note_wish_to_void(transaction: Transaction, table: str, person: int) -> None:
    await transaction.write(
        "UPDATE results SET would_void = 1 WHERE table_id = ? AND person = ?", table, person
    )


async def yet_to_agree(transaction: Transaction, table: str) -> list[int]:
    rows = await transaction.rows(
        "SELECT person FROM results WHERE table_id = ? AND counts AND NOT would_void ORDER BY rowid", table
    )
    return [person for (person,) in rows]
