"""The real program in a process of its own, against the stand-in over HTTP."""

import asyncio
import os
import signal
import socket
import sys
from pathlib import Path
from random import Random

from bot.base.settings import Settings
from tests.bot.stories.club import Club, posts

ROOT = Path(__file__).parents[3]
PROGRAM = (sys.executable, "-c", "import sys; from bot.cli import main; sys.exit(main())")
UNPACED = dict.fromkeys(("GROUP_GAP_SECONDS", "DM_GAP_SECONDS", "CALLS_PER_SECOND"), "0")
AT_ONCE = dict.fromkeys(("COMPUTER_DELAY_SECONDS", "DOUBT_PAUSE_SECONDS"), "0")
GLANCE = 0.01  # Looking more often takes the CPU from the bot.
PATIENCE = 120  # Only a failing test waits this long.


def environment(**settings):
    """Ours, without whatever the person running the tests has set for a real bot."""
    inherited = {
        name: value for name, value in os.environ.items() if name.lower() not in Settings.model_fields
    }
    return inherited | {"PYTHONPATH": str(ROOT)} | {name: str(value) for name, value in settings.items()}


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        return taken.getsockname()[1]


class LiveClub(Club):
    """The stories' helpers, in real time and with no pacing."""

    def __init__(self, telegram, url, folder):
        self.telegram, self.folder, self.rng = telegram, folder, Random(1)
        self.settings = {"BOT_TOKEN": telegram.token, "TELEGRAM_API_URL": url, **UNPACED, **AT_ONCE}
        self.processes = []

    @property
    def log(self):
        return (self.folder / "log").read_text()

    async def launch(self, *arguments, **settings):
        with (self.folder / "log").open("a") as log:
            process = await asyncio.create_subprocess_exec(
                *PROGRAM,
                *arguments,
                cwd=self.folder,
                env=environment(**self.settings | settings),
                stdout=log,
                stderr=log,
            )
        self.processes.append(process)
        return process

    async def start(self, **settings):
        before = self.telegram.calls["getUpdates"] + self.telegram.calls["setWebhook"]
        process = await self.launch("run", **settings)
        calls = self.telegram.calls
        await self.until(lambda: calls["getUpdates"] + calls["setWebhook"] > before or process.returncode)
        assert process.returncode is None, self.log
        return process

    async def end(self, process, number=signal.SIGTERM):
        if process.returncode is None:
            process.send_signal(number)
        return await asyncio.wait_for(process.wait(), PATIENCE)

    async def until(self, done, seconds=PATIENCE):
        async with asyncio.timeout(PATIENCE):
            while not (found := done()):
                await asyncio.sleep(GLANCE)
        return found

    async def wait(self, seconds=1):
        await asyncio.sleep(GLANCE if seconds < 1.5 else 0.05)

    async def say(self, person, chat, text, **where):
        """Taps wait in line behind a chat's commands, so an answered one shows that this one is done."""
        asked = self.telegram.say(person, chat, text, **where)
        await self.press(person, asked, "nothing")

    async def lobby(self, chat, people, command="khval"):
        before = chat.last_message_id
        await self.say(people[0], chat, f"/new {command}")
        lobby = await self.until(
            lambda: next((m for m in posts(chat) if m.id > before and "🔒" in m.text), None)
        )
        for person in people[1:]:
            await self.tap(person, lobby, "Сесть")
        return lobby
