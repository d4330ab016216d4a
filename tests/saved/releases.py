"""The fullest database of each release, and starting the bot on one among the messages that it had posted."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from bot.playground.chats import Message
from bot.playground.keyboards import Button
from bot.store.opening import migrate
from tests.bot.playground.conftest import PNG
from tests.saved import club_writer

FOLDER = Path(__file__).parent
FIRST, SECOND = FOLDER / "schema-1-full.db", FOLDER / "schema-2-full.db"


def posted(saved):
    return json.loads(saved.with_suffix(".json").read_text(encoding="utf-8"))


async def load(club, saved, folder):
    """Stops the bot, and gives it the saved database for its next start."""
    await club.kill()
    with closing(sqlite3.connect(shutil.copy(saved, folder))) as file:
        migrate(file, saved)
        file.backup(club.disk.sql)
    for chat in club.telegram.chats.values():
        chat.last_message_id = 1000  # So that no new message takes the id of a stored one.


async def reopen(club, saved, folder):
    """Gives what `club_writer.cast` does."""
    everyone = await club_writer.cast(club)
    await load(club, saved, folder)
    ((last_touched,),) = club.rows("SELECT max(json_extract(snapshot, '$.touched')) FROM tables")
    club.time_shift += last_touched - club.wall_clock()
    club.bot_rng.seed("not the one that gave the saved tables their ids")
    for chat in club.telegram.chats.values():
        chat.messages.clear()
    for each in posted(saved):
        keys = [[Button(*button) for button in row] for row in each["buttons"]]
        photo = {"photo": PNG, "file_id": "old"} if each["photo"] else {}
        chat = club.telegram.chats[each["chat"]]
        chat.keep(Message(each["id"], chat, each["topic"], buttons=keys, **photo))
        chat.open_topics[each["topic"]] = True
    club.start()
    return everyone


def old_buttons(saved, chat):
    """Each with its message, as they were posted, whatever that message shows now."""
    for each in posted(saved):
        if each["chat"] == chat.id:
            message = chat.messages.get(each["id"]) or Message(each["id"], chat, each["topic"])
            yield from ((message, Button(*button)) for row in each["buttons"] for button in row if button[1])
