"""A newcomer's journey through `kartishki demo`, in a real browser."""

import asyncio
import re
import signal
import sys

from playwright.async_api import expect

from tests.bot.process.running import AT_ONCE, PATIENCE, environment

PATIENT_PROGRAM = "from tests.bot.process.forks import *; wait_for_pictures(); sys.exit(main())"


async def test_from_the_hello_to_the_leaderboard(page, tmp_path):
    settings = environment(GROUP_GAP_SECONDS=1.1, **AT_ONCE)
    demo = await asyncio.create_subprocess_exec(
        *(sys.executable, "-c", PATIENT_PROGRAM),
        "demo",
        "--port",
        "0",
        "--no-browser",
        cwd=tmp_path,
        env=settings,
        stdout=asyncio.subprocess.PIPE,
    )
    try:
        announced = (await asyncio.wait_for(demo.stdout.readline(), PATIENCE)).decode()
        expect.set_options(timeout=PATIENCE * 1000)
        await page.goto(re.search(r"http://\S+", announced)[0] + "?lang=ru")
        await _play(page)
    finally:
        demo.send_signal(signal.SIGINT)
        assert await demo.wait() == 0
    assert not [*tmp_path.iterdir()]


async def _play(page):
    group, dm = page.get_by_test_id("group"), page.get_by_test_id("dm")

    async def say(words):
        await page.get_by_test_id("tab-group").click()
        await group.get_by_test_id("composer").fill(words)
        await group.get_by_test_id("send").click()

    await group.get_by_role("button", name="Хвал").click()
    await group.get_by_role("button", name="Раздать").click()
    await expect(group.get_by_test_id("photo").last).to_be_visible()
    await page.get_by_test_id("tab-dm").click()
    await expect(dm.get_by_test_id("text").last).to_contain_text("👉")
    await dm.locator("[data-style=success]").first.click()
    await expect(dm.get_by_test_id("toast")).to_contain_text("Ход:")
    # Until the next turn the hand is redrawn, and its buttons may move under a click.
    await expect(dm.get_by_role("button", name=re.compile("[♠♥♦♣]"))).to_have_count(8)
    await expect(dm.get_by_test_id("text").last).to_contain_text("👉")
    await dm.get_by_role("button", name="Открыть игру").click()
    await expect(dm.frame_locator("iframe").locator("button[data-card]")).to_have_count(8)
    await say("/stop")
    await expect(group.get_by_test_id("text").last).to_contain_text("🏁")
    await say("/stats")
    await expect(group.get_by_test_id("text").last).to_contain_text("📊")
