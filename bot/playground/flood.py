"""Flood control: the allowances that sends and edits draw on."""

import math
from collections import deque
from typing import Protocol

from bot.base.tasks import now
from bot.playground.wire import too_fast

# A caller who waits exactly as long as the limit asks must not lose to rounding.
_ROUNDING = 1e-6


class Allowance(Protocol):
    def wait(self, moment: float) -> float: ...

    def spend(self, moment: float) -> None: ...


class Bucket:
    """Holds `size` calls, and regains `rate` of them a second."""

    def __init__(self, size: int, rate: float) -> None:
        self._gap = 1 / rate
        self._burst = (size - 1) * self._gap
        self._full_at = -math.inf

    def wait(self, moment: float) -> float:
        return self._full_at - self._burst - moment

    def spend(self, moment: float) -> None:
        self._full_at = max(self._full_at, moment) + self._gap


class SlidingWindow:
    """At most `size` calls in any stretch of `seconds`."""

    def __init__(self, size: int, seconds: float) -> None:
        self._seconds = seconds
        self._calls: deque[float] = deque(maxlen=size)

    def wait(self, moment: float) -> float:
        return self._calls[0] + self._seconds - moment if len(self._calls) == self._calls.maxlen else 0

    def spend(self, moment: float) -> None:
        self._calls.append(moment)


def draw_on(*allowances: Allowance) -> None:
    """Spends a call from each allowance, or from none if any is used up."""
    moment = now()
    wait = max(allowance.wait(moment) for allowance in allowances) - _ROUNDING
    if wait > 0:
        raise too_fast(math.ceil(wait))
    for allowance in allowances:
        allowance.spend(moment)
