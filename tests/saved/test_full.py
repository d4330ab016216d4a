"""The database in which no field is at its default opens whole, and its posted buttons still work."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.playground.telegram import Button, Message
from bot.store.opening import migrate
from bot.store.snapshots import table_from
from bot.store.tables import TableRow
from bot.words import voice
from tests.bot.playground.conftest import PNG
from tests.bot.stories.club import posts, results, story
from tests.saved.fields import compare
from tests.saved.full_writer import AGAIN, BETTING, CUT, HELD, LOBBY, PAUSED, STOPPING, cast, table_at
from tests.saved.test_saved import load

FULL = Path(__file__).with_name("schema-1-full.db")
POSTED = json.loads(FULL.with_suffix(".json").read_text(encoding="utf-8"))


@pytest.fixture
def saved(tmp_path):
    with closing(sqlite3.connect(shutil.copy(FULL, tmp_path))) as file:
        yield file


def columns_of(file):
    names = file.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
    return {name: [row[1] for row in file.execute(f"PRAGMA table_info({name})")] for (name,) in names}


def test_every_column_holds_something_and_is_kept_by_the_migrations(saved):
    def contents():
        return {
            name: saved.execute(f"SELECT {', '.join(each)} FROM {name}").fetchall()
            for name, each in old.items()
        }

    old = columns_of(saved)
    before = contents()
    assert all(rows and all(map(any, zip(*rows, strict=True))) for rows in before.values())
    migrate(saved, FULL)
    for sums in ("tallies", "feats", "pairs"):
        saved.execute(f"DELETE FROM {sums} WHERE day < 0")  # The seasons, which are new.
    assert contents() == before


def test_every_field_of_every_snapshot_is_read_and_leaves_its_default_somewhere(saved):
    seen = []
    for row in map(
        TableRow._make, saved.execute("SELECT id, chat, topic, version, snapshot, state FROM tables")
    ):
        table = table_from(row)
        seen += compare(json.loads(row.snapshot), table)
        seen += compare(json.loads(row.state or "null"), table.state)
    assert len(dict(seen)) > 150
    assert {field for field, differs in seen if differs} == dict(seen).keys()


async def reopen(club, folder):
    """The bot starts on the saved database, among the messages that its release had posted."""
    forum, people, office, colleagues = await cast(club)
    await load(club, FULL, folder)
    for chat in club.telegram.chats.values():
        chat.messages.clear()
    for each in POSTED:
        keys = [[Button(*button) for button in row] for row in each["buttons"]]
        photo = {"photo": PNG, "file_id": "old"} if each["photo"] else {}
        chat = club.telegram.chats[each["chat"]]
        chat.keep(Message(each["id"], chat, each["topic"], buttons=keys, **photo))
        chat.open_topics[each["topic"]] = True
    club.start()
    return forum, people, office, colleagues


def old_buttons(chat):
    """Each with its message, as they were posted, whatever that message shows now."""
    for each in POSTED:
        if each["chat"] == chat.id:
            message = chat.messages.get(each["id"]) or Message(each["id"], chat, each["topic"])
            yield from ((message, Button(*button)) for row in each["buttons"] for button in row if button[1])


async def press_old(club, person, chat, table, wanted):
    """`wanted` is the end of a button's data, or its colour."""
    message, button = next(
        (message, button)
        for message, button in old_buttons(chat)
        if table.id in button.data and (button.data.endswith(wanted) or button.style == wanted)
    )
    return await club.press(person, message, button.data, wait=0.5)


@story(refusals=True)
async def test_each_table_goes_on_from_where_it_stood_by_its_old_buttons(club, tmp_path):
    forum, people, office, _ = await reopen(club, tmp_path)
    await club.wait(60)
    was = {topic: table_at(club, forum, topic) for topic in range(AGAIN, BETTING + 1)}
    assert len(results(office)) == 1 and "Won by" in results(office)[0].text
    assert was[AGAIN].former_pairs and was[AGAIN].seats[-1].arrival == "here"
    assert was[PAUSED].paused and was[PAUSED].booked == (people[3].id, people[4].id)
    assert was[HELD].held and was[STOPPING].stoppers == (people[0].id,)

    await press_old(club, people[0], forum, was[PAUSED], ":resume:")
    await press_old(club, people[2], people[2].dm, was[PAUSED], ":come-back:")
    await press_old(club, people[1], forum, was[STOPPING], ":play-on:")
    assert not table_at(club, forum, PAUSED).paused and not table_at(club, forum, STOPPING).stoppers

    (doubter,) = (each for each in people if was[HELD].people.get(each.id) in was[HELD].challengers)
    await press_old(club, doubter, doubter.dm, was[HELD], ":believe")
    assert club.rows("SELECT move FROM moves WHERE table_id = ?", was[HELD].id)[-1][0].endswith(
        was[HELD].held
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


def kinds_of_button():
    kinds = {}
    for each in POSTED:
        for data in (button[1] for row in each["buttons"] for button in row if button[1]):
            kind, _, action = (*data.split(":"), "", "")[:3]
            if kind != "g":
                kinds.setdefault(f"{kind}:{action}" if kind == "t" else kind, (each["chat"], data))
    return kinds


@pytest.mark.parametrize("kind", kinds_of_button())
@story(refusals=True, group_gap_seconds=0, dm_gap_seconds=0, calls_per_second=0)
async def test_every_kind_of_posted_button_is_still_understood(club, tmp_path, kind):
    _, people, _, _ = await reopen(club, tmp_path)
    await club.wait(1)
    chat_id, data = kinds_of_button()[kind]
    chat = club.telegram.chats[chat_id]
    message = next(message for message, button in old_buttons(chat) if button.data == data)
    tap = await club.press(chat.person or people[0], message, data, wait=1)
    failures = ("stale-tap", "table-closed", "request-failed")
    assert tap.text not in {voice("ru")(key, at=at) for key in failures for at in ("", "@kartishki_bot")}
