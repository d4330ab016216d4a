"""How soon the page shows a move, when the server is far away."""

import asyncio
import shutil
import time

from playwright.async_api import async_playwright

from bot.playground.mini_apps import launch_address, launch_data
from tests.benchmarks.live import start_live
from tests.benchmarks.stage import percentile, report, stage

TAPS = 16
TARGET_MILLISECONDS = 50
# Half of the round trip each way. Chromium's own throttling does not delay a socket's messages.
LAG = """{
    const { send } = WebSocket.prototype;
    const { set } = Object.getOwnPropertyDescriptor(WebSocket.prototype, "onmessage");
    WebSocket.prototype.send = function (text) { setTimeout(() => send.call(this, text), 150); };
    Object.defineProperty(WebSocket.prototype, "onmessage", {
        set(hear) { set.call(this, hear && ((message) => setTimeout(hear, 150, message))); },
    });
}"""
# From the finger's lifting to the end of the first frame that is painted with the card out of the hand.
STOPWATCH = """window.waits = [];
addEventListener("pointerup", ({ target, timeStamp }) => {
    const note = () => waits.push(performance.now() - timeStamp);
    const look = () => (target.isConnected ? requestAnimationFrame(look) : setTimeout(note));
    if (target.matches("[data-playable]")) requestAnimationFrame(look);
}, true);"""


async def live_tap():
    """From a tap on a card to its being seen on the cloth, with a round trip of 300 ms."""
    async with stage(paced=True) as staged, async_playwright() as playwright:
        ((table, group),) = (await staged.seat(1, ["khval"], clock=None)).items()
        _, _, url = await start_live(staged, COMPUTER_WORKERS=0)
        browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"))
        pages = []
        for person in group.members.values():
            pages.append(await browser.new_page(viewport={"width": 390, "height": 740}))
            await pages[-1].add_init_script(LAG + STOPWATCH)
            launch = launch_data(staged.telegram.token, person, time.time())
            await pages[-1].goto(launch_address(f"{url}?table={table}", launch))
            await pages[-1].locator("[data-card]").first.wait_for()
        waits = await _play(pages)
    figure = f"{percentile(waits, 0.5):.0f} ms at the median, and {max(waits):.0f} ms at worst"
    met = percentile(waits, 0.5) <= TARGET_MILLISECONDS
    return report(f"to its being seen, over {len(waits)} taps", figure, f"{TARGET_MILLISECONDS} ms", met)


async def _play(pages):
    waits = []
    while len(waits) < TAPS:
        for page in pages:
            playable = page.locator("[data-awaited] [data-playable]")
            if await playable.count():
                await playable.first.click(position={"x": 10, "y": 14})
            await asyncio.sleep(0.3)
        waits = [wait for page in pages for wait in await page.evaluate("waits")]
    return waits
