"""The database is never trusted blindly, and never destroyed by our own tools."""

import asyncio
import os
import shutil
import sqlite3
import stat
from contextlib import closing
from datetime import date
from pathlib import Path
from unittest.mock import AsyncMock, Mock

import pytest

from bot.base.errors import FatalError
from bot.cli import backup as commands
from bot.services.forgetting import Forgetting
from bot.store.backup import back_up, restore
from bot.store.chats import Chats
from bot.store.daily_backups import back_up_day, suspicion_of
from bot.store.opening import open_database
from bot.store.people import People
from tests.saved.releases import FIRST, SECOND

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
    with pytest.raises(FatalError, match="kartishki restore"):
        async with open_database(database):
            pass
    assert database.read_bytes() == before


@pytest.mark.parametrize("spoil", [zero_a_page, cut_short, empty, overwrite_with_text])
def test_a_bad_file_replaces_neither_a_backup_nor_the_database(database, copy, spoil):
    good = copy.read_bytes()
    spoil(database)
    with pytest.raises(FatalError):
        back_up(database, copy)
    with pytest.raises(FatalError, match="nothing was changed"):
        restore(copy, database)
    assert copy.read_bytes() == good and {each.name for each in copy.parent.iterdir()} == {
        "live.db",
        "copy.db",
    }


@pytest.mark.parametrize("path", ["data", "missing/kartishki.db"])
def test_a_restore_names_a_database_path_that_no_file_can_have(copy, monkeypatch, path):
    monkeypatch.chdir(copy.parent)
    monkeypatch.setenv("DATABASE_PATH", path)
    Path("data").mkdir()
    with pytest.raises(FatalError, match="DATABASE_PATH"):
        commands.restore(copy)
    assert Path("data").is_dir()


@pytest.mark.parametrize("folder", ["copies/", "backups"])
def test_a_backup_does_not_take_the_name_of_a_folder_that_is_yet_to_be_made(database, monkeypatch, folder):
    monkeypatch.chdir(database.parent)
    monkeypatch.setenv("DATABASE_PATH", database.name)
    with pytest.raises(FatalError, match="name a file"):
        commands.backup(folder)
    assert not Path(folder).exists()


def test_a_backup_follows_a_link_and_spares_a_file_that_is_no_backup(database, copy):
    link, notes = copy.with_name("latest"), copy.with_name("notes.txt")
    link.symlink_to(copy)
    notes.write_text("mine")
    rename_everyone(database)
    back_up(database, link)
    assert link.is_symlink() and names_in(copy) == {"X"}
    with pytest.raises(FatalError, match="not a backup"):
        back_up(database, notes)
    assert notes.read_text() == "mine"


async def test_a_restore_waits_for_the_bot_to_stop_and_keeps_what_it_replaces(database, copy):
    names = names_in(database)
    async with open_database(database) as running:
        await running.write("UPDATE people SET name = 'X'")
        with pytest.raises(FatalError, match="already running"):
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
    with pytest.raises(FatalError):
        back_up_day(database, folder, 2, date(2027, 1, 4))
    assert {each.name for each in folder.iterdir()} == kept


async def started_once(path, backups=None):
    async with open_database(path, backups):
        return path


def contents(folder):
    return {each.name: each.read_bytes() for each in folder.iterdir()}


@pytest.mark.parametrize("has_identity", [True, False])
@pytest.mark.parametrize("other", ["empty", "played on"])
async def test_no_copy_of_another_database_is_replaced_or_rotated_away(
    database, tmp_path, has_identity, other
):
    folder, typo = tmp_path / "backups", tmp_path / "lvie.db"
    if has_identity:
        await started_once(database)
    for day in (1, 2):
        back_up_day(database, folder, 2, date(2027, 1, day))
    good = contents(folder)
    await started_once(Path(shutil.copy(FIRST, typo)) if other == "played on" else typo)
    with closing(sqlite3.connect(typo)) as sql, sql:
        sql.execute("UPDATE tables SET id = 'other ' || id")
        sql.execute("UPDATE facts SET value = 'other ' || value WHERE name = 'first match'")
    for day in (2, 3, 4, 5):
        back_up_day(typo, folder, 2, date(2027, 1, day))
    with pytest.raises(FatalError, match="another database"):
        back_up(typo, folder / "kartishki-2027-01-01.db")
    assert good.items() <= contents(folder).items() and len(contents(folder)) == (
        2 if other == "empty" else 4
    )
    assert bool(suspicion_of(typo, folder)) == (other == "empty") and not suspicion_of(database, folder)


async def test_a_copy_is_made_before_a_migration_and_is_rotated_with_the_rest(database, tmp_path):
    folder = tmp_path / "backups"
    for _ in range(2):
        await started_once(database, folder)
    (copy,) = folder.iterdir()
    with closing(sqlite3.connect(copy)) as sql:
        assert sql.execute("PRAGMA user_version").fetchone() == (2,) and names_in(copy) == names_in(database)
    for day, is_kept in ((1, True), (2, False)):
        back_up_day(database, folder, 2, date(2999, 1, day))
        assert copy.exists() == is_kept


async def test_with_no_room_for_that_copy_nothing_is_migrated(database):
    before = database.read_bytes()
    with pytest.raises(FatalError, match="nothing was changed"):
        await started_once(database, database / "backups")
    assert database.read_bytes() == before


