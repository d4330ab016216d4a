"""The database while the bot runs: replaced under it, locked by others, and rid of the forgotten."""

import asyncio
import logging
import os
import re
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from random import Random
from unittest.mock import AsyncMock, Mock

import pytest

from bot.app import running as app
from bot.base.errors import FatalError
from bot.base.logs import _Discreet
from bot.services.forgetting import Forgetting
from bot.store import erasures, files, meta
from bot.store.backup import back_up
from bot.store.database import StorageError
from bot.store.opening import open_database
from bot.store.people import People
from tests.bot.stories.club import results, story


def remove_all(database, copy):
    for suffix in ("", "-wal", "-shm"):
        database.with_name(database.name + suffix).unlink()
    shutil.copy(copy, database)


def copy_over(database, copy):
    shutil.copy(copy, database)
    os.utime(database, (1, 1))


MISHAPS = {
    "all replaced": remove_all,
    "moved over": lambda live, other: other.replace(live),
    "copied over": copy_over,
    "log removed": lambda live, _: live.with_name(f"{live.name}-wal").unlink(),
}


def remove_the_index_and_write(database):
    """As a backup tool does that takes the -shm file for rubbish."""
    database.with_name(f"{database.name}-shm").unlink()
    script = f"import sqlite3; sqlite3.connect({str(database)!r}).execute('PRAGMA wal_checkpoint(TRUNCATE)')"
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.parametrize("mishap", MISHAPS)
async def test_replaced_files_are_noticed_and_changes_refused(database, copy, mishap):
    async with open_database(database) as store:
        await meta.write(store, "a", "1")
        MISHAPS[mishap](database, copy)
        for _ in range(2):
            with pytest.raises(StorageError):
                await meta.write(store, "a", "2")
        assert not store.healthy and store.troubles.qsize() == 1
        cause = store.troubles.get_nowait()
        assert ("kartishki restore" in cause) == (mishap != "log removed") != ("Restart" in cause)


@pytest.mark.parametrize(
    "harm", [remove_the_index_and_write, lambda live: MISHAPS["log removed"](live, None)]
)
async def test_where_only_side_files_are_gone_a_restart_is_advised_and_is_enough(database, harm):
    async with open_database(database) as store:
        await meta.write(store, "a", "1")
        harm(database)
        with pytest.raises(StorageError):
            await meta.write(store, "a", "2")
    cause = store.troubles.get_nowait()
    assert "Restart" in cause and "restore" not in cause
    async with open_database(database) as store:
        assert await meta.read(store, "a") == "1"


async def test_a_backup_or_anothers_checkpoint_is_no_replacement(database, copy):
    async with open_database(database) as store:
        await meta.write(store, "a", "1")
        back_up(database, copy)
        with closing(sqlite3.connect(database)) as other:
            other.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        os.utime(database, (1, 1))
        await meta.write(store, "a", "2")
        assert store.healthy


@pytest.mark.parametrize("lock", ["IMMEDIATE", "EXCLUSIVE"])
async def test_only_the_first_change_waits_for_anothers_lock(database, lock):
    async with open_database(database) as store:
        with closing(sqlite3.connect(database)) as other:
            other.execute(f"BEGIN {lock}")
            with pytest.raises(StorageError):
                await meta.write(store, "a", "1")
            assert await store.rows("PRAGMA busy_timeout") == [(0,)]
        await meta.write(store, "a", "1")
        assert store.healthy and await store.rows("PRAGMA busy_timeout") == [(1000,)]


def traces(folder, person, name):
    marks = (str(person).encode(), person.to_bytes(6), name.encode())
    return [file.name for file in folder.glob("*.db*") if any(mark in file.read_bytes() for mark in marks)]


@pytest.mark.parametrize("obstacle", ["reader", "killed", "long history", "set aside", "not UTF-8"])
async def test_a_forgotten_person_is_soon_gone_from_every_file(database, obstacle, monkeypatch):
    monkeypatch.setattr(erasures, "SETTLING_SECONDS", 0.01)
    monkeypatch.setattr(files, "STEP_BYTES", 2**16)
    with closing(sqlite3.connect(database)) as sql, sql:
        ((person, name),) = sql.execute("SELECT id, name FROM people WHERE name = 'Борис'")
        sql.execute("DELETE FROM tables WHERE open")
        sql.execute("DELETE FROM messages")
        if obstacle == "long history":
            rows = [(f"{at * 7919 % 2003}", person + at % 4, at) for at in range(8000)]
            columns = "results (table_id, person, ended, chat, game)"
            sql.executemany(f"INSERT OR IGNORE INTO {columns} VALUES (?, ?, ?, -1, 'khval')", rows)
        elif obstacle not in ("reader", "killed"):
            damage = "x'7b'" if obstacle == "set aside" else "x'ff'"
            sql.execute(f"UPDATE tables SET snapshot = CAST({damage} AS TEXT) || snapshot, state = '{{}}'")
    async with open_database(database) as store:
        forgetting = Forgetting([], People(store), store, AsyncMock(), Mock(), Mock(), Mock())
        with closing(sqlite3.connect(database)) as reader:
            if obstacle == "reader":
                reader.execute("BEGIN")
                reader.execute("SELECT * FROM people").fetchone()
            await forgetting.begin(person)
            if obstacle != "killed":
                await forgetting.finish()
        # As after a restart.
        chore = asyncio.create_task(
            Forgetting([], People(store), store, AsyncMock(), Mock(), Mock(), Mock()).run()
        )
        while await erasures.pending(store) or await meta.read(store, "scrub owed"):
            await asyncio.sleep(0.01)
        chore.cancel()
        back_up(database, database.with_name("later.db"))
        assert not traces(database.parent, person, name)


