"""The people whom the bot knows."""

from collections.abc import Iterable, Sequence
from dataclasses import astuple, dataclass, replace
from typing import Any, TypedDict, Unpack

from cachetools import LRUCache

from bot.base.zones import UNCHOSEN, local
from bot.store.database import Database, Transaction
from bot.tables.occupants import USUAL, Preferences


@dataclass(frozen=True, slots=True)
class Person:
    id: int
    name: str = ""
    surname: str = ""
    language: str | None = None
    reachable: bool = False
    preferences: Preferences = USUAL
    zone: str | None = None
    quiet_hours: str = ""  # From one hour until another, as in 23-8.
    wants_calls: bool = False  # To their groups' new lobbies.
    called_at: float = 0

    def is_resting(self, moment: float) -> bool:
        if not self.quiet_hours:
            return False
        start, end = map(int, self.quiet_hours.split("-"))
        return (local(moment, self.zone or UNCHOSEN).hour - start) % 24 < (end - start) % 24


class PersonChanges(TypedDict, total=False):
    name: str
    surname: str
    language: str | None
    reachable: bool
    preferences: Preferences
    zone: str | None
    quiet_hours: str
    wants_calls: bool
    called_at: float


def _person_from(row: Sequence[Any]) -> Person:
    person, name, surname, language, reachable, *switches, zone, quiet_hours, wants_calls, called_at, _ = row
    preferences = Preferences(*map(bool, switches))
    own = (zone, quiet_hours, bool(wants_calls), called_at)
    return Person(person, name, surname, language, bool(reachable), preferences, *own)


def _row_of(person: Person) -> list[object]:
    return [value for part in astuple(person) for value in (part if isinstance(part, tuple) else (part,))]


class People:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._known: LRUCache[int, Person] = LRUCache(50_000)

    async def get(self, person_id: int) -> Person:
        """What is stored of them, which for a stranger is nothing."""
        if known := self._known.get(person_id):
            return known
        async with self._database.transaction() as transaction:
            return await self._read(transaction, person_id)

    async def _read(self, transaction: Transaction, person_id: int) -> Person:
        rows = await transaction.rows("SELECT * FROM people WHERE id = ?", person_id)
        person = self._known[person_id] = _person_from(rows[0]) if rows else Person(person_id)
        return person

    async def change(self, person_id: int, **changes: Unpack[PersonChanges]) -> None:
        known = await self.get(person_id)
        if replace(known, **changes) == known:
            return
        async with self._database.transaction() as transaction:
            changed = replace(await self._read(transaction, person_id), **changes)
            self._known.pop(person_id, None)
            row = _row_of(changed)
            token = "coalesce((SELECT token FROM people WHERE id = ?1), randomblob(16))"
            await transaction.write(f"REPLACE INTO people VALUES ({'?, ' * len(row)}{token})", *row)

    async def enrol(self, person: Person, chat: int) -> None:
        """They are taking a seat: from now on their name is kept."""
        await self.change(person.id, name=person.name, surname=person.surname)
        await self._database.write("INSERT OR IGNORE INTO players VALUES (?, ?)", person.id, chat)

    async def strike_off(self, person_id: int, chat: int) -> None:
        await self._database.write("DELETE FROM players WHERE person = ? AND chat = ?", person_id, chat)

    async def chats_of(self, person_id: int) -> list[int]:
        rows = await self._database.rows("SELECT chat FROM players WHERE person = ?", person_id)
        return [chat for (chat,) in rows]

    async def several(self, ids: Iterable[int]) -> list[Person]:
        return [await self.get(person) for person in ids]

    async def wanting_calls(self, chat: int) -> list[Person]:
        """Of those who have sat at a table there."""
        rows = await self._database.rows(
            "SELECT people.* FROM people CROSS JOIN players ON person = id AND chat = ? WHERE wants_calls",
            chat,
        )
        return list(map(_person_from, rows))

    def drop_cached(self, person_id: int) -> None:
        """Inside the transaction that erases them."""
        self._known.pop(person_id, None)
