import asyncio

from bot.store.database import Batches, Database, StorageError, Writes
from tests.simulation.rig import Disk


async def steps(batches, count):
    async def step(number):
        await (writes := Writes()).write("INSERT INTO handled (fingerprint) VALUES (?)", bytes([number]))
        await batches.commit(writes)

    return await asyncio.gather(*map(step, range(count)), return_exceptions=True)


async def test_steps_that_come_together_share_a_commit_and_its_fate():
    disk, statements = Disk(), []
    batches = Batches(Database(disk))
    disk.full = True
    assert [type(each) for each in await steps(batches, 3)] == [StorageError] * 3
    disk.full = False
    disk.sql.set_trace_callback(statements.append)
    assert await steps(batches, 50) == [None] * 50
    assert statements.count("COMMIT") == 1
    assert disk.sql.execute("SELECT count(*) FROM handled").fetchone() == (50,)
