"""The live table, over real sockets from this process: one table, and a thousand."""

import asyncio
import gc
import resource
import time
from math import log
from random import Random

from aiohttp import ClientSession, TCPConnector
from pydantic_core import from_json

from bot.base.tasks import BackgroundTasks, now
from bot.playground.mini_apps import launch_data
from games.catalog import GAMES
from tests.benchmarks.crowd import DOUBTS, MEAN_THOUGHT, THOUGHT_SIGMA
from tests.benchmarks.pace import moves_made
from tests.benchmarks.stage import cpu_seconds, percentile, report, resident_bytes, stage
from tests.bot.process.running import free_port
from tests.simulation.pages import BEAT_SECONDS, next_controls


class Company:
    """One table's pages, and the time from a move to the last of their next frames."""

    def __init__(self, waits):
        self.waits, self.pages = waits, []
        self.unseen_by, self.moved_at = set(), 0

    def time_move(self):
        self.unseen_by, self.moved_at = set(self.pages), now()

    def see(self, page):
        if page in self.unseen_by:
            self.unseen_by.remove(page)
            if not self.unseen_by:
                self.waits.append(now() - self.moved_at)


class Player:
    def __init__(self, company, tasks, rng, haste):
        self.company, self.tasks, self.rng, self.haste = company, tasks, rng, haste
        self.socket = self.hand = self.claim = None
        self.is_thinking = False
        self.sent_at = now()
        self.answers = asyncio.Queue()
        company.pages.append(self)

    async def sit(self, client, url, launch, table):
        self.socket = await client.ws_connect(f"{url}/socket")
        await self.socket.send_json({"type": "hello", "launch": launch, "at": f"table/{table}"})
        self.tasks.start(self._beat())
        self.tasks.start(self._read())

    async def _beat(self):
        while not self.socket.closed:
            if now() >= self.sent_at + BEAT_SECONDS:
                await self._say('{"type":"beat"}')
            await asyncio.sleep(self.sent_at + BEAT_SECONDS - now())

    async def _say(self, text):
        self.sent_at = now()
        await self.socket.send_str(text)

    async def _read(self):
        async for message in self.socket:
            heard = from_json(message.data)
            if heard["type"] == "answer" and heard["id"]:
                self.answers.put_nowait(heard)
            elif heard["type"] == "table":
                self.company.see(self)
                await self._say(f'{{"type":"drawn","frame":{heard["frame"]}}}')
                self._consider(heard["hand"])

    def _consider(self, hand):
        self.hand = hand
        claims = [each for row in hand["actions"] for each in row if each["lasts"] == "claim"]
        if hand["is_awaited"] and not self.is_thinking:
            self.is_thinking = True
            self.tasks.start(self._move())
        elif claims and not hand["is_awaited"] and self.claim != claims[0]["stamp"]:
            self.claim = claims[0]["stamp"]
            self.tasks.start(self._answer(claims[self.rng.random() > DOUBTS]))

    async def _think(self):
        thought = self.rng.lognormvariate(log(MEAN_THOUGHT) - THOUGHT_SIGMA**2 / 2, THOUGHT_SIGMA)
        await asyncio.sleep(thought / self.haste)

    async def _send(self, control, number):
        await self.socket.send_json(
            {"type": "act", "id": number, "stamp": control["stamp"], "choice": control["choice"]}
        )

    async def _answer(self, control):
        await self._think()
        await self._send(control, 0)

    async def _move(self):
        await self._think()
        for control in next_controls(self.hand, self.rng) if self.hand["is_awaited"] else ():
            made = self.hand["moves_made"]
            self.company.time_move()
            await self._send(control, 1)
            await self.answers.get()
            if self.hand["moves_made"] == made:
                self.company.unseen_by.clear()  # It was a step, which only its own page is shown.
        self.is_thinking = False
        self._consider(self.hand)


async def start_live(staged, **settings):
    port = free_port()
    url = f"http://127.0.0.1:{port}/table"
    return await staged.start(HTTP_PORT=port, WEBAPP_URL=url, **settings), port, url


async def _measure(tables, games, warm_up, seconds, haste=1):
    """Gives moves a second, the waits, the bot's memory, and whether group tables were still drawn."""
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    gc.disable()  # Or this process's own pauses would be counted as the bot's.
    waits, companies, tasks, rng = [], [], BackgroundTasks(), Random(1)
    async with stage(paced=True) as staged, ClientSession(connector=TCPConnector(limit=0)) as client:
        groups = await staged.seat(tables, games)
        process, port, url = await start_live(staged)

        async def sit_down(table, group):
            companies.append(company := Company(waits))
            for person in group.members.values():
                launch = launch_data(staged.telegram.token, person, time.time())
                await Player(company, tasks, rng, haste).sit(client, url, launch, table)

        for some in range(0, tables, 50):
            await asyncio.gather(*(sit_down(*each) for each in [*groups.items()][some : some + 50]))
        await asyncio.sleep(warm_up)
        waits.clear()
        drawn = []
        staged.telegram.watchers.append(lambda message: drawn.append(message.chat.id < 0))
        moves, cpu = await moves_made(port), cpu_seconds(process)
        await asyncio.sleep(seconds)
        rate = (await moves_made(port) - moves) / seconds
        report(
            "redraws a second",
            f"{sum(drawn) / seconds:.1f} in groups, {drawn.count(False) / seconds:.1f} in DMs",
        )
        load = (cpu_seconds(process) - cpu) / seconds
        report("the bot's CPU", f"{load:.0%} of a core, {1000 * load / max(rate, 0.1):.1f} ms a move")
        report("moves timed out", int(await moves_made(port, "clock")))
        await tasks.finish(0)
        memory = resident_bytes(process)
        await asyncio.gather(*(page.socket.close() for company in companies for page in company.pages))
        gc.enable()
        return rate, waits, memory


def _report_wait(waits, most):
    wait = percentile(waits, 0.95) * 1000
    figure = f"{wait:.0f} ms over {len(waits)} moves, with a median of {percentile(waits, 0.5) * 1000:.0f}"
    return report("a move to all four sockets, 95th percentile", figure, f"{most} ms", wait <= most)


async def live_one():
    """One table of four on the page, at eight times a human pace."""
    _, waits, _ = await _measure(1, ["raspisnoy"], 3, 60, haste=8)
    return _report_wait(waits, 25)


async def live_thousand():
    """1,000 tables of four at a human pace, all on the page, every game equally."""
    return await _under_load(1000, least_rate=180)


async def live_crowd():
    """The same with 500 tables, which leaves the processor something to spare."""
    return await _under_load(500, least_rate=90)


async def _under_load(tables, least_rate):
    rate, waits, memory = await _measure(tables, list(GAMES), 25, 45)
    return all(
        [
            report("moves a second", f"{rate:.0f}", f"{least_rate:.0f} or more", rate >= least_rate),
            _report_wait(waits, 250),
            report("memory", f"{memory / 1e6:.0f} MB", "under 1 GB", memory < 1e9),
        ]
    )
