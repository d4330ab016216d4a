"""Updates on their way to the dispatcher: each once, in order where order matters, and in bounded number."""

import asyncio
import json
import logging
from functools import partial
from hashlib import blake2b
from typing import Any

from aiogram import Bot, Dispatcher
from aiogram.types import Update
from cachetools import LRUCache

from bot.base import metrics
from bot.base.languages import language_for
from bot.base.place import Place
from bot.base.rate_limiter import COMMANDS, TAPS, WARNINGS, RateLimiter
from bot.base.tasks import BackgroundTasks
from bot.store import handled
from bot.tables.stamps import FOR_HAND
from bot.telegram.buttons import GAME
from bot.telegram.handlers.request import ChatParts
from bot.telegram.intake.pruning import PrunedUpdate, prune
from bot.text.words import voice
from games.engine.screen import Screen

log = logging.getLogger(__name__)

MOST_IN_HAND = 2000


class Inbox:
    def __init__(
        self,
        bot: Bot,
        dispatcher: Dispatcher,
        chat: ChatParts,
        limited: bool,
        handled_earlier: frozenset[bytes],
    ) -> None:
        self._bot = bot
        self._dispatcher = dispatcher
        self._chat = chat
        self._handled_earlier = handled_earlier
        self._rate_limiter = RateLimiter() if limited else None
        # By id and not by the highest id, since ids start again at random after a quiet week.
        self._seen: LRUCache[int, bool] = LRUCache(10_000)
        self._last_in_queue: dict[int | str, asyncio.Task[None]] = {}
        self._handling = BackgroundTasks()
        self._room = asyncio.Semaphore(MOST_IN_HAND)

    async def take(self, raw: Any) -> asyncio.Task[None] | None:
        """Start on an update, and give the task that handles it, if it needs one."""
        try:
            pruned = None if self._seen.get(raw["update_id"]) else prune(raw, await self._bot.me())
            self._seen[raw["update_id"]] = True
            if pruned and _fingerprint(pruned) in self._handled_earlier:
                pruned = None
            if pruned is None or self._turned_away(pruned):
                metrics.UPDATES.labels("ignored" if pruned is None else "flood").inc()
                return None
            update = Update.model_validate(pruned.update, context={"bot": self._bot})
        except Exception as error:
            log.warning("an update that cannot be decoded is skipped: %s", type(error).__name__)
            metrics.UPDATES.labels("undecodable").inc()
            return None
        await self._room.acquire()
        earlier = {task for queue in pruned.lines if (task := self._last_in_queue.get(queue))}
        task = self._handling.start(self._handle(update, pruned, earlier))
        self._last_in_queue.update(dict.fromkeys(pruned.lines, task))
        task.add_done_callback(partial(self._done, pruned.lines))
        return task

    def _turned_away(self, pruned: PrunedUpdate) -> bool:
        rate_limiter, asker = self._rate_limiter, pruned.asker
        if rate_limiter is None or asker is None:
            return False
        message = pruned.update.get("message", {})
        sent_at = message.get("edit_date") or message.get("date")
        if rate_limiter.admits(asker["id"], TAPS if pruned.tap else COMMANDS, sent_at):
            return False
        refusal = voice(language_for(asker.get("language_code")))("too-fast")
        if pruned.tap:
            self._chat.painter.answer(pruned.tap, refusal)
        elif rate_limiter.admits(asker["id"], WARNINGS):
            topic = message.get("message_thread_id") if message.get("is_topic_message") else None
            self._chat.replies.post(Place(pruned.chat, topic), Screen(refusal))
        return True

    async def _handle(self, update: Update, pruned: PrunedUpdate, earlier: set[asyncio.Task[None]]) -> None:
        if earlier:
            await asyncio.wait(earlier)
            earlier.clear()  # Or a queue that never empties would keep every task that was ever in it.
        with handled.handling(_fingerprint(pruned)):
            await self._dispatcher.feed_update(self._bot, update, button_data=pruned.button_data)
        metrics.UPDATES.labels("handled").inc()

    def _done(self, queues: tuple[int | str, ...], task: asyncio.Task[None]) -> None:
        self._room.release()
        for queue in queues:
            if self._last_in_queue.get(queue) is task:
                del self._last_in_queue[queue]

    async def finish(self, seconds: float) -> None:
        await self._handling.finish(seconds)


def _fingerprint(pruned: PrunedUpdate) -> bytes | None:
    """Of all of it, since ids come round again. A move needs none: its stamp makes a repeat stale.

    A button that lasts for the whole hand, such as a pre-move's, has no such stamp.
    """
    if (data := pruned.button_data) and data.kind == GAME and data.second != FOR_HAND:
        return None
    return blake2b(json.dumps(pruned.update, sort_keys=True).encode(), digest_size=12).digest()
