"""Updates on their way to the dispatcher: each once, in order where order matters, and in bounded number."""

import asyncio
import json
import logging
from contextlib import suppress
from functools import partial
from hashlib import blake2b
from typing import Any

from aiogram import Bot, Dispatcher
from aiogram.types import Update
from cachetools import LRUCache

from bot import metrics
from bot.chat.buttons import GAME
from bot.delivery.notices import Notices
from bot.floodgate import COMMANDS, TAPS, WARNINGS, Floodgate
from bot.intake.sieve import Sifted, sift
from bot.languages import language_for
from bot.place import Place
from bot.store import handled
from bot.tasks import BackgroundTasks
from bot.words import voice
from games.engine.screen import Screen

log = logging.getLogger(__name__)

MOST_IN_HAND = 2000


class Inbox:
    def __init__(
        self,
        bot: Bot,
        dispatcher: Dispatcher,
        notices: Notices,
        limited: bool,
        handled_earlier: frozenset[bytes] = frozenset(),
    ) -> None:
        self._bot = bot
        self._dispatcher = dispatcher
        self._notices = notices
        self._handled_earlier = handled_earlier
        self._floodgate = Floodgate() if limited else None
        # By id and not by the highest id, since ids start again at random after a quiet week.
        self._seen: LRUCache[int, bool] = LRUCache(10_000)
        self._last_in_queue: dict[int | str, asyncio.Task[None]] = {}
        self._handling = BackgroundTasks()
        self._room = asyncio.Semaphore(MOST_IN_HAND)

    async def take(self, raw: Any) -> asyncio.Task[None] | None:
        """Start on an update, and give the task that handles it, if it needs one."""
        try:
            sifted = None if self._seen.get(raw["update_id"]) else sift(raw, await self._bot.me())
            self._seen[raw["update_id"]] = True
            if sifted and _fingerprint(sifted) in self._handled_earlier:
                sifted = None
            if sifted is None or self._turned_away(sifted):
                metrics.UPDATES.labels("ignored" if sifted is None else "flood").inc()
                return None
            update = Update.model_validate(sifted.update, context={"bot": self._bot})
        except Exception as error:
            log.warning("an update that cannot be decoded is skipped: %s", type(error).__name__)
            metrics.UPDATES.labels("undecodable").inc()
            return None
        await self._room.acquire()
        earlier = {task for queue in sifted.lines if (task := self._last_in_queue.get(queue))}
        task = self._handling.start(self._handle(update, sifted, earlier))
        self._last_in_queue.update(dict.fromkeys(sifted.lines, task))
        task.add_done_callback(partial(self._done, sifted.lines))
        return task

    def _turned_away(self, sifted: Sifted) -> bool:
        gate, asker = self._floodgate, sifted.asker
        if gate is None or asker is None:
            return False
        message = sifted.update.get("message", {})
        sent_at = message.get("edit_date") or message.get("date")
        if gate.admits(asker["id"], TAPS if sifted.tap else COMMANDS, sent_at):
            return False
        refusal = voice(language_for(asker.get("language_code")))("too-fast")
        if sifted.tap:
            self._notices.answer(sifted.tap, refusal)
        elif gate.admits(asker["id"], WARNINGS):
            topic = message.get("message_thread_id") if message.get("is_topic_message") else None
            self._notices.post(Place(sifted.chat, topic), Screen(refusal))
        return True

    async def _handle(self, update: Update, sifted: Sifted, earlier: set[asyncio.Task[None]]) -> None:
        if earlier:
            await asyncio.wait(earlier)
            earlier.clear()  # Or a queue that never empties would keep every task that was ever in it.
        with handled.handling(_fingerprint(sifted)):
            await self._dispatcher.feed_update(self._bot, update, pressed=sifted.pressed)
        metrics.UPDATES.labels("handled").inc()

    def _done(self, queues: tuple[int | str, ...], task: asyncio.Task[None]) -> None:
        self._room.release()
        for queue in queues:
            with suppress(KeyError):
                if self._last_in_queue[queue] is task:
                    del self._last_in_queue[queue]

    async def finish(self, seconds: float) -> None:
        await self._handling.finish(seconds)


def _fingerprint(sifted: Sifted) -> bytes | None:
    """Of all of it, since ids come round again. A move needs none: its stamp makes a repeat stale."""
    if sifted.pressed and sifted.pressed.kind == GAME:
        return None
    return blake2b(json.dumps(sifted.update, sort_keys=True).encode(), digest_size=12).digest()
