"""Delivering updates to a webhook: in a queue for each user, which backs off after a failure."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from typing import NamedTuple

from bot.base.tasks import BackgroundTasks, within
from bot.playground.updates import Updates
from bot.playground.wire import Json

FIRST_RETRY_SECONDS = 0.5
LONGEST_RETRY_SECONDS = 90


class Delivery(NamedTuple):
    is_taken: bool
    retry_after: float | None = None


class WebhookQueues:
    def __init__(self, updates: Updates, post: Callable[[Json], Awaitable[Delivery]]) -> None:
        self._updates = updates
        self._post = post
        self._busy: set[Hashable] = set()
        self._changed = asyncio.Event()

    async def run(self) -> None:
        deliveries, changes = BackgroundTasks(), self._updates.webhook_changes
        try:
            while True:
                if changes != self._updates.webhook_changes:
                    changes = self._updates.webhook_changes
                    self._changed.set()
                    self._changed = asyncio.Event()
                for update in self._updates.waiting() if self._updates.webhook_url else ():
                    if (user := _user_of(update)) not in self._busy:
                        self._busy.add(user)
                        deliveries.start(self._deliver(user, update, self._changed))
                await self._updates.wait_for_news()
        finally:
            await deliveries.finish(0)

    async def _deliver(self, user: Hashable, update: Json, changed: asyncio.Event) -> None:
        """Only a change of the webhook ends a back-off. Setting it again as it was does not."""
        delay = FIRST_RETRY_SECONDS
        while not changed.is_set() and update in self._updates.waiting():
            delivery = await self._post(update)
            if delivery.is_taken:
                self._updates.confirm_one(update)
                break
            await within(delivery.retry_after or delay, changed)
            delay = min(2 * delay, LONGEST_RETRY_SECONDS)
        self._busy.discard(user)
        self._updates.wake()


def _user_of(update: Json) -> Hashable:
    senders = (content.get("from") for content in update.values() if isinstance(content, dict))
    return next((str(sender.get("id")) for sender in senders if isinstance(sender, dict)), None)
