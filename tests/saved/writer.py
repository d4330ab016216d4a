"""Writes a database for later releases to open: `python -m tests.saved.writer NAME.db`."""

import sqlite3
import sys
from contextlib import closing
from pathlib import Path

from bot.store.checks import APPLICATION_ID
from bot.store.migrations import MIGRATIONS
from games.catalog import GAMES
from tests.bot.stories.club import story


async def cast(club):
    """A fresh stand-in gives these the same ids every time. One topic of the forum for each game."""
    return await club.gather(3, forum=True)


@story(refusals=True)
async def write(club, path):
    group, people = await cast(club)
    await club.match(group, people, "holdem hands=5 limit=fixed")
    await club.play_out(group, people)
    for topic, game in enumerate(GAMES, 1):
        await club.match(group, people[:2], f"{game} clock=300", topic=topic)
        await club.play(people, lambda: club.sessions.of(group.id)[-1].table.moves >= 12)
        await club.say(people[0], group, "/pause", topic=topic)
        for message in [each for person in people for each in person.dm.messages.values()]:
            club.telegram.delete_message(message)
    await club.lobby(group, people[1:], "doubt announce=player clock=off")
    await club.say(people[0], group, "/tournament khval rounds=4", topic=99)
    await club.stop()
    dump(club, path)


def dump(club, path):
    with closing(sqlite3.connect(path)) as file:
        club.disk.sql.backup(file)
        file.executescript(
            f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {len(MIGRATIONS)}; VACUUM"
        )


if __name__ == "__main__":
    file = Path(__file__).parent / sys.argv[1]
    sys.exit(
        f"{file.name} exists, and a saved database is never rewritten" if file.exists() else write(path=file)
    )
