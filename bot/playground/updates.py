"""Updates waiting for the bot, and the two ways in which it may get them."""

import asyncio
import re
from collections import deque
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import ip_address
from itertools import islice
from urllib.parse import urlsplit

from bot.playground.clock import now
from bot.playground.wire import Json, Params, Refused

TAP_SECONDS = 150
UPDATE_SECONDS = 24 * 3600
MOST_WAITING = 100_000
MOST_AT_ONCE = 100


@dataclass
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

    def push(self, kind: str, content: Json) -> None:
        if not self._wanted or kind in self._wanted:
            self.push_raw({kind: content})

    def push_raw(self, fields: Json) -> None:
        self._last = fields | {"update_id": self._last["update_id"] + 1}
        self._queue_last(owed=False)

    def repeat(self) -> None:
        if self._last["update_id"]:
            self._queue_last(owed=True)

    async def poll(self, params: Params) -> list[Json]:
        self._poller += 1
        poller = self._poller
        self._news.set()
        self._refuse_if_displaced(poller)
        self._choose_kinds(params)
        self.confirm(params.number("offset") or 0)
        limit = min(max(params.number("limit") or MOST_AT_ONCE, 1), MOST_AT_ONCE)
        with suppress(TimeoutError):
            async with asyncio.timeout(params.number("timeout") or 0):
                while not (batch := self._hand_out(limit)):
                    await self._wait()
                    self._refuse_if_displaced(poller)
        return batch

    async def next_for_webhook(self) -> Json:
        """The oldest update, once a webhook is set. It stays in line until it is confirmed."""
        while not (self.webhook_url and (batch := self._hand_out(1))):
            await self._wait()
        return batch[0]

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
        self.webhook_url, self.webhook_secret = url, secret
        self._news.set()
        return True

    def webhook_info(self, _: Params) -> Json:
        waiting = len(self._waiting)
        return {"url": self.webhook_url, "has_custom_certificate": False, "pending_update_count": waiting}

    def _queue_last(self, owed: bool) -> None:
        life = TAP_SECONDS if "callback_query" in self._last else UPDATE_SECONDS
        self._waiting.append(_Waiting(self._last, now() + life, owed))
        self._news.set()

    def _hand_out(self, limit: int) -> list[Json]:
        moment = now()
        while self._waiting and self._waiting[0].expires_at < moment:
            self._waiting.popleft()
        batch = list(islice((each for each in self._waiting if each.expires_at >= moment), limit))
        for each in batch:
            each.owed = False
        return [each.update for each in batch]

    async def _wait(self) -> None:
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
