"""The date and time by this machine's clock, put right where Telegram's own dates show it to be wrong."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from math import inf

from bot.base.tasks import now

log = logging.getLogger(__name__)

# Far more than a slow call can account for.
TOLERANCE_SECONDS = 600
# A header's date may be a proxy's, so for this long after a message none is asked for.
MESSAGE_TRUST_SECONDS = 600


def describe_error(seconds: float) -> str:
    amount = (
        f"{abs(seconds) / 86400:.0f} days" if abs(seconds) > 2 * 86400 else f"{abs(seconds) / 3600:.1f} h"
    )
    return f"the system's clock is {amount} {'ahead of' if seconds > 0 else 'behind'} Telegram's"


class WallClock:
    def __init__(
        self,
        system: Callable[[], float],
        header_date: Callable[[], Awaitable[float | None]],
        on_error: Callable[[float], object],
    ) -> None:
        """`on_error` is told by how many seconds the system is ahead, at first and whenever that changes."""
        self._system = system
        self._header_date = header_date
        self._on_error = on_error
        self._error: float | None = None
        self._message_at = self._confirmed_at = -inf
        # The latest date that Telegram has shown. What cannot be undone goes by this, and not by the clock.
        self.confirmed = 0.0
        self.corrected = asyncio.Event()

    def __call__(self) -> float:
        """In Unix time."""
        # A clock that is known to be wrong may be set right at any moment, so it is not read at all.
        return self.confirmed + now() - self._confirmed_at if self._error else self._system()

    def notice_message(self, date: float) -> None:
        """The date of one that has just been sent or edited."""
        self._message_at = now()
        self._compare(date)

    async def ask_telegram(self) -> None:
        if now() - self._message_at > MESSAGE_TRUST_SECONDS and (date := await self._header_date()):
            self._compare(date)

    def _compare(self, date: float) -> None:
        self.confirmed, self._confirmed_at = date, now()
        error = self._system() - date
        if self._error is not None and abs(error - self._error) <= TOLERANCE_SECONDS:
            return
        self._error = error if abs(error) > TOLERANCE_SECONDS else 0
        if self._error:
            log.error("%s: set it right. Until then the bot goes by Telegram's", describe_error(error))
        self._on_error(self._error)
        self.corrected.set()
        self.corrected.clear()
