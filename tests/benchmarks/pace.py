"""How fast tables move inside Telegram's limits: one, a hundred and a thousand of them."""

import asyncio
import re
from contextlib import AsyncExitStack
from typing import NamedTuple

from aiohttp import ClientSession

from games.catalog import GAMES
from tests.benchmarks.crowd import Crowd
from tests.benchmarks.stage import CALL_DELAY, percentile, report, stage
from tests.bot.process.running import free_port


class Figures(NamedTuple):
    moves_a_second: float
    hand_wait: float  # At the 95th percentile.
    waits: int
    worst_table_lag: float
    floods: int
    time_outs: int
    forced: int


async def moves_made(port, by=r"\w+"):
    async with ClientSession() as client, client.get(f"http://127.0.0.1:{port}/metrics") as response:
        return sum(map(float, re.findall(rf'moves_total{{by="{by}".*}} (\S+)', await response.text())))


async def _measure(tables, games, warm_up, seconds, thinking=True):
    async with stage(paced=True) as staged:
        crowd = Crowd(staged.telegram, await staged.seat(tables, games), thinking=thinking)
        await staged.start(HTTP_PORT=(port := free_port()))
        await asyncio.sleep(warm_up)
        crowd.reset()
        before = await moves_made(port)
        await asyncio.sleep(seconds)
        return Figures(
            (await moves_made(port) - before) / seconds,
            percentile(crowd.hand_waits, 0.95),
            len(crowd.hand_waits),
            max(crowd.table_lags),
            sum(refusal.code == 429 for refusal in staged.telegram.refusals),
            int(await moves_made(port, "clock")),
            int(await moves_made(port, "forced")),
        )


async def quick():
    """One table whose four people tap at once, for ten minutes. Only a full Расписной lasts so long."""
    found = await _measure(1, ["raspisnoy"], 3, 600, thinking=False)
    report("of its moves, last cards that played themselves", found.forced)
    rate = found.moves_a_second * 60
    return all([report("moves a minute", f"{rate:.0f}", "72 or more", rate >= 72), _no_floods(found)])


async def single():
    """Each game for four at a human pace, with a bot to itself."""
    async with AsyncExitStack() as stack:
        stages = [await stack.enter_async_context(stage(paced=True)) for _ in GAMES]
        crowds = {}
        for game, staged in zip(GAMES, stages, strict=True):
            crowds[game] = Crowd(staged.telegram, await staged.seat(1, [game]), thinking=True)
            await staged.start(COMPUTER_WORKERS=0)
        # Only now, since a start-up beside them would slow those that are playing.
        await asyncio.sleep(5)
        for crowd in crowds.values():
            crowd.reset()
        await asyncio.sleep(180)
    waits = {game: crowd.hand_waits for game, crowd in crowds.items()}
    for game, own in waits.items():
        report(game, f"{percentile(own, 0.95) * 1000:.0f} ms over {len(own)} moves" if own else "no moves")
    pooled, most = [wait for own in waits.values() for wait in own], CALL_DELAY + 0.06
    wait = percentile(pooled, 0.95)
    figure = f"{wait * 1000:.0f} ms over {len(pooled)} moves"
    return report("tap to next hand, 95th percentile", figure, f"{most * 1000:.0f} ms", wait <= most)


async def hundred():
    """100 tables of four at a human pace, every game equally."""
    found = await _measure(100, list(GAMES), 40, 150)
    return all([*_under_load(found, 22, 1.5, 30), _no_floods(found)])


async def thousand():
    """1,000 tables of four at a human pace, every game equally."""
    found = await _measure(1000, list(GAMES), 90, 420)
    timed_out = report("moves timed out", found.time_outs, "none", not found.time_outs)
    return all([*_under_load(found, 17, 60, 360), _no_floods(found), timed_out])


def _no_floods(found):
    return report("429s", found.floods, "none", not found.floods)


def _under_load(found, rate, wait, lag):
    return [
        report(
            "moves a second", f"{found.moves_a_second:.1f}", f"{rate} or more", found.moves_a_second >= rate
        ),
        report(
            "tap to next hand, 95th percentile",
            f"{found.hand_wait:.2f} s",
            f"{wait} s",
            found.hand_wait <= wait,
        ),
        report(
            "stalest group table", f"{found.worst_table_lag:.0f} s", f"{lag} s", found.worst_table_lag <= lag
        ),
    ]
