"""The real process, a real browser and a real Caddy."""

import asyncio
import os
import shutil
import signal
import time

import pytest
from aiohttp import ClientSession, WSMsgType
from playwright.async_api import expect

from bot.base.languages import LANGUAGES
from bot.playground.mini_apps import launch_data
from bot.text.words import voice
from tests.bot.process.running import PATIENCE, ROOT
from tests.bot.process.test_doctor import doctor
from tests.bot.stories.club import results
from tests.bot.web.browser import hurry, is_awaited, make_a_move, open_table
from tests.bot.web.caddy import caddy_in_front


@pytest.fixture
async def behind_caddy(tmp_path):
    if not shutil.which("caddy"):
        (pytest.fail if os.environ.get("REQUIRE_BROWSER") else pytest.skip)("there is no `caddy` on PATH")
    async with caddy_in_front(tmp_path, "http") as settings:
        yield settings


async def play(club, page, on_buttons, until):
    async with asyncio.timeout(PATIENCE):
        while not await until():
            await (club.move(on_buttons) if club.on_turn([on_buttons]) else make_a_move(page))


async def play_to_mid_trick(club, page, on_buttons):
    """Until the page is awaited in a later trick, with no click of its own on the way."""
    cards = page.locator("button[data-card]")
    async with asyncio.timeout(PATIENCE):
        while True:
            while not await is_awaited(page):
                await (club.move(on_buttons) if club.on_turn([on_buttons]) else hurry(page))
            held = await cards.count()
            if held < 9 and await page.locator(".laid .card").count():
                return
            await page.locator("[data-playable]").first.press("Enter")
            await expect(cards).not_to_have_count(held)


async def test_a_match_on_the_page_and_on_buttons_outlives_a_kill(club, page, behind_caddy):
    process = await club.start(COMPUTER_WORKERS=0, **behind_caddy)
    group, (on_page, on_buttons) = await club.gather(2, names=("Аня", "<img src=x>"))
    await club.lobby(group, [on_page], "khval target=6")
    # As partners against two computers they soon lose.
    for person, words in ((on_page, "/addbot simple"), (on_buttons, "/join"), (on_page, "/deal")):
        await club.say(person, group, words)
    await open_table(club, page, on_page)
    await expect(page.locator(".chairs")).to_contain_text("<img src=x>")
    cards = page.locator("button[data-card]")
    await expect(cards).to_have_count(9)
    await play_to_mid_trick(club, page, on_buttons)
    held = await cards.evaluate_all("cards => cards.map(card => card.dataset.card)")
    await club.end(process, signal.SIGKILL)
    await expect(page.locator("#banner")).to_be_visible()
    await club.start(COMPUTER_WORKERS=0, **behind_caddy)
    await expect(page.locator("#banner")).to_be_hidden()
    assert await cards.evaluate_all("cards => cards.map(card => card.dataset.card)") == held

    await page.locator("[data-playable]").last.drag_to(
        page.locator(".cloth"), source_position={"x": 10, "y": 14}
    )
    await expect(cards).to_have_count(len(held) - 1)
    # A click waits for a flying card to land, which over a whole match adds up.
    await page.emulate_media(reduced_motion="reduce")
    await play(club, page, on_buttons, page.locator("[data-screen=result]").count)
    assert await club.until(lambda: results(group))
    assert "hash" not in club.log and "Traceback" not in club.log


async def test_caddy_passes_only_the_table_and_the_doctor_knows_whether_it_answers(club, behind_caddy):
    status, said = await doctor(club, **behind_caddy)
    assert status == 1 and "FAIL live table" in said
    await club.start(**behind_caddy)
    assert (await doctor(club, **behind_caddy))[0] == 0
    public = behind_caddy["WEBAPP_URL"].removesuffix("/table")
    async with ClientSession() as client:
        statuses = [(await client.get(public + path)).status for path in ("/table", "/metrics", "/healthz")]
    assert statuses == [200, 404, 404]


async def test_enter_plays_a_card_and_a_hidden_page_gives_way_to_the_chat(club, page, live):
    await club.start(COMPUTER_WORKERS=0, **live)
    # Outside Telegram there is nothing to sign in with, and the page keeps saying so.
    await page.goto(live["WEBAPP_URL"])
    await page.wait_for_timeout(500)
    said = await page.locator("body").inner_text()
    assert any(voice(language)("live-page-outside") in said for language in LANGUAGES)
    await page.goto("about:blank")
    _, (person,) = await club.gather(1)
    await club.match(person.dm, [person])
    await open_table(club, page, person)
    await page.locator("[data-playable]").first.press("Enter")
    await expect(page.locator("button[data-card]")).to_have_count(8)
    await page.evaluate("Telegram.WebView.receiveEvent('visibility_changed', { is_visible: false })")
    await club.until(lambda: sum("️" in key.text for row in club.hand(person).buttons for key in row) == 8)
    await club.move(await club.turn([person]))
    await page.evaluate("Telegram.WebView.receiveEvent('visibility_changed', { is_visible: true })")
    await expect(page.locator("button[data-card]")).to_have_count(7)


async def test_a_move_that_the_connection_swallows_is_told_of_and_not_sent_again(club, page, live):
    await club.start(COMPUTER_WORKERS=0, **live)
    _, (person,) = await club.gather(1)
    await club.match(person.dm, [person])
    await open_table(club, page, person)
    await page.evaluate(
        """() => {
            const send = WebSocket.prototype.send;
            WebSocket.prototype.send = function (text) {
                if (!text.includes('"act"')) return send.call(this, text);
                WebSocket.prototype.send = send;
                this.close();
            };
        }"""
    )
    await page.locator("[data-playable]").first.press("Enter")
    await expect(page.locator("#toast")).to_contain_text("Ход не дошёл")
    await expect(page.locator("button[data-card]")).to_have_count(9)


async def test_the_page_is_small_and_strict_and_a_huge_message_is_cut_off(club, live):
    await club.start(**live)
    assert sum(file.stat().st_size for file in (ROOT / "bot/web/page").iterdir()) < 250_000
    _, (person,) = await club.gather(1)
    await club.match(person.dm, [person])
    async with ClientSession() as client:
        served = await client.get(live["WEBAPP_URL"] + "/")
        assert served.headers["Content-Security-Policy"].startswith("default-src 'self';")
        socket = await client.ws_connect(live["WEBAPP_URL"] + "/socket")
        await socket.send_json(
            {"type": "hello", "launch": launch_data(club.telegram.token, person, time.time())}
        )
        assert (await socket.receive_json())["name"] == "home"
        await socket.send_str('{"type": "beat"' + " " * 10_000 + "}")
        kinds = [message.type async for message in socket if '"screen"' not in str(message.data)]
        assert WSMsgType.TEXT not in kinds
