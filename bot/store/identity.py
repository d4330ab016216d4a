"""Telling a database's own copies from those of another database."""

import sqlite3
from contextlib import closing
from pathlib import Path

_DEALT = "SELECT id FROM tables WHERE NOT open OR state IS NOT NULL"


def identity_of(sql: sqlite3.Connection) -> str | None:
    """A random name, given by the third migration. An older database has none."""
    return _fact(sql, "identity")


def _fact(sql: sqlite3.Connection, name: str) -> str | None:
    if not has_table(sql, "facts"):
        return None
    row = sql.execute("SELECT value FROM facts WHERE name = ?", (name,)).fetchone()
    return str(row[0]) if row else None


def has_matches(sql: sqlite3.Connection) -> bool:
    return has_table(sql, "tables") and sql.execute(_DEALT).fetchone() is not None


def has_table(sql: sqlite3.Connection, name: str) -> bool:
    return sql.execute("SELECT 1 FROM sqlite_master WHERE name = ?", (name,)).fetchone() is not None


def is_copy_of(copy: sqlite3.Connection, database: sqlite3.Connection) -> bool:
    """Without identities it goes by their matches, whose ids are random. An empty copy is anybody's."""
    theirs, ours = identity_of(copy), identity_of(database)
    if theirs and ours:
        return theirs == ours
    if not has_matches(copy):
        return True
    first = _fact(database, "first match")
    return any(table == first or _has_match(database, table) for (table,) in copy.execute(_DEALT))


def _has_match(sql: sqlite3.Connection, table: str) -> bool:
    query = "SELECT 1 FROM tables WHERE id = ?"
    return has_table(sql, "tables") and sql.execute(query, (table,)).fetchone() is not None


def inherit_identity(copy: sqlite3.Connection, database: sqlite3.Connection) -> None:
    """A restored copy from before identities goes on as the same database, whose later copies are its own."""
    identity = identity_of(database)
    if identity and has_table(copy, "facts") and is_copy_of(copy, database):
        with copy:
            copy.execute("REPLACE INTO facts VALUES ('identity', ?)", (identity,))


def belongs_to(copy: Path, database: Path) -> bool | None:
    """Nothing if either cannot be read."""
    try:
        with closing(sqlite3.connect(copy)) as theirs, closing(sqlite3.connect(database)) as ours:
            return is_copy_of(theirs, ours)
    except sqlite3.Error:
        return None


def holds_matches(path: Path) -> bool | None:
    """Nothing if it cannot be read."""
    if not path.exists():
        return False
    try:
        with closing(sqlite3.connect(path)) as sql:
            return has_matches(sql)
    except sqlite3.Error:
        return None
