"""Playing on the live table in Chromium, by what is on the screen."""

import asyncio
import time
from contextlib import suppress

from playwright.async_api import Error

from bot.playground.mini_apps import launch_address, launch_data
from tests.bot.stories.club import find


async def open_table(club, page, person):
    hand = await club.until(lambda: club.hand(person))
    data = launch_data(club.telegram.token, person, time.time())
    await page.goto(launch_address(find(hand, "Открыть игру").web_app, data))
    await page.locator("#cover").wait_for(state="hidden")


async def is_awaited(page):
    return await page.locator(".live-table[data-awaited]").count() > 0


async def hurry(page):
    """A finished trick is tapped away."""
    await page.locator("#table").evaluate_all(
        "(tables) => tables[0]?.dispatchEvent(new PointerEvent('pointerdown', { bubbles: true }))"
    )
    await asyncio.sleep(0.02)


async def make_a_move(page):
    """Or a step towards one."""
    if not await is_awaited(page):
        await hurry(page)
        return
    keys = page.locator("#docked .row button")
    picked = await page.locator("[data-picked]").count()
    wanted = [
        page.locator("[data-playable]" if not picked else "nothing"),
        *(keys.and_(page.locator(f"[data-style={style}]")) for style in ("success", "primary")),
        keys,
    ]
    for choices in wanted:
        if await choices.count():
            # The table may move on under the finger.
            with suppress(Error):
                await choices.first.click(position={"x": 10, "y": 14}, timeout=1000)
            return
