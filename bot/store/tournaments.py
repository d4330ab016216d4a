"""Open tournaments as rows."""

import logging
from dataclasses import replace

from pydantic import TypeAdapter

from bot.base.place import Place
from bot.store.database import Database, Transaction
from bot.tables.tournament import Tournament

log = logging.getLogger(__name__)

_TOURNAMENT = TypeAdapter(Tournament)


def tournament_from(snapshot: str | bytes) -> Tournament:
    return _TOURNAMENT.validate_json(snapshot, extra="forbid")


async def save(transaction: Transaction, tournament: Tournament) -> None:
    await transaction.write(
        """INSERT INTO tournaments VALUES (?, ?, ?, NULL, ?)
           ON CONFLICT (id) DO UPDATE SET snapshot = excluded.snapshot""",
        *(tournament.id, *tournament.place, _TOURNAMENT.dump_json(tournament, exclude={"place"}).decode()),
    )


async def save_message(database: Database, tournament: str, chat: int, message: int) -> None:
    await database.write(
        "UPDATE tournaments SET message = ? WHERE id = ? AND chat = ?", message, tournament, chat
    )


async def close(database: Database, tournament: str) -> None:
    await database.write("DELETE FROM tournaments WHERE id = ?", tournament)


async def load(database: Database) -> list[tuple[Tournament, int | None]]:
    """Each with the id of its message. One that cannot be read is dropped, and its tables play on."""
    found = []
    for name, chat, topic, message, snapshot in await database.rows(
        "SELECT id, chat, topic, message, CAST(snapshot AS BLOB) FROM tournaments"
    ):
        try:
            found.append((replace(tournament_from(snapshot), place=Place(chat, topic)), message))
        except ValueError:
            log.exception("chat %s tournament %s: its snapshot cannot be read", chat, name)
            await close(database, name)
    return found
