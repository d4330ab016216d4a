"""Every database that a release has written opens, whole, in this one."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.store.migrations import MIGRATIONS
from bot.store.opening import migrate
from games.catalog import GAMES
from games.engine.record import Record, first_state, outcome, replay
from tests.bot.stories.club import posts, story
from tests.saved.releases import load
from tests.saved.writer import cast

SAVED = sorted(Path(__file__).parent.glob("schema-?.db"))
FIRST_GAMES = ["khval", "doubt", "raspisnoy", "georgian", "rotating", "russian", "holdem"]


def test_there_is_one_for_each_earlier_version_of_the_schema():
    assert {int.from_bytes(file.read_bytes()[60:64]) for file in SAVED} >= set(range(1, len(MIGRATIONS)))


@pytest.mark.parametrize("saved", SAVED, ids=lambda file: file.name)
@story(refusals=True)
async def test_its_figures_records_lobby_and_matches_go_on(club, saved, tmp_path):
    group, people = await cast(club)
    await load(club, saved, tmp_path)
    await club.restart()
    await club.wait(60)

    assert (await club.say(people[0], group, "/stats holdem")).count("1 партия") == 3
    await club.say(people[2], group, "/export")
    record = Record.from_json(json.loads(posts(people[2].dm)[-1].document.data))
    game = GAMES[record.game]
    assert outcome(game, [*replay(game, record, first_state(game, record))][-1][2])["finished"]

    sessions = {session.table.place.topic: session for session in club.sessions.of(group.id)}
    assert (sessions[None].table.terms.options, sessions[None].table.terms.clock) == (
        {"announce": "player"},
        None,
    )
    for topic, name in enumerate(FIRST_GAMES, 1):
        session, moves = sessions[topic], sessions[topic].table.moves
        assert session.table.game_id == name and moves >= 12
        await club.say(people[0], group, "/resume", topic=topic)
        for person in people[:2]:
            await club.say(person, group, "/hand", topic=topic)
        await club.play(people, lambda at=session, moves=moves: at.table.ending or at.table.moves > moves + 4)
        assert session.table.in_play or session.table.ending.reason == "finished"
        await club.say(people[0], group, "/pause", topic=topic)


@story(refusals=True)
async def test_a_saved_tournament_still_takes_entrants(club, tmp_path):
    group, people = await cast(club)
    await load(club, SAVED[1], tmp_path)
    await club.restart()
    await club.wait(60)
    await club.say(people[1], group, "/join", topic=99)
    assert "4 тура" in posts(group)[-1].text + await club.say(people[1], group, "/tournament", topic=99)
    assert "Аня, Борис" in posts(group)[-1].text


def test_a_migration_that_fails_leaves_the_database_as_it_was(tmp_path):
    with closing(sqlite3.connect(shutil.copy(SAVED[0], tmp_path))) as file:
        before = list(file.iterdump())
        with pytest.raises(sqlite3.Error):
            migrate(file, "", [*MIGRATIONS, "DROP TABLE moves; DROP TABLE no_such_table;"])
        file.rollback()
        assert list(file.iterdump()) == before
