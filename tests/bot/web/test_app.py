"""The Mini App's journeys in Chromium, with the real process behind it."""

import asyncio
import io
import signal
import time

import pytest
from PIL import Image
from playwright.async_api import expect

from bot.playground.mini_apps import launch_address, launch_data
from tests.bot.process.running import PATIENCE
from tests.bot.web.browser import make_a_move
from tests.bot.web.test_clients import ENTRY_POINTS, open_in

# Every message takes this long each way. While `cut` is set, the socket swallows them and stays open.
LAGGING = """
    const Real = WebSocket;
    window.WebSocket = class extends Real {
        send(text) { setTimeout(() => window.cut || this.readyState !== 1 || super.send(text), 150); }
        set onmessage(hear) {
            this.hear = hear;
            super.onmessage = (message) => setTimeout(() => this.hear?.(message), 150);
        }
    };
"""


@pytest.fixture
async def person(club, live):
    await club.start(COMPUTER_WORKERS=0, **live)
    _, (person,) = await club.gather(1)
    return person


async def menu_address(club, person, at=""):
    url = (await club.until(lambda: club.telegram.menu_button.get("web_app")))["url"]
    return launch_address(url + (at and f"?at={at}"), launch_data(club.telegram.token, person, time.time()))


async def showing(app, name):
    await expect(app.locator(f"[data-screen={name}]")).to_be_visible()


async def choose(app, game, action):
    await app.locator(f"[data-game={game}]").click()
    await app.locator(f"[data-action={action}]").click()


async def play_out(*apps):
    async with asyncio.timeout(PATIENCE):
        while playing := [app for app in apps if not await app.locator("[data-screen=result]").count()]:
            for app in playing:
                await make_a_move(app)


@pytest.mark.parametrize("client", ENTRY_POINTS)
async def test_back_goes_up_one_screen_at_a_time_under_lag(club, page, person, client):
    async def tell(name, data=None):
        await page.evaluate(f"([name, data]) => {ENTRY_POINTS[client]}", [name, data])

    await page.add_init_script(LAGGING)
    app = await open_in(client, page, await menu_address(club, person))
    await app.locator("[data-game=khval]").click()
    await expect(app.locator(".sheet .emblem.small svg")).to_have_count(3)
    await tell("back_button_pressed")
    await expect(app.locator("[data-action=solo]")).to_have_count(0)
    await choose(app, "khval", "set-up")
    await showing(app, "lobby")
    await app.locator("[data-go^=rules]").click()
    await showing(app, "rules")
    await tell("back_button_pressed")
    await app.locator("[data-action=deal]").click()
    await expect(app.locator("button[data-card]")).to_have_count(9)
    await tell("back_button_pressed")
    await showing(app, "home")

    await tell("safe_area_changed", {"top": 47, "bottom": 20})
    await tell("content_safe_area_changed", {"top": 46})
    await expect(app.locator("#screen")).to_have_css("padding-top", "93px")


async def test_a_match_alone_its_result_its_review_and_the_next(club, page, person):
    await page.emulate_media(reduced_motion="reduce")
    await open_in("Android", page, await menu_address(club, person))
    await choose(page, "holdem", "set-up")
    await page.locator("[data-argument='hands=']").select_option("5")
    await expect(page.locator("header")).to_contain_text("5 раздач")
    await page.locator("[data-action=level]").select_option("simple")
    await page.locator("[data-action=deal]").click()
    await play_out(page)
    await page.locator("[data-action=review]").click()
    await showing(page, "review")
    await expect(page.locator("progress")).to_have_count(0)
    await page.evaluate("Telegram.WebView.receiveEvent('back_button_pressed')")
    await page.locator("[data-action=again]").click()
    await expect(page.locator("button[data-card]")).to_have_count(2)
    assert "Traceback" not in club.log


async def test_in_the_playground_a_friend_comes_by_the_link_and_both_play_in_the_app(club, page, person):
    app = page.frame_locator("[data-testid=mini-app]:visible")
    await page.goto(club.settings["TELEGRAM_API_URL"] + "/?lang=ru")
    await page.get_by_test_id("tab-dm").click()
    await page.locator("#dm").get_by_test_id("menu-button").click()
    await choose(app, "durak", "friends")
    await app.locator("[data-telegram]").click()
    await page.get_by_test_id("share-send").click()
    await page.locator("#dm").get_by_test_id("menu-button").click()
    await app.locator("[data-go^=table]").click()
    await showing(app, "lobby")
    await page.get_by_test_id("person").first.click()
    await expect(app.locator(".page")).to_contain_text("2 из 6")
    await app.locator("[data-action=deal]").click()
    await expect(app.locator("button[data-card]")).to_have_count(6)
    await page.get_by_test_id("person").nth(1).click()
    await expect(app.locator("button[data-card]")).to_have_count(6)
    await page.locator("[data-testid=mini-app-back]:visible").click()
    await showing(app, "home")


