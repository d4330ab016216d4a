"""A sound database is let in on every SQLite, and a damaged one on none."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.store.backup import back_up, restore
from bot.store.checks import DAMAGED, flaw_of
from bot.store.migrations import MIGRATIONS
from bot.store.opening import open_database
from tests.saved.releases import SECOND


@pytest.fixture
def crowned(tmp_path):
    """With a row in every table, and more titles than SQLite's check reports by default."""
    path = Path(shutil.copy(SECOND, tmp_path))
    with closing(sqlite3.connect(path)) as sql, sql:
        sql.executemany("INSERT INTO titles VALUES (-1, ?, '', '', 1)", [(season,) for season in range(300)])
    return path


async def test_a_database_with_titles_is_backed_up_restored_and_opened(crowned):
    copy = crowned.with_name("copy.db")
    for _before_and_after_the_migration in range(2):
        back_up(crowned, copy)
        restore(crowned, copy)
        async with open_database(crowned) as database:
            assert await database.rows("SELECT count(*) FROM titles") == [(302,)]
    with closing(sqlite3.connect(crowned)) as sql:
        assert sql.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


@pytest.mark.parametrize(("table", "column"), [("titles", "game"), ("facts", "value"), ("chats", "title")])
def test_true_damage_is_found_among_the_false_reports(crowned, table, column):
    def rewrite_schema(old, new):
        with closing(sqlite3.connect(crowned)) as sql, sql:
            sql.execute("PRAGMA writable_schema = ON")
            sql.execute("UPDATE sqlite_master SET sql = replace(sql, ?, ?) WHERE name = ?", (old, new, table))

    rewrite_schema(f"{column} TEXT NOT NULL", f"{column} TEXT /**/")
    with closing(sqlite3.connect(crowned)) as sql, sql:
        sql.execute(f"UPDATE {table} SET {column} = NULL")
    rewrite_schema("/**/", "NOT NULL")
    assert flaw_of(crowned) == DAMAGED


def test_every_table_without_a_rowid_declares_its_key_first():
    with closing(sqlite3.connect(":memory:")) as sql:
        sql.executescript(" ".join(MIGRATIONS))
        for (name,) in sql.execute(
            "SELECT name FROM sqlite_master WHERE sql LIKE '%WITHOUT ROWID'"
        ).fetchall():
            places = [place for (place,) in sql.execute("SELECT pk FROM pragma_table_info(?)", (name,))]
            assert places[: max(places)] == list(range(1, max(places) + 1)), name
