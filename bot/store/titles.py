"""Seasons' champions and tournaments' cups."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.store.database import Reader, Transaction, Writer

RUNNING, CROWNED, ANNOUNCED = range(3)


class Title(NamedTuple):
    chat: int
    season: int
    cup: str  # A tournament's id, or nothing for the season's own title.
    person: int
    game: str


class Season(NamedTuple):
    chat: int
    number: int
    topic: int | None
    stage: int


async def award(transaction: Transaction, titles: Iterable[Title]) -> None:
    for title in titles:
        await transaction.write("INSERT OR IGNORE INTO titles VALUES (?, ?, ?, ?, ?)", *title)


async def withdraw(transaction: Transaction, title: Title) -> None:
    """From all who share it."""
    await transaction.write("DELETE FROM titles WHERE chat = ? AND season = ? AND cup = ?", *title[:3])


async def held(transaction: Transaction, *, chat: int = 0, person: int = 0) -> list[Title]:
    """Everyone's in a chat, or one person's everywhere. The oldest first."""
    rows = await transaction.rows(
        f"SELECT * FROM titles WHERE {'chat' if chat else 'person'} = ? ORDER BY season", chat or person
    )
    return [Title(*row) for row in rows]


async def unannounced(reader: Reader) -> list[Season]:
    rows = await reader.rows("SELECT * FROM seasons WHERE stage < ? ORDER BY season", ANNOUNCED)
    return [Season(*row) for row in rows]


async def set_stage(writer: Writer, season: Season, stage: int) -> None:
    await writer.write(
        "UPDATE seasons SET stage = ? WHERE chat = ? AND season = ?", stage, season.chat, season.number
    )
