"""How soon a slow phone can use the app."""

import asyncio
import shutil
import time

from playwright.async_api import async_playwright

from bot.playground.mini_apps import launch_address, launch_data
from tests.benchmarks.stage import percentile, report, stage
from tests.bot.web.caddy import caddy_in_front

# As Lighthouse has it.
SLOW_4G = {"latency": 150, "downloadThroughput": 1_600_000 / 8, "uploadThroughput": 750_000 / 8}
STOPWATCH = """new MutationObserver(() => {
    const note = () => (window.shownAt ??= performance.now());
    if (document.querySelector("[data-card], [data-game]")) requestAnimationFrame(note);
}).observe(document, { childList: true, subtree: true });"""


async def live_opening():
    """Opening the page with an empty cache, a CPU four times slower and a slow 4G link."""
    async with (
        stage(paced=True) as staged,
        caddy_in_front(staged.folder, "https") as settings,
        async_playwright() as playwright,
    ):
        ((table, group),) = (await staged.seat(1, ["khval"], clock=None)).items()
        await staged.start(COMPUTER_WORKERS=0, **settings)
        await asyncio.sleep(5)  # For the bot's other processes to start.
        launch = launch_data(staged.telegram.token, next(iter(group.members.values())), time.time())
        results = []
        for way, flags in (("HTTP/2", []), ("HTTP/1.1", ["--disable-http2"])):
            flags += ["--ignore-certificate-errors", "--disable-quic"]
            browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)
            for what, query, target in (("home", "", 1), ("the hand", f"?table={table}", 1.5)):
                address = launch_address(settings["WEBAPP_URL"] + query, launch)
                results.append(await _measure(browser, address, f"{way}, to {what}", target))
            await browser.close()
    return all(results)


async def _measure(browser, address, what, target):
    seconds = [await _open(browser, address) for _ in range(5)]
    median = percentile(seconds, 0.5)
    figure = f"{median:.2f} s, and {max(seconds):.2f} s at worst"
    return report(f"{what}, the median of five", figure, f"{target} s", median <= target)


async def _open(browser, address):
    page = await browser.new_page(viewport={"width": 390, "height": 740})
    tools = await page.context.new_cdp_session(page)
    await tools.send("Network.enable")
    await tools.send("Network.emulateNetworkConditions", {"offline": False} | SLOW_4G)
    await tools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    await page.add_init_script(STOPWATCH)
    await page.goto(address, wait_until="commit")
    await asyncio.sleep(3)  # Looking for the hand sooner would take a share of the slowed CPU.
    await page.locator("[data-card], [data-game]").first.wait_for()
    seconds = await page.evaluate("() => window.shownAt") / 1000
    await page.close()
    return seconds
