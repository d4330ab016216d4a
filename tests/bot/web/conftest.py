import pytest
from playwright.async_api import expect

from tests.bot.playground.conftest import page
from tests.bot.process.conftest import club
from tests.bot.process.running import PATIENCE, free_port

__all__ = ["club", "page"]


@pytest.fixture(autouse=True)
def patient():
    expect.set_options(timeout=PATIENCE * 1000)


@pytest.fixture
def live():
    port = free_port()
    return {"HTTP_PORT": port, "WEBAPP_URL": f"http://127.0.0.1:{port}/table"}
