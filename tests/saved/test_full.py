"""The databases in which no field is at its default open whole, and all in them goes on."""

import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from bot.cli.replay import replay_files
from bot.store.checks import flaw_of
from bot.store.opening import migrate
from bot.store.snapshots import converted, row_of, table_from
from bot.store.tables import TableRow
from bot.store.tournaments import tournament_from
from tests.bot.stories.club import posts, results, story
from tests.saved import club_writer
from tests.saved.fields import compare, leaves
from tests.saved.full_writer import AGAIN, BETTING, CUT, HELD, LOBBY, PAUSED, STOPPING, play_at, table_at
from tests.saved.releases import FIRST, SECOND, old_buttons, reopen

RECORDS = sorted(SECOND.with_suffix("").glob("*.json"))
MIGRATING = """
import itertools, os, sqlite3, sys
from bot.store.opening import migrate
file, steps = sqlite3.connect(sys.argv[1]), itertools.count()
file.execute("PRAGMA cache_size = 1")
file.set_progress_handler(lambda: next(steps) == int(sys.argv[2]) and os._exit(9), 10)
migrate(file, "")
"""
EACH_RELEASE = pytest.mark.parametrize("release", [FIRST, SECOND], ids=lambda file: file.stem)


@pytest.fixture
def saved(tmp_path, release):
    with closing(sqlite3.connect(shutil.copy(release, tmp_path))) as file:
        yield file


def columns_of(file):
    names = file.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
    return {name: [row[1] for row in file.execute(f"PRAGMA table_info({name})")] for (name,) in names}


@EACH_RELEASE
def test_every_column_holds_something_and_is_kept_by_the_migrations(saved, release):
    def contents():
        return {
            name: saved.execute(f"SELECT {', '.join(each)} FROM {name}").fetchall()
            for name, each in old.items()
        }

    old = columns_of(saved)
    before = contents()
    assert all(rows and all(map(any, zip(*rows, strict=True))) for rows in before.values())
    migrate(saved, release)
    for sums in ("tallies", "feats", "pairs") if release == FIRST else ():
        saved.execute(f"DELETE FROM {sums} WHERE day < 0")  # The seasons, which are new.
    saved.execute("DELETE FROM facts WHERE name IN ('identity', 'first match')")
    assert contents() == before


@EACH_RELEASE
def test_every_field_of_every_snapshot_is_read_and_leaves_its_default_somewhere(saved, release):
    migrate(saved, release)
    seen = []
    for row in map(
        TableRow._make, saved.execute("SELECT id, chat, topic, version, snapshot, state FROM tables")
    ):
        table = table_from(row)
        assert leaves(json.loads(row.snapshot)) <= leaves(json.loads(converted(row)))
        assert table_from(row_of(table)) == table and table.place == (row.chat, row.topic)
        seen += compare(json.loads(converted(row)), table)
        seen += compare(json.loads(row.state or "null"), table.state)
    for (snapshot,) in saved.execute("SELECT snapshot FROM tournaments"):
        seen += compare(json.loads(snapshot), tournament_from(snapshot))
    assert len(dict(seen)) > 150
    unused = dict(seen).keys() - {field for field, differs in seen if differs}
    # The conversion writes these two for the first release too, which had neither.
    assert {field.rpartition(".")[2] for field in unused} == (
        {"by_proxy", "seat_changes"} if release == FIRST else set()
    )


async def press_old(club, person, chat, table, wanted):
    """`wanted` is the end of a button's data, or its colour."""
    message, button = next(
        (message, button)
        for message, button in old_buttons(FIRST, chat)
        if table.id in button.data and (button.data.endswith(wanted) or button.style == wanted)
    )
    return await club.press(person, message, button.data, wait=0.5)


