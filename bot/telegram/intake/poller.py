"""Long polling. aiogram's own stalls on one bad update, and retries a revoked token for ever."""

import asyncio
import json
import logging
from contextlib import suppress
from math import ceil
from typing import Any

from aiogram import Bot
from aiogram.exceptions import TelegramConflictError
from aiogram.methods import DeleteWebhook

from bot.base.errors import FatalError
from bot.base.tasks import now
from bot.sessions.uptime import LAST_SECONDS, Uptime
from bot.telegram.delivery.connection import call
from bot.telegram.delivery.errors import describe
from bot.telegram.delivery.pacing import retry_delays
from bot.telegram.intake.contact import LONGEST_RETRY_SECONDS, check_token, wait_to_retry
from bot.telegram.intake.pruning import KINDS
from bot.telegram.intake.updates import Inbox

log = logging.getLogger(__name__)

POLL_SECONDS = LAST_SECONDS
SLACK_SECONDS = 4
# A shorter poll that brings nothing makes the server hold the next for this long, whatever that asks for.
STRETCHED_SECONDS = 3
CONFIRM_SECONDS = 1
# Two copies knock each other's polls out. Each bears that for about as long as it had run before, up to
# this limit, so the newcomer quits and the copy that has the tables stays.
MOST_PATIENCE_SECONDS = 10
CONFLICT_GAP_SECONDS = 0.5

_KINDS = json.dumps(KINDS)


class Poller:
    def __init__(self, bot: Bot, inbox: Inbox, line: Uptime) -> None:
        self._bot = bot
        self._inbox = inbox
        self._uptime = line
        self._offset: int | None = None
        self._started = now()
        self._conflicts: tuple[float, float] | None = None  # The first and the last of the present run.

    async def run(self) -> None:
        delays = retry_delays(LONGEST_RETRY_SECONDS)
        self._uptime.regain()
        while True:
            asked = now()
            try:
                updates = await self._poll(_poll_seconds(self._uptime.proofs_due))
            except TelegramConflictError as error:
                self._uptime.lose(asked)
                await self._settle_conflict(error)
            except Exception as error:
                check_token(error)
                if self._uptime.up:
                    log.warning("updates cannot be fetched, so clocks stand still: %s", describe(error))
                self._uptime.lose(asked)
                await wait_to_retry(error, delays)
            else:
                if not self._uptime.up:
                    log.info("updates are coming again")
                delays.reset()
                self._uptime.regain()
                await self._hand_over(updates)

    async def _poll(self, seconds: int) -> list[Any]:
        poll = call("getUpdates", offset=self._offset, timeout=seconds, allowed_updates=_KINDS)
        return list(await self._bot(poll, max(seconds, STRETCHED_SECONDS) + SLACK_SECONDS))

    async def _hand_over(self, updates: list[Any]) -> None:
        for update in updates:
            await self._inbox.take(update)
            if isinstance(update, dict) and isinstance(update.get("update_id"), int):
                self._offset = update["update_id"] + 1
        if not updates:
            # All is confirmed, and an old offset would swallow ids that start again below it.
            self._offset = None

    async def _settle_conflict(self, error: TelegramConflictError) -> None:
        if "webhook" in error.message.lower():
            log.warning("a webhook was set; removing it, since WEBHOOK_URL is not")
            with suppress(Exception):
                await self._bot(DeleteWebhook(), POLL_SECONDS)
        recent = self._conflicts is not None and now() - self._conflicts[1] < 2 * POLL_SECONDS
        first = self._conflicts[0] if self._conflicts and recent else now()
        self._conflicts = (first, now())
        patience = min(max(first - self._started, 2), MOST_PATIENCE_SECONDS)
        if now() - first >= patience:
            raise FatalError("Another copy of the bot is running with this BOT_TOKEN: stop one of them")
        await asyncio.sleep(CONFLICT_GAP_SECONDS)

    async def confirm(self) -> None:
        """At a shutdown, so that the next start does not get the last updates again."""
        if self._offset is not None:
            with suppress(Exception):
                # The server takes the offset at once, but may hold its answer back.
                await asyncio.wait_for(self._poll(0), CONFIRM_SECONDS)


def _poll_seconds(proofs_due: list[float]) -> int:
    """So that the poll's answer, which proves that the connection works, comes just as a clock runs out."""
    if not proofs_due:
        return POLL_SECONDS
    coming = {ceil(seconds) for seconds in proofs_due if seconds > 0}
    soonest = min(coming, default=1)
    # Better that one clock waits a second for the next, than that one for a whole stretched poll.
    if soonest < STRETCHED_SECONDS and soonest + 1 in coming:
        return soonest + 1
    return soonest
