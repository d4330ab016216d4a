"""What the bot itself costs, with Telegram's limits out of the way: CPU for a tap, and memory for a table."""

import asyncio
import json
import sys
import time

from bot.base.tasks import now
from bot.tables.table import DAY
from tests.benchmarks.crowd import Crowd
from tests.benchmarks.stage import cpu_seconds, report, resident_bytes, stage
from tests.bot.process.running import environment

ACTIVE = 14
TAPS = 600
IN_FLIGHT = 14


async def _cpu_a_tap(staged, process, crowd):
    """In seconds, once the caches are warm."""
    await staged.until(lambda: crowd.taps > 100)
    crowd.reset()
    edits, spent = staged.telegram.calls["editMessageText"], cpu_seconds(process)
    await staged.until(lambda: crowd.taps >= TAPS)
    crowd.playing = False
    edits = staged.telegram.calls["editMessageText"] - edits
    return (cpu_seconds(process) - spent) / crowd.taps, edits / crowd.taps


async def tap():
    """Pacing off, text tables: a tap, stored and drawn, beside a bare aiogram handler with the same calls."""
    async with stage(paced=False) as staged:
        telegram, edits = staged.telegram, []
        crowd = Crowd(telegram, await staged.seat(ACTIVE, pictures=False), thinking=False)
        telegram.mischief = lambda method, params: (
            edits.append(dict(params)) if method == "editMessageText" else None
        )
        process = await staged.start()
        ours, edits_a_tap = await _cpu_a_tap(staged, process, crowd)
        await staged.end(process)
        telegram.mischief = None
        bare = await _bare_cpu_a_tap(staged, edits, edits_a_tap)
    report("a tap", f"{ours * 1000:.1f} ms of CPU, with {edits_a_tap:.1f} edits")
    report("the bare handler", f"{bare * 1000:.1f} ms")
    return report("ratio", f"{ours / bare:.2f}", "2 at most", ours <= 2 * bare)


async def _bare_cpu_a_tap(staged, edits, edits_a_tap):
    telegram, script = staged.telegram, staged.folder / "script.json"
    names = ("chat_id", "message_id", "text", "parse_mode", "reply_markup")
    kept = [{name: edit[name] for name in names} for edit in edits if "reply_markup" in edit]
    script.write_text(json.dumps({"edits": kept, "edits_a_tap": edits_a_tap}))
    await telegram.call(telegram.token, "deleteWebhook", {"drop_pending_updates": True})
    command = (sys.executable, "-m", "tests.benchmarks.bare", script)
    staged.processes.append(
        process := await asyncio.create_subprocess_exec(*command, env=environment(**staged.settings))
    )
    dm = next(chat for chat in telegram.chats.values() if chat.person)
    hand = next(message for message in dm.messages.values() if message.buttons)

    async def tap_through(count):
        count, edited = count // IN_FLIGHT * IN_FLIGHT, telegram.calls["editMessageText"]
        for _ in range(count // IN_FLIGHT):
            await asyncio.gather(
                *(telegram.tap(dm.person, hand, "x").settled.wait() for _ in range(IN_FLIGHT))
            )
        await staged.until(lambda: telegram.calls["editMessageText"] >= edited + int(count * edits_a_tap) - 1)
        return count

    polls = telegram.calls["getUpdates"]
    await staged.until(lambda: telegram.calls["getUpdates"] > polls)
    await tap_through(100)
    spent = cpu_seconds(process)
    taps = await tap_through(TAPS)
    spent = cpu_seconds(process) - spent
    process.kill()  # Asked to stop, it would print a traceback for each edit that is still under way.
    return spent / taps


async def _with_open_tables(count):
    """Start-up in seconds, memory once every message is drawn, a tap's CPU, and the wait after a restart."""
    async with stage(paced=False) as staged:
        telegram = staged.telegram
        await staged.seat(count, pictures=False, clock=DAY, touched=time.time() - 3600)
        active = await staged.seat(ACTIVE, pictures=False, clock=DAY)
        started = now()
        process = await staged.start(COMPUTER_DELAY_SECONDS=0.01)
        start_up = now() - started
        await staged.until(lambda: staged.count("SELECT count(*) FROM messages") >= 5 * (count + ACTIVE))
        memory, crowd = resident_bytes(process), Crowd(telegram, active, thinking=False)
        for group in active.values():
            for person in group.members.values():
                telegram.say(person, person.dm, "/hand")
        cpu, _ = await _cpu_a_tap(staged, process, crowd)
        await staged.end(process)
        return start_up, memory, cpu, await _active_tables_first(staged, active)


async def _active_tables_first(staged, active):
    """With the default pacing: the share of the first calls after a restart that go to the active tables."""
    theirs = {chat for group in active.values() for chat in (group.id, *group.members)}
    chats = []
    staged.telegram.mischief = lambda method, params: (
        chats.append(int(params["chat_id"])) if "edit" in method else None
    )
    await staged.start(
        GROUP_GAP_SECONDS="", DM_GAP_SECONDS="", CALLS_PER_SECOND="", COMPUTER_DELAY_SECONDS=""
    )
    await staged.until(lambda: len(chats) >= ACTIVE * 3 // 2)
    return sum(chat in theirs for chat in chats[: ACTIVE * 3 // 2]) / (ACTIVE * 3 // 2)


async def growth():
    """1,000 and 10,000 open tables, beside none."""
    base_start, base_memory, base_cpu, _ = await _with_open_tables(0)
    report(
        "no idle tables",
        f"{base_start:.1f} s to start, {base_memory / 1e6:.0f} MB, {base_cpu * 1000:.1f} ms a tap",
    )
    met = []
    for count in (1000, 10_000):
        start_up, memory, cpu, first = await _with_open_tables(count)
        each = (memory - base_memory) / count / 1000
        report(
            f"{count:,} tables",
            f"{start_up:.1f} s to start, {memory / 1e6:.0f} MB, {cpu * 1000:.1f} ms a tap",
        )
        met.append(report("memory a table", f"{each:.0f} KB", "50 KB", each <= 50))
        met.append(report("first redraws that are of active tables", f"{first:.0%}", "all", first == 1))
    return all(met)
