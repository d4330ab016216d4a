"""The painter: when a chat may next be written to, it draws from the latest state and sends that."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import replace
from math import inf
from typing import NamedTuple

from aiogram.exceptions import TelegramMigrateToChat, TelegramRetryAfter
from cachetools import LRUCache

from bot.base import metrics
from bot.base.place import Place
from bot.base.tasks import BackgroundTasks, now, within
from bot.telegram.delivery.backlog import Backlog, Job
from bot.telegram.delivery.client import (
    CAPTION_LENGTH,
    DrawingBehind,
    NotRendered,
    TelegramClient,
    content_hash,
    length,
)
from bot.telegram.delivery.errors import ErrorKind, describe, error_kind, refuses_a_link
from bot.telegram.delivery.live_message import Document, LiveMessage, Outcome, Posted, Receipt, Urgency
from bot.telegram.delivery.pacing import CallTimes, ChatPace, Pace
from games.engine.screen import Screen

log = logging.getLogger(__name__)

# Under the HTTP client's pool of connections, so that calls never queue there and then leave in a burst.
MOST_IN_FLIGHT = 64
# After a chat has refused a photo it gets text for this long, and is then tried again.
TEXT_ONLY_SECONDS = 3600
# The same, when drawing falls behind, or after so many uploads in a row have had no answer.
TEXT_FOR_NOW_SECONDS = 120
MOST_FAILED_UPLOADS = 3
BUSY_LATENESS_SECONDS, BUSY_REST_SECONDS = 0.01, 0.2
# What is left of an outdated message that is too old to be deleted.
SEE_BELOW = Screen("⬇️")


class DeliveryEvents(NamedTuple):
    """What only a failed call can tell, and the rest of the bot needs to know."""

    migration: Callable[[int, int], object]  # A group's old id, and its new one.
    flood: Callable[[int], object]  # The chat that has to wait.
    web_app_refused: Callable[[str], object]  # Telegram's reason.


class Painter:
    def __init__(self, client: TelegramClient, pace: Pace, events: DeliveryEvents) -> None:
        self.client = client
        self.pace = pace
        self._events = events
        self._offers_web_apps = True
        self._backlog = Backlog(pace)
        self._calls = BackgroundTasks()
        self._in_flight = 0
        self._call_times = CallTimes()
        self._next_call_at = 0.0
        self._last_flood = (0, -inf)
        self._text_only_until: LRUCache[int, float] = LRUCache(20_000)
        self._latest_message: LRUCache[int, int] = LRUCache(20_000)
        self._wake = asyncio.Event()

    def __len__(self) -> int:
        return len(self._backlog) + self._in_flight

    def mark(self, live_message: LiveMessage, urgency: Urgency, *, afresh: bool = False) -> Receipt:
        """The message is stale. With `afresh` it is posted anew, and the old one removed."""
        self._wake.set()
        return self._backlog.add(live_message, urgency, now(), afresh).receipt

    def withdraw(self, live_message: LiveMessage) -> None:
        """It need not be redrawn after all."""
        if job := self._backlog.drop(live_message):
            job.receipt.settle(Outcome.DROPPED)

    def remove(self, live_message: LiveMessage) -> None:
        """Delete the message, even if it is still on its way."""
        live_message.removed = True
        self.withdraw(live_message)
        if live_message.posted:
            self.discard(live_message.place, live_message.posted)
            live_message.posted = None

    def discard(self, place: Place, posted: Posted) -> None:
        """Delete a message by its id."""
        self._calls.start(self._delete(place, posted))

    def answer(self, tap: str, text: str = "", *, alert: bool = False, url: str | None = None) -> None:
        self._calls.start(self.client.answer(tap, text, alert=alert, url=url))

    @property
    def lag(self) -> float:
        """For how long the stalest message that people are waiting for has been so."""
        return now() - min(self._backlog.stale_since(Urgency.TABLE), now())

    def notice_message(self, chat: int, message: int) -> None:
        self._latest_message[chat] = max(message, self._latest_message.get(chat, 0))

    def messages_below(self, live_message: LiveMessage) -> int:
        """As far as their ids tell. In privacy mode we hear only of commands."""
        posted = live_message.posted
        return self._latest_message.get(live_message.place.chat, 0) - posted.message if posted else 0

    def shows_pictures(self, chat: int) -> bool:
        return self._text_only_until.get(chat, 0) <= now()

    def held_for(self, chat: int) -> float:
        """The seconds until the chat may be written to again, after a 429 or a failure."""
        return max(0, self._backlog.chat_pace(chat, now()).held_until - now())

    def allow_pictures(self, chat: int) -> None:
        self._text_only_until.pop(chat, None)

    async def run(self) -> None:
        while True:
            self._wake.clear()
            if now() < self._next_call_at:
                await self._wait_for_next_call()
            chosen = self._backlog.choose(now()) if self._in_flight < MOST_IN_FLIGHT else inf
            if isinstance(chosen, Job):
                self._begin(chosen)
            else:
                await within(None if chosen == inf else chosen - now(), self._wake)

    async def _wait_for_next_call(self) -> None:
        """Waking late means that the processor is short. Redraws that are not awaited then give way."""
        await asyncio.sleep(self._next_call_at - now())
        lateness = now() - self._next_call_at
        if lateness > BUSY_LATENESS_SECONDS and not self._backlog.waiting(Urgency.AWAITED):
            await asyncio.sleep(BUSY_REST_SECONDS)

    async def flush(self, seconds: float) -> None:
        """Before a shutdown: give what people are waiting for a little time to go out."""
        deadline = now() + seconds
        while now() < deadline and (self._in_flight or self._backlog.waiting(Urgency.AWAITED)):  # noqa: ASYNC110
            await asyncio.sleep(0.05)

    async def finish(self, seconds: float) -> None:
        await self._calls.finish(seconds)

    def _begin(self, job: Job) -> None:
        live_message = job.live_message
        if live_message.removed:
            return self._settle(job, Outcome.DROPPED)
        try:
            content = self._as_allowed(live_message.draw(), live_message.place.chat)
        except Exception:
            log.exception("chat %s: a screen could not be drawn", live_message.place.chat)
            return self._settle(job, Outcome.BROKEN)
        is_same = isinstance(content, Screen) and content_hash(content) == live_message.showing
        if is_same and live_message.posted and not job.afresh:
            return self._settle(job, Outcome.SHOWN)
        # Counting from when the call was due, not from when we woke, keeps timers' lateness out of the rate.
        self._next_call_at = max(self._next_call_at, now() - self.pace.call_gap / 2) + self.pace.call_gap
        chat_pace = self._backlog.spend(job, now())
        chat_pace.busy = True
        self._in_flight += 1
        self._calls.start(self._deliver(job, content, chat_pace))
        return None

    def _as_allowed(self, content: Screen | Document, chat: int) -> Screen | Document:
        if isinstance(content, Document):
            return content
        if not self._offers_web_apps:
            content = _without_web_apps(content)
        if not content.picture:
            return content
        fits = self.shows_pictures(chat) and length(content.caption) <= CAPTION_LENGTH
        return content if fits else replace(content, picture=None)

    async def _deliver(self, job: Job, content: Screen | Document, chat_pace: ChatPace) -> None:
        live_message, place = job.live_message, job.live_message.place
        photo = isinstance(content, Screen) and content.picture is not None
        # A photo cannot be edited back into a text.
        loses_photo = live_message.posted and live_message.posted.photo and not photo
        editing = None if job.afresh or loses_photo else live_message.posted
        try:
            if editing and isinstance(content, Screen):
                await self.client.edit(live_message, editing, content)
                posted = Posted(editing.message, photo)
            else:
                posted = await self.client.send(place, content)
        except Exception as error:
            trouble = ErrorKind.NO_PHOTOS if isinstance(error, NotRendered) else error_kind(error)
            metrics.CALLS.labels(trouble.name.lower()).inc()
            if trouble is ErrorKind.UNCHANGED and editing:
                self._shown(job, place, editing, content)
            elif refuses_a_link(error) and _has_web_app(content):
                self._stop_offering_web_apps(describe(error))
                self._backlog.put_back(job)
            else:
                self._recover(job, chat_pace, error, trouble, editing=editing is not None, photo=photo)
        else:
            metrics.CALLS.labels("ok").inc()
            chat_pace.succeeded()
            self._shown(job, place, posted, content)
        finally:
            chat_pace.busy = False
            self._in_flight -= 1
            self._wake.set()

    def notice_call_time(self, chat: int, method: str, seconds: float) -> None:
        chat_pace = self._backlog.chat_pace(chat, now())
        if chat_pace.answered(now(), self._call_times.is_slow(method, seconds)):
            gap = chat_pace.gap * chat_pace.slowdown
            log.warning("chat %s: calls are held back, so for a while they go %.1f s apart", chat, gap)

    def _shown(self, job: Job, place: Place, posted: Posted, content: Screen | Document) -> None:
        live_message = job.live_message
        if live_message.removed:
            self.discard(place, posted)
            return self._settle(job, Outcome.DROPPED)
        if live_message.place != place:
            return self._backlog.put_back(job)
        if live_message.posted and live_message.posted.message != posted.message:
            self.discard(place, live_message.posted)
        live_message.posted = posted
        live_message.showing = content_hash(content) if isinstance(content, Screen) else None
        self.notice_message(place.chat, posted.message)
        metrics.LAG.labels(job.urgency.name.lower()).observe(now() - job.since)
        return self._settle(job, Outcome.SHOWN)

    def _recover(
        self,
        job: Job,
        chat_pace: ChatPace,
        error: Exception,
        trouble: ErrorKind,
        *,
        editing: bool,
        photo: bool,
    ) -> None:
        live_message, chat = job.live_message, job.live_message.place.chat
        level = logging.DEBUG if chat_pace.failures else logging.WARNING
        log.log(level, "chat %s: %s", chat, describe(error))
        if isinstance(error, TelegramRetryAfter):
            self._slow_down(chat, chat_pace, error.retry_after)
        elif isinstance(error, TelegramMigrateToChat):
            self._follow(live_message, error.migrate_to_chat_id)
        elif trouble is ErrorKind.UNSURE:
            live_message.showing = None
            chat_pace.failed(now())
            if photo and chat_pace.failures >= MOST_FAILED_UPLOADS:
                self._text_only_until[chat] = now() + TEXT_FOR_NOW_SECONDS
        elif trouble is ErrorKind.SHUT_OUT and live_message.place.private and live_message.place.topic:
            # Its owner may have deleted the topic, and still wants their hand.
            live_message.place, job.afresh = Place(chat), True
        elif isinstance(error, DrawingBehind):
            self._text_only_until[chat] = now() + TEXT_FOR_NOW_SECONDS
        elif trouble is ErrorKind.REJECTED and editing and not live_message.edit_only:
            job.afresh = True
        elif trouble is ErrorKind.NO_PHOTOS or (trouble is ErrorKind.REJECTED and photo and not editing):
            self._text_only_until[chat] = now() + TEXT_ONLY_SECONDS
            if not photo:
                return self._settle(job, Outcome.REFUSED)
        else:
            return self._settle(job, Outcome.REFUSED)
        return self._backlog.put_back(job)

    def _stop_offering_web_apps(self, why: str) -> None:
        """Until a restart, since only then can the address have changed."""
        if self._offers_web_apps:
            self._offers_web_apps = False
            log.warning("hands go without the live table's button; mend WEBAPP_URL and restart: %s", why)
            self._events.web_app_refused(why)

    def _slow_down(self, chat: int, chat_pace: ChatPace, wait: float) -> None:
        chat_pace.flooded(now(), wait)
        # A 429 does not say which limit was hit. Two chats at once point to the overall one.
        other, when = self._last_flood
        if other != chat and now() - when < 1:
            self._next_call_at = max(self._next_call_at, now() + 1)
        self._last_flood = (chat, now())
        self._events.flood(chat)

    def _follow(self, live_message: LiveMessage, new_chat: int) -> None:
        if live_message.place.chat != new_chat:
            self._events.migration(live_message.place.chat, new_chat)
            live_message.move_to(Place(new_chat))

    def _settle(self, job: Job, outcome: Outcome) -> None:
        if job.live_message.report:
            job.live_message.report(job.live_message, outcome)
        job.receipt.settle(outcome)

    async def _delete(self, place: Place, posted: Posted) -> None:
        if not await self.client.delete(place.chat, posted.message) and not posted.photo:
            self.mark(LiveMessage(place, lambda: SEE_BELOW, posted=posted, edit_only=True), Urgency.SPARE)


def _has_web_app(content: Screen | Document) -> bool:
    return isinstance(content, Screen) and any(button.is_web_app for row in content.buttons for button in row)


def _without_web_apps(screen: Screen) -> Screen:
    rows = (tuple(button for button in row if not button.is_web_app) for row in screen.buttons)
    return replace(screen, buttons=tuple(row for row in rows if row))