@pytest.mark.parametrize("page_size", [4096, 65536])
async def test_wiping_unused_space_changes_no_row_and_leaves_no_copy_of_a_deleted_one(tmp_path, page_size):
    path, rng, kept = tmp_path / "churned.db", Random(1), {}
    with closing(sqlite3.connect(path)) as sql:
        sql.executescript(f"PRAGMA page_size = {page_size}; VACUUM")
    async with open_database(path) as store:
        for _ in range(40):
            added = {f"<{rng.getrandbits(48):x}>": "x" * rng.choice((5, 90, 6000)) for _ in range(150)}
            gone = rng.sample(sorted(kept := kept | added), 100)
            async with store.transaction() as transaction:
                await transaction.write_many("INSERT INTO facts VALUES (?, ?)", added.items())
                await transaction.write_many("DELETE FROM facts WHERE name = ?", zip(gone))
            kept = {name: value for name, value in kept.items() if name not in gone}
        await store.rows("PRAGMA wal_checkpoint(TRUNCATE)")
        assert names_in_files(path) > kept.keys(), "this play leaves no copies to wipe"
        await erasures.Scrubber(store).scrub(insist=True)
        # Every page is written again, and one from the cache would bring its copies back.
        await store.write("UPDATE facts SET value = upper(value)")
        assert names_in_files(path) == kept.keys()
        assert await store.rows("PRAGMA integrity_check") == [("ok",)]
        stored = dict(await store.rows("SELECT name, lower(value) FROM facts WHERE name LIKE '<%'"))
        assert stored == kept


def test_wiping_leaves_alone_the_pointer_maps_of_a_database_that_vacuums_itself(tmp_path):
    path = tmp_path / "vacuuming.db"
    with closing(sqlite3.connect(path)) as sql, sql:
        sql.executescript("PRAGMA auto_vacuum = 1; CREATE TABLE pages (filling)")
        sql.executemany("INSERT INTO pages VALUES (?)", [("x" * 3900,)] * 1700)
    with path.open("r+b") as file:
        for start in range(0, path.stat().st_size, files.STEP_BYTES):
            files.wipe(file, start)
    with closing(sqlite3.connect(path)) as sql:
        assert sql.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


def names_in_files(path):
    # By another process, since closing a file here would drop SQLite's locks on it.
    files = subprocess.run(["cat", path, f"{path}-wal"], capture_output=True, check=True).stdout
    return {name.decode() for name in re.findall(rb"<[0-9a-f]{8,12}>", files)}


async def test_a_long_read_holds_up_no_change(database):
    async with open_database(database) as store, store.reading() as reader:
        before = await reader.rows("SELECT * FROM facts")
        await asyncio.wait_for(meta.write(store, "a", "1"), 60)
        assert await reader.rows("SELECT * FROM facts") == before


@story()
async def test_a_lobby_that_follows_a_match_keeps_nothing_of_a_forgotten_partner(club):
    group, people = await club.gather(4)
    await club.match(group, people, "khval")
    await club.say(group.admins[0], group, "/stop")
    await club.tap(people[0], results(group)[-1], "Ещё раз")
    await club.say(people[1], people[1].dm, "/forget")
    await club.tap(people[1], list(people[1].dm.messages.values())[-1], "стереть")
    assert str(people[1].id) not in "".join(club.disk.sql.iterdump())


def test_a_log_names_a_group_and_never_a_person():
    record = logging.makeLogRecord({"msg": "chat 5000000001: Flood in chat 5000000001; chat -42"})
    line = _Discreet([]).format(record)
    assert "5000000001" not in line and "chat -42" in line


async def test_damage_that_a_long_check_finds_later_still_stops_the_bot(database, monkeypatch):
    monkeypatch.setattr("bot.store.opening.CHECK_SECONDS", 0)
    with closing(sqlite3.connect(database)) as sql:
        ((page,),) = sql.execute("SELECT rootpage FROM sqlite_master WHERE name = 'moves'")
    with database.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(bytes(4096))
    stopping = asyncio.Event()
    async with open_database(database) as store:
        assert not store.is_checked
        with pytest.raises(FatalError, match="kartishki restore"):
            async with app._checking(database, stopping):
                await stopping.wait()
