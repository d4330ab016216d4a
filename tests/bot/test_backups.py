"""The database is never trusted blindly, and never destroyed by our own tools."""

import sqlite3
import stat
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from bot.failure import Failure
from bot.store.backup import back_up, restore
from bot.store.daily_backups import back_up_day
from bot.store.opening import open_database

PAGE = 4096


def names_in(path):
    with closing(sqlite3.connect(path)) as sql:
        return {name for (name,) in sql.execute("SELECT name FROM people")}


def rename_everyone(path):
    with closing(sqlite3.connect(path)) as sql, sql:
        sql.execute("UPDATE people SET name = 'X'")


def zero_a_page(path):
    with path.open("r+b") as file:
        file.seek(path.stat().st_size - 3 * PAGE)
        file.write(bytes(PAGE))


def cut_short(path):
    path.write_bytes(path.read_bytes()[: 5 * PAGE])


def empty(path):
    path.write_bytes(b"")


def overwrite_with_text(path):
    path.write_text("shopping list " * 100)


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


@pytest.mark.parametrize("spoil", [zero_a_page, cut_short, overwrite_with_text])
async def test_a_damaged_database_does_not_start(database, spoil):
    spoil(database)
    before = database.read_bytes()
    with pytest.raises(Failure, match="kartishki restore"):
        async with open_database(database):
            pass
    assert database.read_bytes() == before


@pytest.mark.parametrize("spoil", [zero_a_page, cut_short, empty, overwrite_with_text])
def test_a_bad_file_replaces_neither_a_backup_nor_the_database(database, copy, spoil):
    good = copy.read_bytes()
    spoil(database)
    with pytest.raises(Failure):
        back_up(database, copy)
    with pytest.raises(Failure, match="nothing was changed"):
        restore(copy, database)
    assert copy.read_bytes() == good and {each.name for each in copy.parent.iterdir()} == {
        "live.db",
        "copy.db",
    }


def test_a_backup_follows_a_link_and_spares_a_file_that_is_no_backup(database, copy):
    link, notes = copy.with_name("latest"), copy.with_name("notes.txt")
    link.symlink_to(copy)
    notes.write_text("mine")
    rename_everyone(database)
    back_up(database, link)
    assert link.is_symlink() and names_in(copy) == {"X"}
    with pytest.raises(Failure, match="not a backup"):
        back_up(database, notes)
    assert notes.read_text() == "mine"


async def test_a_restore_waits_for_the_bot_to_stop_and_keeps_what_it_replaces(database, copy):
    names = names_in(database)
    async with open_database(database) as running:
        await running.write("UPDATE people SET name = 'X'")
        with pytest.raises(Failure, match="already running"):
            restore(database, copy)
        log = Path(f"{database}-wal").read_bytes()
    Path(f"{database}-wal").write_bytes(log)
    first, second = restore(database, copy), restore(database, copy)
    assert (names_in(first), names_in(second), names_in(database)) == ({"X"}, names, names)


@pytest.mark.parametrize("name", ["live.db", "new.db"])
async def test_the_database_and_its_copies_are_for_their_owner(database, copy, name):
    database.chmod(0o644)
    path = database.with_name(name)
    async with open_database(path) as running:
        await running.write("DELETE FROM people")
        assert mode(path) == mode(Path(f"{path}-wal")) == mode(copy) == 0o600


def test_daily_backups_keep_the_latest_and_touch_nothing_else(database, tmp_path):
    folder = tmp_path / "backups"
    (folder / ".backup-killed").mkdir(parents=True)
    (folder / "kartishki-before-upgrade.db").touch()
    for day in (1, 2, 2, 3):
        back_up_day(database, folder, 2, date(2027, 1, day))
    kept = {"kartishki-2027-01-02.db", "kartishki-2027-01-03.db", "kartishki-before-upgrade.db"}
    assert {each.name for each in folder.iterdir()} == kept
    zero_a_page(database)
    with pytest.raises(Failure):
        back_up_day(database, folder, 2, date(2027, 1, 4))
    assert {each.name for each in folder.iterdir()} == kept
