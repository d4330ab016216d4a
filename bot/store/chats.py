"""The groups that the bot is in: their settings, their house rules, and their move to a new id."""

import json
from collections.abc import Mapping
from dataclasses import astuple, dataclass

from cachetools import LRUCache

from bot.base.place import SUPERGROUPS
from bot.base.zones import UNCHOSEN
from bot.store import ledger
from bot.store.database import Database, Transaction

# The running sums are kept by chat too, but have to be added together.
_KEPT_BY_CHAT = "players house_rules tables results ratings streaks matches seasons titles tournaments"


@dataclass(frozen=True, slots=True)
class Group:
    id: int
    title: str
    language: str
    pictures: bool = True
    greeted: bool = False
    former_id: int | None = None
    zone: str = UNCHOSEN


class Chats:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._known: LRUCache[int, Group] = LRUCache(20_000)

    async def get(self, chat: int) -> Group | None:
        if known := self._known.get(chat):
            return known
        rows = await self._database.rows(
            "SELECT title, language, pictures, greeted, former_id, zone FROM chats WHERE id = ?", chat
        )
        if not rows:
            return None
        title, language, pictures, greeted, *rest = rows[0]
        group = self._known[chat] = Group(chat, title, language, bool(pictures), bool(greeted), *rest)
        return group

    async def save(self, group: Group) -> None:
        await self._database.write("REPLACE INTO chats VALUES (?, ?, ?, ?, ?, ?, ?)", *astuple(group))
        self._known[group.id] = group

    async def plain_groups_called(self, title: str) -> list[int]:
        rows = await self._database.rows(
            "SELECT id FROM chats WHERE id > ? AND title = ?", SUPERGROUPS, title
        )
        return [chat for (chat,) in rows]

    async def house_rules(self, chat: int, game: str) -> dict[str, str] | None:
        rows = await self._database.rows(
            "SELECT options FROM house_rules WHERE chat = ? AND game = ?", chat, game
        )
        return json.loads(rows[0][0]) if rows else None

    async def migrate(self, old: int, new: int) -> None:
        """Everything of the group goes to the supergroup that it became. Doing it again changes nothing."""
        async with self._database.transaction() as transaction:
            await transaction.write(
                "UPDATE OR REPLACE chats SET id = ?, former_id = id WHERE id = ?", new, old
            )
            # A group that is allowed by its old id may never have been stored under it.
            await transaction.write("UPDATE chats SET former_id = ? WHERE id = ?", old, new)
            await transaction.write("UPDATE tournaments SET message = NULL WHERE chat = ?", old)
            for table in _KEPT_BY_CHAT.split():
                await transaction.write(f"UPDATE OR REPLACE {table} SET chat = ? WHERE chat = ?", new, old)
            await ledger.merge_sums(transaction, old, new)
            self._known.pop(old, None)
            self._known.pop(new, None)


async def remember_rules(transaction: Transaction, chat: int, game: str, options: Mapping[str, str]) -> None:
    await transaction.write(
        "REPLACE INTO house_rules VALUES (?, ?, ?)", chat, game, json.dumps(dict(options))
    )
