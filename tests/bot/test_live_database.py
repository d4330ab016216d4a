"""The database while the bot runs: replaced under it, locked by others, and rid of the forgotten."""

import asyncio
import logging
import os
import shutil
import sqlite3
from contextlib import closing

import pytest

from bot import app
from bot.club.forgetting import forget_person
from bot.failure import Failure
from bot.logs import _Discreet
from bot.store import facts, scrubber
from bot.store.backup import back_up
from bot.store.database import NotStored
from bot.store.opening import open_database
from bot.store.people import People
from bot.store.scrubber import Scrubber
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


@pytest.mark.parametrize("mishap", MISHAPS)
async def test_replaced_files_are_noticed_and_changes_refused(database, copy, mishap):
    async with open_database(database) as store:
        causes = []
        store.on_trouble = causes.append
        await facts.write(store, "a", "1")
        MISHAPS[mishap](database, copy)
        for _ in range(2):
            with pytest.raises(NotStored):
                await facts.write(store, "a", "2")
        assert not store.healthy and len(causes) == 1 and "kartishki restore" in causes[0]


async def test_a_backup_or_anothers_checkpoint_is_no_replacement(database, copy):
    async with open_database(database) as store:
        await facts.write(store, "a", "1")
        back_up(database, copy)
        with closing(sqlite3.connect(database)) as other:
            other.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        os.utime(database, (1, 1))
        await facts.write(store, "a", "2")
        assert store.healthy


@pytest.mark.parametrize("lock", ["IMMEDIATE", "EXCLUSIVE"])
async def test_only_the_first_change_waits_for_anothers_lock(database, lock):
    async with open_database(database) as store:
        with closing(sqlite3.connect(database)) as other:
            other.execute(f"BEGIN {lock}")
            with pytest.raises(NotStored):
                await facts.write(store, "a", "1")
            assert await store.rows("PRAGMA busy_timeout") == [(0,)]
        await facts.write(store, "a", "1")
        assert store.healthy and await store.rows("PRAGMA busy_timeout") == [(1000,)]


def traces(folder, person, name):
    marks = (str(person).encode(), person.to_bytes(6), name.encode())
    return [file.name for file in folder.glob("*.db*") if any(mark in file.read_bytes() for mark in marks)]


@pytest.mark.parametrize("obstacle", ["reader", "long history", "set aside", "not UTF-8"])
async def test_a_forgotten_person_is_soon_gone_from_every_file(database, obstacle, monkeypatch):
    monkeypatch.setattr(scrubber, "SETTLING_SECONDS", 0.01)
    monkeypatch.setattr(scrubber, "REST_FACTOR", 0)
    with closing(sqlite3.connect(database)) as sql, sql:
        ((person, name),) = sql.execute("SELECT id, name FROM people WHERE name = 'Борис'")
        sql.execute("DELETE FROM tables WHERE open")
        sql.execute("DELETE FROM messages")
        if obstacle == "long history":
            rows = [(f"{at * 7919 % 2003}", person + at % 4, at) for at in range(8000)]
            columns = "results (table_id, person, ended, chat, game)"
            sql.executemany(f"INSERT OR IGNORE INTO {columns} VALUES (?, ?, ?, -1, 'khval')", rows)
        elif obstacle != "reader":
            damage = "x'7b'" if obstacle == "set aside" else "x'ff'"
            sql.execute(f"UPDATE tables SET snapshot = CAST({damage} AS TEXT) || snapshot, state = '{{}}'")
    async with open_database(database) as store:
        scrubbing = Scrubber(store)
        with closing(sqlite3.connect(database)) as reader:
            if obstacle == "reader":
                reader.execute("BEGIN")
                reader.execute("SELECT * FROM people").fetchone()
            await forget_person(person, [], People(store), store, scrubbing)
        # As after a restart.
        chore = asyncio.create_task(Scrubber(store).run())
        while await facts.read(store, "scrub owed"):
            await asyncio.sleep(0.01)
        chore.cancel()
        back_up(database, database.with_name("later.db"))
        assert not traces(database.parent, person, name)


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
        with pytest.raises(Failure, match="kartishki restore"):
            async with app._checking(database, stopping):
                await stopping.wait()
