import signal

import pytest

from bot.playground.server import serve
from bot.playground.telegram import Telegram
from tests.bot.process.running import LiveClub


@pytest.fixture
async def club(tmp_path):
    telegram = Telegram(flood_control=False)
    async with serve(telegram) as url:
        club = LiveClub(telegram, url, tmp_path)
        yield club
        for process in club.processes:
            await club.end(process, signal.SIGKILL)
