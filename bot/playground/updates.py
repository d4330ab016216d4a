"""Updates waiting for the bot, and the two ways in which it may get them."""

import asyncio
import re
from collections import deque
from collections.abc import Awaitable, Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import ip_address
from itertools import islice
from math import inf
from typing import NamedTuple
from urllib.parse import urlsplit

from bot.base.tasks import BackgroundTasks, now, within
from bot.playground.wire import Json, Params, Refused

TAP_SECONDS = 150
UPDATE_SECONDS = 24 * 3600
MOST_WAITING = 100_000
MOST_AT_ONCE = 100
# A poll that repeats the last one's offset within this time waits at least this long, whatever it asks.
REPEAT_SECONDS = 3
FIRST_RETRY_SECONDS = 0.5
LONGEST_RETRY_SECONDS = 90


@dataclass(eq=False)
class _Waiting:
    update: Json
    expires_at: float
    # A repeat has an id that may be confirmed already, yet must be handed out once more.
    owed: bool


class Updates:
    def __init__(self) -> None:
        self.webhook_url = ""
        self.webhook_secret = ""
        self._waiting: deque[_Waiting] = deque(maxlen=MOST_WAITING)
        self._last: Json = {"update_id": 0}
        self._wanted: list[str] = []
        self._news = asyncio.Event()
        self._poller = 0
        self._last_poll = (0, -inf)  # Its offset, and when it began.
        self.lateness: Callable[[], float] | None = None
        """Asked about each update: for how many seconds it is held up, while later ones pass it."""
        self.webhook_changes = 0
        self._earlier: deque[Json] = deque(maxlen=MOST_AT_ONCE)

    def push(self, kind: str, content: Json) -> None:
        if self._wanted and kind not in self._wanted:
            return
        if self.lateness and (seconds := self.lateness()):
            asyncio.get_running_loop().call_later(seconds, self.push_raw, {kind: content})
        else:
            self.push_raw({kind: content})

    def push_raw(self, fields: Json) -> None:
        self._last = fields | {"update_id": self._last["update_id"] + 1}
        self._earlier.append(self._last)
        self._queue(self._last, owed=False)

    def repeat(self, count: int = 1) -> None:
        """Queues the latest few again, as if the bot had died before confirming them."""
        for update in list(self._earlier)[-count:]:
            self._queue(update, owed=True)

    async def poll(self, params: Params) -> list[Json]:
        self._poller += 1
        poller = self._poller
        self._news.set()
        self._refuse_if_displaced(poller)
        self._choose_kinds(params)
        self.confirm(params.number("offset") or 0)
        limit = min(max(params.number("limit") or MOST_AT_ONCE, 1), MOST_AT_ONCE)
        with suppress(TimeoutError):
            async with asyncio.timeout(self._seconds_for(params)):
                while not (batch := self._hand_out(limit)):
                    await self.wait_for_news()
                    self._refuse_if_displaced(poller)
        return batch

    def _seconds_for(self, poll: Params) -> int:
        offset, seconds = poll.number("offset") or 0, poll.number("timeout") or 0
        last_offset, last_began = self._last_poll
        self._last_poll = (offset, now())
        is_repeat = offset == last_offset and now() - last_began < REPEAT_SECONDS
        return max(seconds, REPEAT_SECONDS) if is_repeat else seconds

    def waiting(self) -> list[Json]:
        """All that have not expired. A webhook may deliver and confirm them in any order."""
        moment = now()
        self._waiting = deque((each for each in self._waiting if each.expires_at >= moment), MOST_WAITING)
        return [each.update for each in self._waiting]

    def confirm_one(self, update: Json) -> None:
        if found := next((each for each in self._waiting if each.update is update), None):
            self._waiting.remove(found)

    def wake(self) -> None:
        self._news.set()

    def confirm(self, offset: int) -> None:
        """Forgets the updates before this id; a negative offset keeps only that many of the newest."""
        if offset < 0:
            offset += self._last["update_id"] + 1
        while self._waiting and self._waiting[0].update["update_id"] < offset and not self._waiting[0].owed:
            self._waiting.popleft()

    def set_webhook(self, params: Params) -> bool:
        url, secret = params.text("url"), params.text("secret_token")
        if url and not url.startswith("https://") and not is_loopback(url):
            raise Refused("bad webhook: An HTTPS URL must be provided for webhook")
        if not re.fullmatch(r"[A-Za-z0-9_-]{0,256}", secret):
            raise Refused("secret token contains unallowed characters")
        self._choose_kinds(params)
        if params.flag("drop_pending_updates"):
            self._waiting.clear()
        self.webhook_changes += (url, secret) != (self.webhook_url, self.webhook_secret)
        self.webhook_url, self.webhook_secret = url, secret
        self._news.set()
        return True

    def webhook_info(self, _: Params) -> Json:
        waiting = len(self.waiting())
        return {"url": self.webhook_url, "has_custom_certificate": False, "pending_update_count": waiting}

    def _queue(self, update: Json, owed: bool) -> None:
        life = TAP_SECONDS if "callback_query" in update else UPDATE_SECONDS
        self._waiting.append(_Waiting(update, now() + life, owed))
        self._news.set()

    def _hand_out(self, limit: int) -> list[Json]:
        moment = now()
        while self._waiting and self._waiting[0].expires_at < moment:
            self._waiting.popleft()
        batch = list(islice((each for each in self._waiting if each.expires_at >= moment), limit))
        for each in batch:
            each.owed = False
        return [each.update for each in batch]

    async def wait_for_news(self) -> None:
        self._news.clear()
        await self._news.wait()

    def _choose_kinds(self, params: Params) -> None:
        if params.values.get("allowed_updates") is not None:
            self._wanted = params.nested("allowed_updates", list)

    def _refuse_if_displaced(self, poller: int) -> None:
        if self.webhook_url:
            raise Refused("can't use getUpdates method while webhook is active", 409)
        if poller != self._poller:
            raise Refused("terminated by other getUpdates request", 409)


def is_loopback(url: str) -> bool:
    try:
        host = urlsplit(url).hostname or ""
        return host == "localhost" or ip_address(host).is_loopback
    except ValueError:
        return False


class Delivery(NamedTuple):
    is_taken: bool
    retry_after: float | None = None


class WebhookQueues:
    """Delivering updates to a webhook: in a queue for each user, which backs off after a failure."""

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
