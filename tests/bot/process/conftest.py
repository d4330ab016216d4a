import signal

import pytest

from bot.playground.server import serve
from tests.bot.playground.strict import StrictTelegram
from tests.bot.process.forks import Fork
from tests.bot.process.running import LiveClub, environment


class ForkingClub(LiveClub):
    async def launch(self, *arguments, **settings):
        """Only a bot with modules of its own starts from scratch."""
        if "PYTHONPATH" in settings:
            return await super().launch(*arguments, **settings)
        told = environment(**self.settings | settings)
        self.processes.append(Fork(arguments, self.folder, told, self.folder / "log"))
        return self.processes[-1]


@pytest.fixture
async def club(tmp_path):
    telegram = StrictTelegram(flood_control=False)
    async with serve(telegram) as url:
        club = ForkingClub(telegram, url, tmp_path)
        yield club
        for process in club.processes:
            await club.end(process, signal.SIGKILL)
    assert not telegram.misfits, telegram.misfits[:3]
