"""The real bot with no socket, thread or process of its own: a wire to the stand-in and a disk in memory."""

import asyncio
import json
import sqlite3
from contextlib import closing
from contextvars import ContextVar
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from types import SimpleNamespace

from aiogram.client.session.base import BaseSession
from aiogram.exceptions import TelegramNetworkError

from bot.app.running import serve
from bot.app.wiring import Externals
from bot.base.settings import Settings
from bot.base.tasks import now
from bot.playground.updates import Delivery, WebhookQueues
from bot.playground.wire import Upload
from bot.store.backup import back_up, restore
from bot.store.checks import is_damaged
from bot.store.database import Database
from bot.store.opening import migrate
from bot.telegram.delivery.connection import Call
from bot.telegram.intake.webhook import SECRET_HEADER
from bot.workers.computer_pool import ComputerPool
from tests.bot.playground.conftest import PNG

EPOCH = 1_800_000_000
WEBHOOK = {"webhook_url": "https://bot.example/hook", "webhook_secret": "secret", "http_port": 8080}

_life = ContextVar("life", default=None)


class Wire(BaseSession):
    def __init__(self, rig):
        super().__init__()
        self._telegram = rig.telegram
        self._life = rig.life
        self._overhear = rig.overhear

    async def make_request(self, bot, method, timeout=None):
        self._life.check()
        name, files = method.__api_method__, {}
        prepared = ((key, self.prepare_value(value, bot, files)) for key, value in method if key != "name")
        params = {key: value for key, value in prepared if value}
        params |= {key: Upload(file.filename, file.data) for key, file in files.items()}
        self._overhear(name, params)
        try:
            async with asyncio.timeout(timeout):
                status, body = await self._telegram.call(bot.token, name, params)
        except TimeoutError:
            raise TelegramNetworkError(method, "Request timeout error") from None
        if status == 200 and isinstance(method, Call):
            return body["result"]
        return self.check_response(
            bot, method, status, body if isinstance(body, str) else json.dumps(body)
        ).result

    async def close(self):
        pass

    async def stream_content(self, url, **_):
        token, _, path = url.partition("/file/bot")[2].partition("/")
        yield self._telegram.download(token, path)


class Disk:
    """One SQLite database that outlives the bot. A commit takes time, and a crash may come on either side."""

    def __init__(self):
        self.sql = sqlite3.connect(":memory:")
        migrate(self.sql, "in memory")
        self.full = False

    def reopen(self):
        """By way of a real file, which is backed up, restored, and checked as at a start."""
        with TemporaryDirectory() as folder:
            live, copy = Path(folder, "live.db"), Path(folder, "copy.db")
            with closing(sqlite3.connect(live)) as file:
                self.sql.backup(file)
            back_up(live, copy)
            restore(live, copy)
            with closing(sqlite3.connect(live)) as file:
                assert not is_damaged(file)
                migrate(file, live)
                file.backup(self.sql)

    async def execute_fetchall(self, sql, parameters):
        if life := _life.get():
            life.check()
        if self.full and not sql.lstrip().startswith("SELECT"):
            raise sqlite3.OperationalError("database or disk is full")
        return self.sql.execute(sql, parameters).fetchall()

    async def executemany(self, sql, rows):
        for row in rows:
            await self.execute_fetchall(sql, row)

    async def commit(self):
        await asyncio.sleep(0.001)
        self.sql.commit()
        await asyncio.sleep(0.001)

    async def rollback(self):
        self.sql.rollback()


class Life:
    """One run of the bot, from its start to its stop or its death."""

    def __init__(self):
        self.tasks = {}  # As a set with an order, so that a seed repeats a run.
        self.dead = False
        self.stopping = asyncio.Event()

    def check(self):
        if self.dead:
            raise asyncio.CancelledError


class ReviewsHere:
    """Virtual time cannot wait for a process. A review takes its time here, and finds nothing."""

    def __init__(self, workers, start_up):
        pass

    async def run(self, function, record, numbers, is_compiled):
        await asyncio.sleep(10)
        return []

    def kill(self):
        pass


def _create_task(loop, work, **options):
    task = asyncio.Task(work, loop=loop, **options)
    if life := _life.get():
        life.tasks[task] = None
        task.add_done_callback(life.tasks.pop)
    return task


class Rig:
    def __init__(self, telegram, seed=0, **settings):
        self.telegram = telegram
        self.settings = Settings.model_validate({"bot_token": telegram.token, "backup_dir": "off"} | settings)
        self.disk = Disk()
        self.bot_rng = Random(seed)
        self.time_shift = 0  # Of the whole world's date, in seconds,
        self.clock_error = 0  # and of the bot's machine's alone.
        self.gives_header_date = True
        telegram.calendar = self.true_time
        self.http_server = None
        self.picture = None  # The last one drawn.
        self.overhear = lambda method, params: None
        self.sessions = self.parts = self.running = self.life = self.main = None
        asyncio.get_running_loop().set_task_factory(_create_task)

    async def _render(self, picture):
        self.picture = picture
        # Drawing is too slow for thousands of matches, and has tests of its own.
        return PNG + str(hash(picture)).encode()

    def true_time(self):
        return EPOCH + now() + self.time_shift

    def wall_clock(self):
        return self.true_time() + self.clock_error

    async def _header_date(self):
        return self.true_time() if self.gives_header_date else None

    def within_life(self, work):
        """As a task of the bot's, which dies with it."""
        token = _life.set(self.life)
        task = asyncio.create_task(work)
        _life.reset(token)
        return task

    def _started(self, started):
        self.running = started.result()
        self.parts, self.sessions = self.running.services, self.running.services.sessions

    def start(self):
        if self.life:
            self.disk.reopen()
        self.life, self.sessions, self.running = Life(), None, None
        started = asyncio.Future()
        started.add_done_callback(self._started)
        around = Externals(
            session=Wire(self),
            database=Database(self.disk),
            computer_pool=ComputerPool(0),
            review_pool=ReviewsHere,
            render=self._render,
            header_date=self._header_date,
            wall_clock=self.wall_clock,
            rng=self.bot_rng,
            started=started,
        )
        self.main = self.within_life(serve(self.settings, around, self.life.stopping))

    async def take_webhooks(self):
        """In place of the HTTP between the stand-in and the listener."""
        await WebhookQueues(self.telegram.updates, self._post).run()

    async def _post(self, update):
        life, webhook = self.life, self.running and self.running.webhook
        await asyncio.sleep(0.01)
        if life.dead or webhook is None or not self.telegram.updates.webhook_url:
            return Delivery(is_taken=False)
        request = SimpleNamespace(
            headers={SECRET_HEADER: self.telegram.updates.webhook_secret},
            json=partial(asyncio.sleep, 0, update),
        )
        receiving = self.within_life(webhook.receive(request))
        await asyncio.wait([receiving])
        return Delivery(is_taken=not receiving.cancelled() and not receiving.exception())

    async def stop(self):
        """SIGTERM."""
        self.life.stopping.set()
        await self.main
        await self.kill()

    async def kill(self):
        """kill -9: nothing more is stored or sent."""
        self.life.dead = True
        self.disk.sql.rollback()
        while self.life.tasks:
            for task in list(self.life.tasks):
                task.cancel()
            await asyncio.sleep(0)
        self.sessions = None

    def rows(self, sql, *parameters):
        return self.disk.sql.execute(sql, parameters).fetchall()
