"""Tables as rows: their snapshots, their moves, and the ids of their messages."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.store.database import Reader, Transaction, Writer


class TableRow(NamedTuple):
    id: str
    chat: int
    topic: int | None
    version: int
    snapshot: str
    state: str | None


class MessageRow(NamedTuple):
    chat: int
    reminder: bool
    message: int
    photo: bool
    replacing: bool = False


@dataclass(frozen=True)
class Entry:
    """One step of a match's record: a move, and the decks that it drew."""

    number: int
    move: str | None
    decks: tuple[str, ...]
    made_by: str | None = None  # Unknown for a move stored under schema 1.


# As bytes: one that is not UTF-8 would fail the whole query, and with it every other table.
_ROWS = "SELECT id, tables.chat, topic, version, CAST(snapshot AS BLOB), CAST(state AS BLOB) FROM tables"


async def save(transaction: Writer, row: TableRow) -> None:
    await transaction.write(
        """INSERT INTO tables (id, chat, topic, version, snapshot, state, open) VALUES (?, ?, ?, ?, ?, ?, 1)
           ON CONFLICT (id) DO UPDATE
           SET version = excluded.version, snapshot = excluded.snapshot, state = excluded.state""",
        *row,
    )


async def add_entry(transaction: Writer, table: str, entry: Entry) -> None:
    await transaction.write(
        "INSERT INTO moves VALUES (?, ?, ?, ?, ?)",
        *(table, entry.number, entry.move, "\n".join(entry.decks), entry.made_by),
    )


async def close(transaction: Transaction, table: str, *, keep: bool) -> None:
    await transaction.write("DELETE FROM messages WHERE table_id = ?", table)
    if keep:
        await transaction.write("UPDATE tables SET open = 0, state = NULL WHERE id = ?", table)
    else:
        await transaction.write("DELETE FROM tables WHERE id = ?", table)


async def set_aside(writer: Writer, table: str) -> None:
    """Stop resuming a table that cannot be read, and leave its snapshots for whoever looks into it."""
    await writer.write("UPDATE tables SET open = 0 WHERE id = ?", table)


async def save_messages(transaction: Transaction, table: str, messages: list[MessageRow]) -> None:
    await transaction.write("DELETE FROM messages WHERE table_id = ?", table)
    if messages:
        await transaction.write(
            "INSERT INTO messages VALUES " + ", ".join(["(?, ?, ?, ?, ?, ?)"] * len(messages)),
            *(value for message in messages for value in (table, *message)),
        )


async def save_result_message(writer: Writer, table: str, chat: int, message: int) -> None:
    """Not in the chat of someone who has just been forgotten."""
    await writer.write(
        "REPLACE INTO result_messages SELECT ?1, ?2, ?3 WHERE ?2 < 0 OR ?2 IN (SELECT id FROM people)",
        *(table, chat, message),
    )


async def result_messages(reader: Reader, table: str) -> dict[int, int]:
    """By chat."""
    return dict(await reader.rows("SELECT chat, message FROM result_messages WHERE table_id = ?", table))


async def open_rows(reader: Reader) -> list[TableRow]:
    return await _rows(reader, "WHERE open")


async def _rows(reader: Reader, sql: str, *parameters: object) -> list[TableRow]:
    return [
        TableRow(table, chat, topic, version, _decoded(snapshot), None if state is None else _decoded(state))
        for table, chat, topic, version, snapshot, state in await reader.rows(f"{_ROWS} {sql}", *parameters)
    ]


def _decoded(snapshot: bytes) -> str:
    """A damaged byte becomes a lone surrogate, for which that one snapshot is then refused."""
    return snapshot.decode(errors="surrogateescape")


async def messages_by_table(reader: Reader) -> dict[str, list[MessageRow]]:
    messages = defaultdict(list)
    for table, *message in await reader.rows("SELECT * FROM messages"):
        messages[table].append(MessageRow(*message))
    return messages


async def _one(reader: Reader, sql: str, *parameters: object) -> TableRow | None:
    return next(iter(await _rows(reader, f"{sql} LIMIT 1", *parameters)), None)


async def by_id(reader: Reader, table: str) -> TableRow | None:
    return await _one(reader, "WHERE id = ?", table)


async def lately_at(reader: Reader, chat: int, topic: int | None, count: int) -> list[TableRow]:
    """The latest first."""
    return await _rows(
        reader, "WHERE chat = ? AND topic IS ? ORDER BY rowid DESC LIMIT ?", chat, topic, count
    )


async def last_played(transaction: Transaction, person: int, chat: int | None) -> TableRow | None:
    """The person's last ended match in that chat, or with none named, anywhere."""
    return await _one(
        transaction,
        """JOIN results ON table_id = tables.id WHERE person = ? AND results.chat = coalesce(?, results.chat)
           ORDER BY results.rowid DESC""",
        person,
        chat,
    )


async def closed_with(transaction: Transaction, person: int) -> list[str]:
    """The ids of groups' tables that may name the person, with any in their groups that was set aside."""
    rows = await transaction.rows(
        """SELECT id FROM tables WHERE NOT open AND chat < 0 AND (instr(snapshot, ?)
           OR state IS NOT NULL AND chat IN (SELECT chat FROM players WHERE person = ?))""",
        *(str(person), person),
    )
    return [table for (table,) in rows]


async def by_ids(transaction: Transaction, tables: Sequence[str]) -> list[TableRow]:
    return await _rows(transaction, f"WHERE id IN ({', '.join('?' * len(tables))})", *tables)


async def rewrite(transaction: Transaction, rows: Sequence[TableRow]) -> None:
    await transaction.write_many(
        "UPDATE tables SET version = ?, snapshot = ?, state = ? WHERE id = ?",
        [(row.version, row.snapshot, row.state, row.id) for row in rows],
    )


async def drop(transaction: Transaction, table: str) -> None:
    await transaction.write("DELETE FROM moves WHERE table_id = ?", table)
    await close(transaction, table, keep=False)


async def entries(reader: Reader, table: str) -> list[Entry]:
    rows = await reader.rows(
        "SELECT number, move, decks, made_by FROM moves WHERE table_id = ? ORDER BY number", table
    )
    return [Entry(number, move, tuple(decks.splitlines()), by) for number, move, decks, by in rows]