@story(refusals=True)
async def test_each_table_goes_on_from_where_it_stood_by_its_old_buttons(club, tmp_path):
    _, _, (forum, people, office, _) = await reopen(club, FIRST, tmp_path)
    await club.wait(60)
    was = {topic: table_at(club, forum, topic) for topic in range(AGAIN, BETTING + 1)}
    assert len(results(office)) == 1 and "Won by" in results(office)[0].text
    assert was[AGAIN].gathering.former_pairs and was[AGAIN].seats[-1].arrival == "here"
    assert was[PAUSED].halt.paused and was[PAUSED].queue == (people[3].id, people[4].id)
    assert was[HELD].held and was[STOPPING].halt.stoppers == (people[0].id,)

    await press_old(club, people[0], forum, was[PAUSED], ":resume:")
    await press_old(club, people[2], people[2].dm, was[PAUSED], ":come-back:")
    await press_old(club, people[1], forum, was[STOPPING], ":play-on:")
    assert not table_at(club, forum, PAUSED).halt.paused and not table_at(club, forum, STOPPING).halt.stoppers

    (doubter,) = (each for each in people if was[HELD].people.get(each.id) in was[HELD].challengers)
    await press_old(club, doubter, doubter.dm, was[HELD], ":believe")
    assert club.rows("SELECT move FROM moves WHERE table_id = ?", was[HELD].id)[-1][0].endswith(
        was[HELD].held.move
    )

    for topic, wanted in ((STOPPING, "success"), (CUT, "primary"), (BETTING, ":call")):
        mover = next(each for each in people if was[topic].people.get(each.id) == was[topic].on_clock)
        assert "устарела" not in (await press_old(club, mover, mover.dm, was[topic], wanted)).text
        drafts = club.sessions.get(was[topic].id).state.drafts
        assert table_at(club, forum, topic).moves > was[topic].moves or drafts

    for action in (":deal:", ":page:rules"):
        await press_old(club, people[0], forum, was[LOBBY], action)
    await club.wait()
    assert any("Нажмите на правило" in message.text for message in posts(forum))


@story(refusals=True, group_gap_seconds=0, dm_gap_seconds=0, calls_per_second=0, dm_calls_per_minute=0)
async def test_the_clubs_past_is_shown_and_its_tables_go_on(club, tmp_path):
    forum, people, _ = await reopen(club, SECOND, tmp_path)
    await club.wait(60)
    assert {session.table.game_id for session in club.sessions if session.table.in_play} == {
        file.stem for file in RECORDS
    }
    assert "Белка" in results(forum)[-1].text and "голая" in results(forum)[-1].text.lower()
    board = await club.say(people[0], forum, "/stats")
    assert "👑" in board and "🏆" in board
    await club.say(people[0], forum, "/history")
    await club.press(people[0], posts(forum)[-1], "h:page:1")
    assert posts(forum)[-1].text.count("не засчитана") == 1

    for topic in (club_writer.DURAK, club_writer.BELKA, club_writer.GEORGIAN, club_writer.ROTATING):
        table = table_at(club, forum, topic)
        for person in (each for each in people if each.id in table.people):
            await club.say(person, forum, "/hand", topic=topic)
        await play_at(club, forum, people, topic, lambda later, table=table: later.moves > table.moves)
    (tournament,) = club.rows("SELECT snapshot FROM tournaments")
    await club.say(people[0], forum, "/tournament", topic=club_writer.CUP)
    assert "тур 2 из 3" in posts(forum)[-1].text and len(tournament_from(*tournament).rounds) == 2


def test_an_exported_record_of_each_game_replays_to_the_same_end(capsys, monkeypatch):
    folder = RECORDS[0].parent
    monkeypatch.chdir(folder)
    assert replay_files([file.name for file in RECORDS], True, "en", False) == 0
    assert capsys.readouterr().out == (folder / "outcomes.jsonl").read_text(encoding="utf-8")


@pytest.mark.parametrize("release", [SECOND], ids=lambda file: file.stem)
def test_a_key_that_is_no_longer_known_is_an_error_at_any_depth(saved):
    rows = saved.execute(
        "SELECT id, chat, topic, version, snapshot, state FROM tables WHERE state IS NOT NULL"
    )
    row = next(row for row in map(TableRow._make, rows) if '"game_id":"durak"' in row.snapshot)
    for column, key in (("snapshot", "paused"), ("snapshot", "own_moves"), ("state", "is_taken")):
        renamed = getattr(row, column).replace(f'"{key}":', f'"old_{key}":')
        with pytest.raises(ValueError, match=f"old_{key}"):
            table_from(row._replace(**{column: renamed}))
    ((snapshot,),) = saved.execute("SELECT snapshot FROM tournaments")
    with pytest.raises(ValueError, match="old_stage"):
        tournament_from(snapshot.replace('"stage":', '"old_stage":'))


@EACH_RELEASE
def test_a_kill_anywhere_in_a_migration_loses_nothing(tmp_path, release):
    def start(killed_after):
        """Whether it lived. With a small cache the migration has written to the files by then."""
        return not subprocess.run([sys.executable, "-c", MIGRATING, path, str(killed_after)]).returncode

    path = shutil.copy(release, tmp_path)
    with closing(sqlite3.connect(path)) as file:
        before = list(file.iterdump())
    kills = 0
    while not start(killed_after=4**kills):
        kills += 1
        with closing(sqlite3.connect(path)) as file:
            assert list(file.iterdump()) == before
    assert kills > 3 and flaw_of(Path(path)) is None
