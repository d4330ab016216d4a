"""The memory of the whole bot, with every process that it starts, on a small evening."""

import asyncio
import re
import time
from contextlib import suppress
from pathlib import Path
from random import Random

from aiohttp import ClientSession

from bot.base.tasks import BackgroundTasks
from bot.playground.mini_apps import launch_data
from games.catalog import GAMES
from tests.benchmarks.live import Company, Player, start_live
from tests.benchmarks.pace import moves_made
from tests.benchmarks.stage import report, stage

MOST_MEGABYTES = 350
SECONDS = 60
HASTE = 4


def family_of(pid):
    parents = {}
    for file in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            parents[int(file.parent.name)] = int(file.read_text().rpartition(")")[2].split()[1])
    family = [pid]
    for member in family:
        family += [child for child, parent in parents.items() if parent == member]
    return family


def megabytes_of(pid, kind):
    rollup = Path(f"/proc/{pid}/smaps_rollup").read_text()
    return sum(map(int, re.findall(rf"^{kind}: +(\d+)", rollup, re.M))) * 1024 / 1e6


async def _watch(process, readings):
    """PSS splits a shared page among all who use it, this process too. RSS counts it for each in full."""
    while True:
        with suppress(OSError):  # A process has just ended.
            family = family_of(process.pid)
            readings.append([[megabytes_of(pid, kind) for pid in family] for kind in ("Pss", "Rss")])
        await asyncio.sleep(0.25)


async def _play_in_chat(staged, person):
    while True:
        if staged.on_turn([person]):
            await staged.move(person)
        await asyncio.sleep(1)


async def _play_and_review(staged, port, client):
    """A minute of a match against computers, and its review to the end."""
    _, (person,) = await staged.gather(1)
    await staged.match(person.dm, [person], "khval target=12")
    playing = asyncio.create_task(_play_in_chat(staged, person))
    await asyncio.sleep(SECONDS)
    playing.cancel()
    await staged.say(person, person.dm, "/stop")
    await staged.say(person, person.dm, "/review")
    async with asyncio.timeout(300):
        while 'reviews_total{outcome="done"}' not in await _metrics(client, port):
            await asyncio.sleep(0.5)


async def _metrics(client, port):
    return await (await client.get(f"http://127.0.0.1:{port}/metrics")).text()


async def _peak(megabytes):
    readings, tasks, rng = [], BackgroundTasks(), Random(1)
    async with stage(paced=True) as staged, ClientSession() as client:
        # The searches' compiled code is not at hand, as at a release's first start.
        cache = {"NUMBA_CACHE_DIR": staged.folder / "cache"}
        solo = await staged.seat(len(GAMES), alone=True, clock=None)
        groups = await staged.seat(2, clock=None)
        process, port, url = await start_live(staged, MEMORY_MB=megabytes, **cache)
        tasks.start(_watch(process, readings))
        while megabytes > 1500 and "search_compiled 1" not in await _metrics(client, port):
            await asyncio.sleep(1)
        for chat in solo.values():
            tasks.start(_play_in_chat(staged, chat.person))
        pages = Company([])
        for table, group in groups.items():
            for person in group.members.values():
                launch = launch_data(staged.telegram.token, person, time.time())
                await Player(pages, tasks, rng, HASTE).sit(client, url, launch, table)
        await _play_and_review(staged, port, client)
        report(
            "moves by people, and by computers", [await moves_made(port, by) for by in ("person", "computer")]
        )
        await tasks.finish(0)
        await asyncio.gather(*(page.socket.close() for page in pages.pages))
    shares, whole = max(readings, key=lambda reading: sum(reading[0]))
    report("PSS of each process at the peak, in MB", ", ".join(f"{each:.0f}" for each in shares))
    report("their RSS, which no sharing can exceed", f"{sum(whole):.0f} MB")
    return sum(shares)


async def memory():
    """With 512 MB: each game in chat against three strong computers, two tables in the app, and a review."""
    peak = await _peak(512)
    return report("the peak", f"{peak:.0f} MB", f"under {MOST_MEGABYTES} MB", peak < MOST_MEGABYTES)


async def memory_ample():
    """The same with 4 GB, and so with the search compiled."""
    return report("the peak", f"{await _peak(4000):.0f} MB")