async def forget(path, name):
    async with open_database(path) as store:
        ((person,),) = await store.rows("SELECT id FROM people WHERE name = ?", name)
        forgetting = Forgetting([], People(store), store, AsyncMock(), Mock(), Mock(), Mock())
        await store.write("DELETE FROM tables WHERE open")
        await store.write("DELETE FROM tournaments")
        await forgetting.begin(person)
        await forgetting.finish()
        return person


async def restore_by_command(database, copy, monkeypatch):
    monkeypatch.chdir(database.parent)
    monkeypatch.setenv("DATABASE_PATH", str(database))
    await asyncio.to_thread(commands.restore, copy)


@pytest.mark.parametrize("is_of_the_release", [True, False])
@pytest.mark.parametrize("comes_back", [False, True])
async def test_whoever_was_forgotten_since_a_copy_is_erased_again(
    tmp_path, monkeypatch, is_of_the_release, comes_back
):
    database, copy = Path(shutil.copy(SECOND, tmp_path)), tmp_path / "copy.db"
    back_up(database if is_of_the_release else await started_once(database), copy)
    person = await forget(database, "Боря")
    if comes_back:
        async with open_database(database) as store:
            await People(store).change(person, name="Боря", reachable=True)
    for _ in range(2):
        await restore_by_command(database, copy, monkeypatch)
        assert names_in(database) == names_in(copy) - {"Боря"}
        assert not any(mark in database.read_bytes() for mark in (str(person).encode(), "Боря".encode()))


@pytest.mark.parametrize("is_of_the_release", [True, False])
async def test_nobody_is_erased_from_a_copy_for_being_newer_than_the_database(
    tmp_path, monkeypatch, is_of_the_release
):
    database, newer = Path(shutil.copy(SECOND, tmp_path)), tmp_path / "newer.db"
    back_up(database if is_of_the_release else await started_once(database), newer)
    with closing(sqlite3.connect(database)) as sql, sql:
        his = "SELECT table_id FROM results JOIN people ON id = person WHERE name = 'Боря'"
        sql.execute(f"UPDATE tables SET open = 1 WHERE id IN ({his})")
        sql.execute(f"DELETE FROM results WHERE table_id IN ({his})")
        sql.execute("DELETE FROM people WHERE name = 'Боря'")
    await restore_by_command(database, newer, monkeypatch)
    assert names_in(database) == names_in(newer) >= {"Боря"}


async def test_a_restore_over_a_database_that_cannot_be_read_says_who_may_be_back(
    database, copy, monkeypatch, capsys
):
    overwrite_with_text(database)
    await restore_by_command(database, copy, monkeypatch)
    assert "/forget" in capsys.readouterr().out and names_in(database) == names_in(copy)


@pytest.mark.skipif(not hasattr(os, "geteuid") or os.geteuid() != 0, reason="only root can give a file away")
@pytest.mark.parametrize("is_missing", [False, True])
def test_root_restores_and_backs_up_for_the_bots_own_user(database, copy, is_missing):
    for path in (database, copy, database.parent):
        os.chown(path, 1234, 1234)
    back_up(database, copy)
    if is_missing:
        database.unlink()
    restore(database, copy)
    assert {(each.stat().st_uid, each.stat().st_gid) for each in database.parent.iterdir()} == {(1234, 1234)}


async def upgraded(tmp_path):
    """Gives the database, and the copy that was made before its migration."""
    database = await started_once(Path(shutil.copy(SECOND, tmp_path)), tmp_path / "backups")
    return database, next((tmp_path / "backups").iterdir())


async def test_a_group_that_has_become_a_supergroup_since_a_copy_is_not_taken_for_forgotten(
    tmp_path, monkeypatch
):
    database, copy = await upgraded(tmp_path)
    async with open_database(database) as store:
        for number, (chat,) in enumerate(await store.rows("SELECT id FROM chats")):
            await Chats(store).migrate(chat, -1_009_999_999_999 - number)
    await restore_by_command(database, copy, monkeypatch)
    assert names_in(database) == names_in(copy)


async def test_someone_forgotten_after_one_restore_is_erased_by_the_next(tmp_path, monkeypatch):
    database, copy = await upgraded(tmp_path)
    back_up(database, daily := tmp_path / "daily.db")
    await restore_by_command(database, copy, monkeypatch)
    await forget(database, "Боря")
    await restore_by_command(database, daily, monkeypatch)
    assert names_in(database) == names_in(daily) - {"Боря"}


async def test_a_restore_over_a_new_empty_database_says_who_may_be_back(tmp_path, monkeypatch, capsys):
    _, copy = await upgraded(tmp_path)
    await restore_by_command(await started_once(tmp_path / "new.db"), copy, monkeypatch)
    assert "/forget" in capsys.readouterr().out and names_in(tmp_path / "new.db") == names_in(copy)


async def test_old_copies_are_rotated_even_if_all_their_matches_are_erased_or_their_date_is_ahead(tmp_path):
    database, copy = await upgraded(tmp_path)
    back_up_day(database, copy.parent, 2, date(3000, 1, 1))
    with closing(sqlite3.connect(database)) as sql, sql:
        sql.execute("DELETE FROM tables")
    for day in (1, 2):
        back_up_day(database, copy.parent, 2, date(2999, 1, day))
    assert contents(copy.parent).keys() == {"kartishki-2999-01-01.db", "kartishki-2999-01-02.db"}
