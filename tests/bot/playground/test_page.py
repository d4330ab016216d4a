"""The page and its API, with the bot's part played by a script."""

import json

import pytest
from aiohttp import ClientSession
from playwright.async_api import expect

from bot.playground.page import MOST_PEOPLE
from bot.playground.wire import Upload
from tests.bot.playground.conftest import PNG

NAME = "<img src=x onerror=alert(1)><b>Зоя"


@pytest.fixture
async def client(url):
    async with ClientSession(url) as client:
        yield client


async def room(client, lang):
    """Without the ages of its messages, which differ from one look to the next."""
    response = await client.get("/api/room", params={"lang": lang})
    return json.loads(await response.text(), object_hook=lambda fields: {**fields, "age": None})


async def next_update(call, kind, offset=0):
    while True:
        for update in await call("getUpdates", offset=offset, timeout=20):
            offset = update["update_id"] + 1
            if kind in update:
                await call("getUpdates", offset=offset)
                return update[kind]


async def test_a_newcomer_taps_and_starts_the_bot(page, url, call):
    await page.goto(f"{url}/?lang=ru")
    chat = (await next_update(call, "my_chat_member"))["chat"]["id"]
    group, dm = page.get_by_test_id("group"), page.get_by_test_id("dm")

    await page.get_by_test_id("add-person").click()
    await page.get_by_test_id("new-name").fill(NAME)
    await page.get_by_test_id("confirm-person").click()
    zoya = page.get_by_test_id("person").filter(has_text=NAME)
    await expect(zoya).to_have_attribute("aria-pressed", "true")

    text = f"🃏 <b>{NAME.replace('<', '&lt;')}</b> /help"
    keyboard = {"inline_keyboard": [[{"text": "Сесть", "callback_data": "sit"}]]}
    await call("sendMessage", chat_id=chat, text=text, parse_mode="HTML", reply_markup=keyboard)
    await expect(group.get_by_test_id("text").locator("b")).to_have_text(NAME)
    await expect(page.locator("img[src=x]")).to_have_count(0)

    await group.get_by_test_id("button").click()
    tap = await next_update(call, "callback_query")
    assert (tap["data"], tap["from"]["first_name"]) == ("sit", NAME)
    await call("answerCallbackQuery", callback_query_id=tap["id"], url="t.me/kartishki_bot?start=seat")
    await dm.get_by_test_id("start").click()
    assert (await next_update(call, "message"))["text"] == "/start seat"

    await call("sendPhoto", chat_id=tap["from"]["id"], photo=Upload("hand.png", PNG), caption="👉 Ваш ход")
    await expect(zoya.get_by_test_id("turn")).to_be_visible()
    await expect(dm.get_by_test_id("photo").last).to_have_js_property("naturalWidth", 4)
    await page.get_by_test_id("tab-group").click()
    await group.get_by_text("/help").click()
    assert (await next_update(call, "message"))["text"] == "/help"


async def test_each_language_has_its_own_group_to_which_the_bot_is_added_once(client, call):
    russian, english, again = [await room(client, lang) for lang in ("ru", "en-GB", "uk")]
    assert russian["group"]["id"] == again["group"]["id"] != english["group"]["id"]
    assert (russian["group"]["members"], english["group"]["members"]) == ("7 участников", "7 members")
    assert [person["started"] for person in english["people"]] == [True] * 4 + [False] * 2
    added = [update["my_chat_member"] for update in await call("getUpdates") if "my_chat_member" in update]
    assert [change["from"]["language_code"] for change in added] == ["ru", "en"]


@pytest.mark.parametrize("headers", [{"Host": "cards.example"}, {"Origin": "http://cards.example"}])
async def test_other_sites_are_kept_out(client, telegram, headers):
    assert (await client.get("/api/room", headers=headers)).status == 403
    assert (await client.post("/api/invite", json={"name": "Eve"}, headers=headers)).status == 403
    assert telegram.chats == {}


async def test_bad_requests_change_nothing(client):
    before = await room(client, "ru")
    vera, boris = (person["id"] for person in before["people"][:2])
    for path, body in [
        ("say", {"person": vera, "chat": boris, "text": "another's DM"}),
        ("say", {"person": vera, "chat": vera, "text": " "}),
        ("say", []),
        ("tap", {"person": vera, "chat": vera, "message": 9, "data": "x"}),
        ("invite", {"name": "x" * 65}),
    ]:
        assert (await client.post(f"/api/{path}", json=body)).status == 400
    assert await room(client, "ru") == before


async def test_the_group_is_bounded(client):
    for _ in range(MOST_PEOPLE):
        await client.post("/api/invite", json={"name": "Гость"})
    assert len((await room(client, "ru"))["people"]) == MOST_PEOPLE
