"""What a long history costs at the start, where the database is checked, and at a /forget."""

import sqlite3
import time
from contextlib import closing
from dataclasses import replace
from random import Random

from bot.store import ledger
from bot.store import tables as stored
from bot.store.snapshots import row_of
from games.catalog import GAMES
from tests.benchmarks.stage import filling, match_under_way, report, stage
from tests.benchmarks.stats import DAYS, MATCHES, made_up_result

MOVES = 100  # In a match. A simulated one has 85 on average.
MOVES_A_DECK = 20
MOST_SECONDS = 3


async def _store_matches(path):
    rng, today = Random(1), time.time()
    rows = {game: row_of(replace(match_under_way(game, 0).ended("finished"), state=None)) for game in GAMES}
    ids = [rng.randbytes(6).hex() for _ in range(MATCHES)]
    async with filling(path) as database, database.transaction() as transaction:
        for number, table in enumerate(ids):
            result = made_up_result(number, today - (1 - number / MATCHES) * DAYS * 86400, rng)
            await ledger.enter(transaction, replace(result, table=table))
            await stored.save(transaction, rows[result.game]._replace(id=table))
            await stored.close(transaction, table, keep=True)
    deck = " ".join(rank + suit for rank in "6789TJQKA" for suit in "scdh")
    moves = ((table, at, "" if at % MOVES_A_DECK else deck) for table in ids for at in range(MOVES))
    with closing(sqlite3.connect(path)) as sql, sql:
        sql.executemany("INSERT INTO moves VALUES (?, ?, '2 play Th', ?, 'person')", moves)


async def _seconds_to_start(staged):
    """The best of three, with the file in the system's cache."""
    times = []
    for _ in range(3):
        started = time.perf_counter()
        process = await staged.start()
        times.append(time.perf_counter() - started)
        await staged.end(process)
    return min(times)


async def start():
    """Start-up, until the first poll, with 100,000 stored matches of 100 moves and with none."""
    async with stage(paced=False) as staged:
        path = staged.folder / "kartishki.db"
        empty = await _seconds_to_start(staged)
        await _store_matches(path)
        full = await _seconds_to_start(staged)
        report("the database", f"{path.stat().st_size / 1e6:.0f} MB")
    figure = f"{full:.1f} s against {empty:.1f} s"
    return report("start-up", figure, f"{MOST_SECONDS} s more at most", full - empty <= MOST_SECONDS)
