import io
import os
import shutil

import pytest
from PIL import Image
from playwright.async_api import async_playwright

from bot.playground.server import serve
from bot.playground.telegram import Telegram


def _png():
    file = io.BytesIO()
    Image.new("RGB", (4, 3), "green").save(file, "PNG")
    return file.getvalue()


PNG = _png()


@pytest.fixture
def telegram():
    return Telegram(flood_control=False)


@pytest.fixture
def call(telegram):
    """Makes a call that must succeed, and gives its result."""

    async def call(method, **params):
        status, body = await telegram.call(telegram.token, method, params)
        assert status == 200, body
        return body["result"]

    return call


@pytest.fixture
def vera(telegram):
    return telegram.add_person("Вера")


@pytest.fixture
async def group(telegram, vera):
    group = telegram.add_group("Семья", [vera], admins=[vera])
    telegram.add_bot(group, vera)
    return group


@pytest.fixture
async def url(telegram):
    async with serve(telegram) as url:
        yield url


@pytest.fixture
async def page():
    """A blank tab in Chromium, as wide as a phone. A script error on it fails the test."""
    chromium = shutil.which("chromium")
    if chromium is None:
        give_up = pytest.fail if os.environ.get("REQUIRE_BROWSER") else pytest.skip
        give_up("this test needs a browser, and there is no `chromium` on PATH")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium)
        page = await browser.new_page(viewport={"width": 390, "height": 800})
        errors = []
        page.on("pageerror", lambda error: errors.append(error))
        yield page
        await browser.close()
    assert errors == []
