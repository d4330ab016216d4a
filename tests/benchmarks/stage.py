"""What the speed benchmarks share: the stand-in here, the real bot in another process, and its tables."""

import asyncio
import os
import sqlite3
import tempfile
import time
from contextlib import asynccontextmanager, closing
from dataclasses import replace
from functools import cache
from itertools import islice
from pathlib import Path
from random import Random

from bot.base.place import Place
from bot.playground.server import serve
from bot.playground.telegram import Telegram
from bot.store import tables as stored
from bot.store.chats import Chats, Group
from bot.store.database import Database
from bot.store.opening import migrate
from bot.store.people import People
from bot.store.snapshots import row_of
from bot.tables import lobby
from bot.tables.occupants import Occupant, Preferences
from bot.tables.parts import Club
from bot.tables.table import Table
from bot.tables.terms import settle_terms
from games.catalog import GAMES
from games.engine.selfplay import play_on
from games.engine.shuffle import decks_from
from tests.bot.process.running import LiveClub
from tests.bot.stories.club import NAMES

CALL_DELAY = 0.05
# So that no match ends while it is being measured.
LONG = {
    "khval": {"target": "12"},
    "raspisnoy": {"cap": "none", "specials": "full"},
    "holdem": {"hands": "50", "stack": "2000", "blind": "10"},
}
VARIETIES = 10


def percentile(values, share):
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]


def report(what, figure, target=None, met=True):
    """Prints a line, and gives whether the target was met."""
    verdict = f"   [{'ok' if met else 'MISSED'}: {target}]" if target else ""
    print(f"  {what}: {figure}{verdict}", flush=True)
    return met


def cpu_seconds(process):
    times = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return sum(map(int, times)) / os.sysconf("SC_CLK_TCK")


def resident_bytes(process):
    return int(Path(f"/proc/{process.pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")


class Direct:
    """A connection without a thread, for filling a database quickly."""

    def __init__(self, sql):
        self._sql = sql

    async def execute_fetchall(self, sql, parameters):
        return self._sql.execute(sql, parameters).fetchall()

    async def executemany(self, sql, rows):
        self._sql.executemany(sql, rows)

    async def commit(self):
        pass

    async def rollback(self):
        self._sql.rollback()


@asynccontextmanager
async def filling(path):
    with closing(sqlite3.connect(path)) as sql:
        migrate(sql, path)
        yield Database(Direct(sql))
        sql.commit()


@cache
def match_under_way(game, variety):
    """A match of four, some way in, as a real evening's would be."""
    secret = bytes([variety]) * 32
    table = Table(
        "", game, secret.hex(), Club(-1, title="Семья"), seats=tuple(Occupant(seat + 1) for seat in range(4))
    )
    table = lobby.deal(settle_terms(table, None, LONG.get(game, {})), decks_from(secret))
    steps = play_on(table.game, table.state, decks_from(secret), ["cautious"] * 4, Random(variety))
    for moves, (_, _, state) in enumerate(islice(steps, variety * (1 if game == "doubt" else 4)), 1):
        table = replace(table, state=state, moves=moves)
    return table


class Stage(LiveClub):
    async def seat(self, count, games=tuple(GAMES), *, alone=False, pictures=True, clock=60, touched=None):
        """Stores running matches of four, as if the bot had been stopped. Gives their chats, by table."""
        chats = {}
        async with filling(self.folder / "kartishki.db") as database:
            for number in range(count):
                people = [await self.add_person(database, name) for name in NAMES[: 1 if alone else 4]]
                chat = people[0].dm if alone else await self.add_group(database, people)
                seats = [Occupant(each.id, each.name, preferences=Preferences(pictures)) for each in people]
                seats += [Occupant(computer=seat) for seat in range(len(people), 4)]
                table = replace(
                    match_under_way(games[number % len(games)], number // len(games) % VARIETIES),
                    id=f"{abs(chat.id):012}",
                    seats=tuple(seats),
                    touched=touched or time.time(),
                )
                table = table.at(Place(chat.id)).with_club(pictures=pictures).with_terms(clock=clock)
                async with database.transaction() as transaction:
                    await stored.save(transaction, row_of(table))
                chats[table.id] = chat
        return chats

    async def add_person(self, database, name):
        person = self.telegram.add_person(name)
        person.started = True
        await People(database).change(person.id, name=person.name, reachable=True)
        return person

    async def add_group(self, database, people):
        group = self.telegram.add_group("Семья", people)
        group.bot_status = "member"
        await Chats(database).save(Group(group.id, group.title, "ru", greeted=True))
        return group

    def count(self, sql):
        with closing(sqlite3.connect(self.folder / "kartishki.db")) as database:
            return database.execute(sql).fetchone()[0]

    async def until(self, done, seconds=900):
        async with asyncio.timeout(seconds):
            while not (found := done()):
                await asyncio.sleep(0.02)
        return found


@asynccontextmanager
async def stage(paced):
    """With `paced`, the bot has its default settings and the stand-in its flood control."""
    telegram = Telegram(flood_control=paced, delay=CALL_DELAY)
    with tempfile.TemporaryDirectory() as folder:
        async with serve(telegram) as url:
            staged = Stage(telegram, url, Path(folder))
            if paced:
                staged.settings = {"BOT_TOKEN": telegram.token, "TELEGRAM_API_URL": url}
            try:
                yield staged
            finally:
                for process in staged.processes:
                    await staged.end(process)
