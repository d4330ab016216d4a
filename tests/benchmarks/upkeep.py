"""How long a move waits while the real bot erases, voids, copies or counts 100,000 stored matches."""

import asyncio
import time
from dataclasses import replace
from itertools import count
from random import Random

from bot.base.place import Place
from bot.services.results import record_result
from bot.store import tables as stored
from bot.store.snapshots import row_of
from bot.tables.occupants import Occupant
from games.engine.selfplay import play_on
from games.engine.shuffle import decks_from
from tests.benchmarks.stage import VARIETIES, filling, match_under_way, report, stage
from tests.bot.stories.club import NAMES, posts
from tests.simulation.fingers import YOUR_TURN, next_taps

MATCHES, PEOPLE, DAYS = 100_000, 10, 1500
GAMES = ("durak", "khval")
MOST_SECONDS = 0.25
MOVE_GAP = 0.02


def ended_matches():
    for game in GAMES:
        for variety in range(VARIETIES):
            table = match_under_way(game, variety)
            decks = decks_from(bytes.fromhex(table.secret))
            *_, (_, _, state) = play_on(table.game, table.state, decks, ["simple"] * 4, Random(variety))
            yield replace(table, state=state).with_terms(advice=False).ended("finished")


async def store_history(club):
    """All in one group, so that its first match has the most after it. Gives the group and its people."""
    rng, endings, today = Random(1), list(ended_matches()), time.time()
    async with filling(club.folder / "kartishki.db") as database:
        people = [await club.add_person(database, name) for name in NAMES[:PEOPLE]]
        group = await club.add_group(database, people)
        group.admins.append(people[0])
        async with database.transaction() as transaction:
            for number in range(MATCHES):
                seats = tuple(Occupant(each.id, each.name, own_moves=30) for each in rng.sample(people, 4))
                table = replace(rng.choice(endings), id=f"{number:012}", seats=seats).at(Place(group.id))
                moment = today - (1 - number / MATCHES) * DAYS * 86400
                table = await record_result(transaction, table, "finished", moment)
                await stored.save(transaction, row_of(replace(table, state=None)))
            await transaction.write("UPDATE tables SET open = 0")
    return group, people


class Mover:
    """One tap after another at tables of their own, each timed until its answer, which follows its commit."""

    def __init__(self, club, chats):
        self._club, self._rng, self.waits = club, Random(1), []
        self._people = [person for chat in chats for person in chat.members.values()]

    async def run(self):
        club = self._club
        for turn in count():
            await asyncio.sleep(MOVE_GAP)
            hands = [
                (each, hand) for each in self._people if (hand := club.hand(each)) and YOUR_TURN in hand.text
            ]
            if hands:
                await self._tap(*hands[turn % len(hands)])

    async def _tap(self, person, hand):
        for data in next_taps(hand, self._rng):
            started, tap = time.perf_counter(), self._club.telegram.tap(person, hand, data)
            while not tap.answered:
                await asyncio.sleep(0.002)
            self.waits.append(time.perf_counter() - started)

    async def during(self, what, work):
        self.waits, started = [], time.perf_counter()
        await work
        seconds = time.perf_counter() - started
        await asyncio.sleep(1)
        longest = max(self.waits)
        figure = f"takes {seconds:.1f} s; the longest of {len(self.waits)} taps waits {longest:.3f} s"
        return report(what, figure, f"{MOST_SECONDS} s", longest < MOST_SECONDS)


async def upkeep():
    """Moves at other tables during a backup, /stats, a void of the first match, and a regular's /forget."""
    async with stage(paced=False) as club:
        club.telegram.delay = 0
        group, (admin, regular, *_) = await store_history(club)
        chats = await club.seat(60, ["raspisnoy"], pictures=False, clock=None)
        report("the database", f"{(club.folder / 'kartishki.db').stat().st_size / 1e6:.0f} MB")
        await club.start()
        await club.until(
            lambda: all(club.hand(each) for chat in chats.values() for each in chat.members.values())
        )
        mover = Mover(club, chats.values())
        moving = asyncio.create_task(mover.run())

        async def ask(person, chat, *commands):
            for command in commands:
                before = chat.last_message_id
                club.telegram.say(person, chat, command)
                await club.until(lambda before=before: any(each.id > before for each in posts(chat)))

        async def press(person, chat, data, words):
            await club.press(person, posts(chat)[-1], data)
            await club.until(lambda: words in posts(chat)[-1].text)

        async def look():
            await ask(admin, group, "/stats", "/stats durak season", "/stats month", "/history")
            await ask(admin, admin.dm, "/stats", "/stats khval", "/history")

        async def back_up():
            # Over the daily copy, since deleting a large file is work for the disk too.
            assert await (await club.launch("backup", next(club.folder.glob("backups/*")))).wait() == 0, (
                club.log
            )

        async def forget():
            await ask(regular, regular.dm, "/forget")
            await press(regular, regular.dm, f"f:{regular.id}", "Готово")
            await club.until(lambda: club.count("SELECT value = '' FROM facts WHERE name = 'scrub owed'"))

        met = [
            await mover.during("the daily backup", club.until(lambda: "is backed up" in club.log)),
            await mover.during("kartishki backup", back_up()),
            await mover.during("/stats and /history", look()),
            await mover.during("a void", press(admin, group, f"h:void:{0:012}", "не засчитана: решение")),
            await mover.during("/forget", forget()),
        ]
        moving.cancel()
        marks = (str(regular.id).encode(), regular.id.to_bytes(6))
        traces = sum(
            file.read_bytes().count(mark) for file in club.folder.glob("kartishki.db*") for mark in marks
        )
        return report("traces of the person in its files", traces, "0", not traces) and all(met)
