"""The page in each of Telegram's clients, on old phones, and across an ending or an upgrade."""

import json
import shutil
import time

import pytest
from aiohttp import ClientSession
from playwright.async_api import expect

from bot.playground.mini_apps import DARK, launch_address, launch_data
from tests.bot.process.running import ROOT
from tests.bot.stories.club import find
from tests.bot.web.browser import open_table
from tests.bot.web.test_fingers import duel, point_of
from tests.simulation.fingers import game_buttons

# How each client tells the page of an event.
ENTRY_POINTS = {
    "Android": "Telegram.WebView.receiveEvent(name, data ?? undefined)",
    "iOS": "TelegramGameProxy.receiveEvent(name, data)",
    "Desktop": "TelegramGameProxy.receiveEvent(name, data ?? undefined)",
    "the third name": "TelegramGameProxy_receiveEvent(name, data)",
    "web": "frames[0].postMessage(JSON.stringify({ eventType: name, eventData: data }), '*')",
}
NATIVE = "window.posted = []; window.TelegramWebviewProxy = { postEvent: (name) => posted.push(name) };"
OF_2021 = """
    delete AbortSignal.timeout;
    delete Element.prototype.role;
    delete Array.prototype.at;
    for (const name of ["open", "show", "showModal", "close"]) delete HTMLDialogElement.prototype[name];
"""
BEFORE_2021 = """
    const listen = EventTarget.prototype.addEventListener;
    EventTarget.prototype.addEventListener = function (type, listener, options) {
        listen.call(this ?? window, type, listener, options?.capture ?? options === true);
    };
"""


async def address_for(club, person):
    hand = await club.until(lambda: club.hand(person))
    data = launch_data(club.telegram.token, person, time.time())
    return launch_address(find(hand, "🎴").web_app, data)


async def open_in(client, page, address):
    """Gives what has the table's elements."""
    if client != "web":
        await page.add_init_script(NATIVE)
        await page.goto(address)
        return page
    await page.set_content(f'<iframe src="{address}" width="370" height="760"></iframe>')
    return page.frames[1]


@pytest.mark.parametrize("client", ENTRY_POINTS)
async def test_back_the_theme_and_being_minimised_reach_the_page(club, page, live, client):
    async def tell(name, data=None):
        await page.evaluate(f"([name, data]) => {ENTRY_POINTS[client]}", [name, data])

    await club.start(COMPUTER_WORKERS=0, **live)
    leader, defender = await duel(club, "durak")
    table = await open_in(client, page, await address_for(club, leader))
    await table.locator("#score").click()
    await expect(table.locator("dialog")).to_be_visible()
    await tell("back_button_pressed")
    await expect(table.locator("dialog")).to_be_hidden()
    await tell("theme_changed", None)
    await tell("theme_changed", {"theme_params": DARK})
    await expect(table.locator("html")).to_have_attribute("data-theme", "dark")

    await table.locator("[data-playable]").first.press("Enter")
    await expect(table.locator("[data-card]")).to_have_count(5)
    await club.until(lambda: club.on_turn([defender]) and not club.on_turn([leader]))
    await club.press(defender, club.hand(defender), game_buttons(club.hand(defender))["take"].data)
    await club.until(lambda: not club.on_turn([defender]))
    assert not club.on_turn([leader])
    await tell("visibility_changed", {"is_visible": False})
    await club.until(lambda: club.on_turn([leader]))
    await tell("visibility_changed", {"is_visible": True})
    await expect(table.locator("body[data-offline]")).to_have_count(0)


async def test_a_reload_after_the_match_shows_its_result(club, page, live):
    await club.start(COMPUTER_WORKERS=0, **live)
    group, people = await club.gather(2)
    await club.match(group, people, "durak")
    await open_in("iOS", page, await address_for(club, people[0]))
    await page.locator("#score").click()
    await club.say(club.admin, group, "/stop")
    await expect(page.locator("[data-screen=result]")).to_contain_text("остановлена")
    await page.reload()
    await expect(page.locator("[data-screen=result]")).to_contain_text("остановлена")


