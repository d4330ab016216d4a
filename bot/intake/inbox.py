"""Updates on their way to the dispatcher: each once, in order where order matters, and in bounded number."""

import asyncio
import logging
from contextlib import suppress
from functools import partial
from typing import Any

from aiogram import Bot, Dispatcher
from aiogram.types import Update

from bot import metrics
from bot.delivery.canvas import Place
from bot.errands import Errands
from bot.intake.floodgate import COMMANDS, TAPS, WARNINGS, Floodgate
from bot.intake.sieve import Sifted, sift
from bot.recent import Recent
from bot.tables.house import House
from bot.words import language_for, voice
from games.engine.screen import Screen

log = logging.getLogger(__name__)

MOST_IN_HAND = 2000


class Inbox:
    def __init__(self, bot: Bot, dispatcher: Dispatcher, house: House, limited: bool) -> None:
        self._bot = bot
        self._dispatcher = dispatcher
        self._house = house
        self._floodgate = Floodgate() if limited else None
        # By id and not by the highest id, since ids start again at random after a quiet week.
        self._seen: Recent[int, bool] = Recent(10_000)
        self._last_in_line: dict[int | str, asyncio.Task[None]] = {}
        self._handling = Errands()
        self._room = asyncio.Semaphore(MOST_IN_HAND)

    async def take(self, raw: Any) -> asyncio.Task[None] | None:
        """Start on an update, and give the task that handles it, if it needs one."""
        try:
            sifted = None if self._seen.get(raw["update_id"]) else sift(raw)
            self._seen.put(raw["update_id"], True)
            if sifted is None or self._turned_away(sifted):
                metrics.UPDATES.labels("ignored" if sifted is None else "flood").inc()
                return None
            update = Update.model_validate(sifted.update, context={"bot": self._bot})
        except Exception as error:
            log.warning("an update that cannot be decoded is skipped: %s", type(error).__name__)
            metrics.UPDATES.labels("undecodable").inc()
            return None
        await self._room.acquire()
        earlier = {task for line in sifted.lines if (task := self._last_in_line.get(line))}
        task = self._handling.start(self._handle(update, earlier))
        self._last_in_line.update(dict.fromkeys(sifted.lines, task))
        task.add_done_callback(partial(self._done, sifted.lines))
        return task

    def _turned_away(self, sifted: Sifted) -> bool:
        gate, asker = self._floodgate, sifted.asker
        if gate is None or asker is None or gate.admits(asker["id"], TAPS if sifted.tap else COMMANDS):
            return False
        refusal = voice(language_for(asker.get("language_code")))("too-fast")
        if sifted.tap:
            self._house.painter.answer(sifted.tap, refusal)
        elif gate.admits(asker["id"], WARNINGS):
            message = sifted.update["message"]
            topic = message.get("message_thread_id") if message.get("is_topic_message") else None
            self._house.notices.post(Place(sifted.chat, topic), Screen(refusal))
        return True

    async def _handle(self, update: Update, earlier: set[asyncio.Task[None]]) -> None:
        if earlier:
            await asyncio.wait(earlier)
            earlier.clear()  # Or a line that never empties would keep every task that was ever in it.
        await self._dispatcher.feed_update(self._bot, update)
        metrics.UPDATES.labels("handled").inc()

    def _done(self, lines: tuple[int | str, ...], task: asyncio.Task[None]) -> None:
        self._room.release()
        for line in lines:
            with suppress(KeyError):
                if self._last_in_line[line] is task:
                    del self._last_in_line[line]

    async def finish(self, seconds: float) -> None:
        await self._handling.finish(seconds)