async def test_a_newcomer_is_asked_once_for_leave_to_write_and_has_their_photo(club, page, person):
    async def asked():
        await showing(page, "home")
        return (await page.evaluate("posted")).count("web_app_request_write_access")

    newcomer, photo = club.telegram.add_person("Борис"), io.BytesIO()
    Image.new("RGB", (160, 160), "navy").save(photo, "JPEG")
    newcomer.photo = photo.getvalue()
    await open_in("iOS", page, await menu_address(club, person))
    assert await asked() == 0
    await page.goto("about:blank")
    await page.goto(await menu_address(club, newcomer))
    assert await asked() == 1
    await page.reload()
    assert await asked() == 0
    await choose(page, "durak", "solo")
    await expect(page.locator("button[data-card]").first).to_be_visible()
    await expect(page.locator("[data-screen=table] img").first).to_have_js_property("naturalWidth", 160)


@pytest.mark.parametrize("screen", ["lobby", "stats"])
async def test_a_screen_comes_back_by_itself_after_a_kill(club, page, live, person, screen):
    await page.goto(await menu_address(club, person))
    await (choose(page, "durak", "friends") if screen == "lobby" else page.locator("[data-go=stats]").click())
    await showing(page, screen)
    await club.end(club.processes[0], signal.SIGKILL)
    await expect(page.locator("#offline")).to_be_visible()
    await club.start(COMPUTER_WORKERS=0, **live)
    await expect(page.locator("#offline")).to_be_hidden()
    await page.reload()
    await showing(page, screen)


async def test_a_tap_into_a_dead_connection_is_told_of_before_the_link_is_given_up(club, page, person):
    await page.add_init_script(LAGGING)
    await page.goto(await menu_address(club, person, "settings"))
    switch = page.locator("[data-subject=large_cards]")
    await expect(switch).to_have_attribute("aria-checked", "false")
    await page.evaluate("window.cut = true")
    await switch.click()
    await page.wait_for_function("() => document.body.hasAttribute('data-offline')")
    await expect(page.locator("#message")).to_contain_text("Нет связи")
    await page.evaluate("window.cut = false")
    await expect(page.locator("#offline")).to_be_hidden()
    await switch.click()
    await expect(switch).to_have_attribute("aria-checked", "true")
    await expect(switch).to_be_focused()


async def test_a_refused_choice_goes_back_and_a_refused_page_says_why(club, page, live, person):
    await page.goto(await menu_address(club, person))
    await choose(page, "khval", "set-up")
    target = page.locator("[data-argument='target=']")
    await target.evaluate("select => select.append(new Option('?', '7'))")
    await target.select_option("7")
    await expect(page.locator("#message")).to_be_visible()
    await expect(target).to_have_value("6")
    await page.goto("about:blank")
    await page.goto(launch_address(live["WEBAPP_URL"], launch_data("1:another", person, time.time())))
    await expect(page.locator("#cover")).to_contain_text("Не могу понять, кто вы")


@pytest.mark.parametrize("language", ["ru", "en"])
async def test_no_screen_is_wider_than_the_narrowest_phone(club, page, live, language):
    await club.start(COMPUTER_WORKERS=0, **live)
    _, people = await club.gather(2, names=("Щ" * 40, "W" * 40), language=language, title="Ж" * 60)
    await page.set_viewport_size({"width": 320, "height": 568})
    await page.goto(await menu_address(club, people[0]))
    await choose(page, "rotating", "friends")
    await showing(page, "lobby")
    for at in ("", "home", "stats", "history", "rules", "rules/holdem", "settings"):
        if at:
            await page.goto(await menu_address(club, people[0], at))
            await showing(page, at.partition("/")[0])
        right_edges = await page.locator("#screen :is(button, select, p, b, h1)").evaluate_all(
            "all => all.map((each) => each.getBoundingClientRect().right)"
        )
        assert right_edges and max(right_edges) <= 320.5, at


async def test_a_redraw_keeps_what_has_not_changed_and_replaces_a_control_that_has(club, page, person):
    await page.goto(await menu_address(club, person))
    await showing(page, "home")
    kept = await page.evaluate(
        """async () => {
            const { update } = await import(document.querySelector("[href$='screens.js']").href);
            const parse = (innerHTML) => Object.assign(document.createElement("div"), { innerHTML });
            const shown = parse('<p>1</p><button data-go="a">A</button><button data-go="b">B</button><i>');
            const before = [...shown.children];
            update(shown, parse('<p>2</p><button data-go="a">A!</button><button data-go="c">B</button>'));
            return [shown.textContent, ...before.map((node) => node.parentNode === shown)];
        }"""
    )
    assert kept == ["2A!B", True, True, False, False]


async def test_what_has_been_unfolded_stays_so_through_a_redraw(club, page, person):
    await page.goto(await menu_address(club, person))
    await choose(page, "durak", "set-up")
    await page.locator("summary").click()
    await page.locator("[data-action=addbot]").click()
    await expect(page.locator(".page")).to_contain_text("2 из 6")
    assert await page.locator("details[open]").count() == 1
