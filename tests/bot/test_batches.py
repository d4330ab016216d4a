import asyncio

from bot.base.tasks import now
from bot.store.database import GATHERING_SECONDS, Batches, Database, StorageError, Writes
from tests.simulation import virtual_time
from tests.simulation.rig import Disk


async def steps(batches, count, start=0):
    async def step(number):
        await (writes := Writes()).write("INSERT INTO handled (fingerprint) VALUES (?)", bytes([number]))
        await batches.commit(writes)

    return await asyncio.gather(*map(step, range(start, start + count)), return_exceptions=True)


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


def test_in_a_crowd_steps_wait_for_each_other_and_a_lone_one_does_not():
    async def told():
        disk, statements = Disk(), []
        batches = Batches(Database(disk))
        disk.sql.set_trace_callback(statements.append)
        await steps(batches, 2)
        first = asyncio.create_task(steps(batches, 1, start=2))
        await asyncio.sleep(GATHERING_SECONDS / 2)
        await asyncio.gather(first, steps(batches, 1, start=3))
        assert statements.count("COMMIT") == 2
        await asyncio.sleep(1)
        began = now()
        assert await steps(batches, 1, start=4) == [None] and now() - began < GATHERING_SECONDS

    virtual_time.run(told())
