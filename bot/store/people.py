"""The people whom the bot knows."""

from dataclasses import astuple, dataclass, replace
from typing import TypedDict, Unpack

from cachetools import LRUCache

from bot.store.database import Database, Transaction
from bot.tables.preferences import USUAL, Preferences


@dataclass(frozen=True, slots=True)
class Person:
    id: int
    name: str = ""
    surname: str = ""
    language: str | None = None
    reachable: bool = False
    preferences: Preferences = USUAL


class PersonChanges(TypedDict, total=False):
    name: str
    surname: str
    language: str | None
    reachable: bool
    preferences: Preferences


def _person_from(
    person: int, name: str, surname: str, language: str | None, reachable: int, *switches: int
) -> Person:
    return Person(person, name, surname, language, bool(reachable), Preferences(*map(bool, switches)))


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
        person = self._known[person_id] = _person_from(*rows[0]) if rows else Person(person_id)
        return person

    async def change(self, person_id: int, **changes: Unpack[PersonChanges]) -> None:
        known = await self.get(person_id)
        if replace(known, **changes) == known:
            return
        async with self._database.transaction() as transaction:
            changed = replace(await self._read(transaction, person_id), **changes)
            self._known.pop(person_id, None)
            *facts, preferences = astuple(changed)
            await transaction.write(
                "REPLACE INTO people VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", *facts, *preferences
            )

    async def enrol(self, person: Person, chat: int) -> None:
        """They are taking a seat: from now on their name is kept."""
        await self.change(person.id, name=person.name, surname=person.surname)
        await self._database.write("INSERT OR IGNORE INTO players VALUES (?, ?)", person.id, chat)

    async def chats_of(self, person_id: int) -> list[int]:
        rows = await self._database.rows("SELECT chat FROM players WHERE person = ?", person_id)
        return [chat for (chat,) in rows]

    async def erase(self, transaction: Transaction, person_id: int) -> None:
        self._known.pop(person_id, None)
        for table in ("players", "results", "ratings", "streaks", "tallies", "feats", "pairs"):
            await transaction.write(f"DELETE FROM {table} WHERE person = ?", person_id)
        await transaction.write("DELETE FROM pairs WHERE partner = ?", person_id)
        await transaction.write(
            "DELETE FROM moves WHERE table_id IN (SELECT id FROM tables WHERE chat = ?)", person_id
        )
        for table in ("tables", "messages", "house_rules"):
            await transaction.write(f"DELETE FROM {table} WHERE chat = ?", person_id)
        await transaction.write("DELETE FROM people WHERE id = ?", person_id)
