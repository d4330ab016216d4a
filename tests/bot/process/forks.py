"""The program forked from a process that has imported it already, which saves each start five seconds."""

import asyncio
import multiprocessing
import os
import sys
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module

from bot.cli import main

SERVER = multiprocessing.get_context("forkserver")
SERVER.set_forkserver_preload(["bot.app.lean_aiogram", "bot.app.running", "bot.cli.doctor", __name__])


def wait_for_pictures():
    """On a busy machine the bot would rightly send text in place of a late picture."""
    import_module("bot.app.lean_aiogram")
    import_module("bot.telegram.delivery.client").DRAWING_SECONDS = 120


def _be_the_program(arguments, folder, environment, log):
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    with log.open("a") as file:
        os.dup2(file.fileno(), 1)
        os.dup2(file.fileno(), 2)
    wait_for_pictures()
    sys.exit(main(arguments))


class Fork:
    """With as much of asyncio's `Process` as the tests use."""

    def __init__(self, arguments, folder, environment, log):
        self._process = SERVER.Process(target=_be_the_program, args=(arguments, folder, environment, log))
        self._process.start()

    @property
    def returncode(self):
        return self._process.exitcode

    def send_signal(self, number):
        os.kill(self._process.pid, number)

    async def wait(self):
        while self.returncode is None:
            await asyncio.sleep(0.01)
        return self.returncode


def modules_after_importing(*names):
    with ProcessPoolExecutor(1, SERVER) as pool:
        return pool.submit(_import, names).result()


def _import(names):
    for name in names:
        import_module(name)
    return set(sys.modules)