async def test_an_open_page_reloads_itself_after_an_upgrade(club, page, live, tmp_path_factory):
    release = tmp_path_factory.mktemp("release")
    for package in ("bot", "games", "locales"):
        shutil.copytree(ROOT / package, release / package)
    with (release / "bot/web/page/app.js").open("a") as script:
        script.write("window.isUpgraded = true;\n")
    process = await club.start(COMPUTER_WORKERS=0, **live)
    leader, _ = await duel(club, "durak")
    await open_table(club, page, leader)
    await club.end(process)
    async with page.expect_event("load", timeout=60_000):
        await club.start(COMPUTER_WORKERS=0, PYTHONPATH=release, **live)
    await page.locator("[data-playable]").first.press("Enter")
    await expect(page.locator("[data-card]")).to_have_count(5)
    assert await page.evaluate("window.isUpgraded")


async def test_a_page_that_a_reload_does_not_renew_stops_and_says_so(club, page, live):
    refusal = {"type": "refused", "text": "устарела", "passes": False, "version": "next"}
    await page.route_web_socket(
        lambda url: True, lambda socket: socket.on_message(lambda _: socket.send(json.dumps(refusal)))
    )
    loads = []
    page.on("request", lambda request: request.is_navigation_request() and loads.append(request))
    await club.start(COMPUTER_WORKERS=0, **live)
    person = club.telegram.add_person("Аня")
    address = launch_address(live["WEBAPP_URL"], launch_data(club.telegram.token, person, time.time()))
    await page.goto(address, wait_until="commit")
    await expect(page.locator("#cover")).to_contain_text("устарела")
    assert len(loads) == 2


async def test_a_page_from_before_versions_is_told_to_reopen(club, live):
    await club.start(COMPUTER_WORKERS=0, **live)
    async with ClientSession(headers={"User-Agent": "Mozilla/5.0", "Accept-Language": "en-GB,en"}) as client:
        socket = await client.ws_connect(live["WEBAPP_URL"] + "/socket")
        refusal = await socket.receive_json()
    assert "out of date" in refusal["text"] and not refusal["passes"]


async def test_a_phone_of_2021_drags_cards_and_opens_panels(club, page, live):
    await club.start(COMPUTER_WORKERS=0, **live)
    leader, _ = await duel(club, "durak")
    await page.add_init_script(OF_2021)
    await open_table(club, page, leader)
    card = page.locator("[data-playable]").last
    for pixels, left in ((20, 6), (150, 5)):
        x, y = await point_of(card)
        await page.mouse.move(x, y)
        await page.mouse.down()
        await page.mouse.move(x, y - pixels)
        await expect(page.locator("[data-dragged]")).to_have_count(1)
        await page.mouse.up()
        await expect(page.locator("[data-dragged]")).to_have_count(0)
        await expect(page.locator("[data-card]")).to_have_count(left)
    await page.locator("#score").click()
    await expect(page.locator("dialog")).to_be_in_viewport()
    await page.keyboard.press("Escape")
    await expect(page.locator("dialog")).to_be_hidden()
    await expect(page.locator("#score")).to_be_focused()


@pytest.mark.parametrize(
    ("language", "advice"), [("ru", "кнопками в чате"), ("en", "buttons in the bot's chat")]
)
async def test_an_older_phone_is_sent_to_the_chat(club, page, live, language, advice):
    await club.start(COMPUTER_WORKERS=0, **live)
    person = club.telegram.add_person("Аня", language=language)
    await page.add_init_script(BEFORE_2021)
    await page.goto(launch_address(live["WEBAPP_URL"], launch_data(club.telegram.token, person, time.time())))
    await expect(page.locator("body")).to_contain_text(advice)
