"""The stand-in's limits, in virtual time: short waits are slept through, and long ones refused."""

import asyncio
from functools import wraps

import pytest

from bot.base.tasks import now
from bot.playground.telegram import Telegram
from tests.simulation import virtual_time


def in_virtual_time(test):
    @wraps(test)
    def run():
        virtual_time.run(test())

    return run


def new_dm(telegram):
    person = telegram.add_person("Гость")
    return telegram.say(person, person.dm, "/start").chat


async def send(telegram, chat):
    """Gives the seconds for which the call was held back, and the wait that it was told."""
    started = now()
    _, body = await telegram.call(telegram.token, "sendMessage", {"chat_id": chat.id, "text": "x"})
    return round(now() - started), body.get("parameters", {}).get("retry_after", 0)


@in_virtual_time
async def test_a_chat_takes_three_at_once_and_then_one_a_second():
    telegram = Telegram()
    dm = new_dm(telegram)
    assert [await send(telegram, dm) for _ in range(6)] == [(0, 0)] * 3 + [(1, 0)] * 3
    assert not telegram.refusals and telegram.slept_seconds == 3


@in_virtual_time
async def test_a_dm_takes_a_hundred_in_five_minutes_and_is_then_closed_for_long():
    telegram = Telegram()
    dm = new_dm(telegram)
    for _ in range(100):
        assert await send(telegram, dm) == (0, 0)
        await asyncio.sleep(1.1)
    _, wait = await send(telegram, dm)
    assert wait == pytest.approx(190, abs=1)
    await asyncio.sleep(wait)
    assert await send(telegram, dm) == (0, 0)


@in_virtual_time
async def test_a_group_takes_twenty_in_any_minute():
    telegram = Telegram()
    admin = telegram.add_person("Админ")
    group = telegram.add_group("Семья", [], [admin])
    telegram.add_bot(group, admin)
    for _ in range(20):
        assert await send(telegram, group) == (0, 0)
        await asyncio.sleep(1)
    assert await send(telegram, group) == (0, 40)


@in_virtual_time
async def test_all_chats_share_thirty_a_second():
    telegram = Telegram()
    assert [await send(telegram, new_dm(telegram)) for _ in range(31)] == [(0, 0)] * 30 + [(1, 0)]


def test_a_short_poll_that_repeats_its_offset_within_three_seconds_takes_three():
    async def seconds_of(polls):
        telegram, loop, taken = Telegram(), asyncio.get_running_loop(), []
        for offset, timeout in polls:
            began = loop.time()
            await telegram.call(telegram.token, "getUpdates", {"offset": offset, "timeout": timeout})
            taken.append(round(loop.time() - began))
        return taken

    polls = [(0, 1), (0, 1), (0, 1), (7, 1), (7, 0), (7, 2), (7, 5)]
    assert virtual_time.run(seconds_of(polls)) == [1, 3, 1, 1, 3, 2, 5]
