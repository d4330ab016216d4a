"""How fast one person may tap and type. The limits are well above what fingers do in a game."""

from typing import NamedTuple

from cachetools import LRUCache

from bot.base.tasks import now


class Limit(NamedTuple):
    burst: int
    per_second: float


TAPS = Limit(30, 8)
COMMANDS = Limit(15, 1 / 3)
WARNINGS = Limit(1, 1 / 30)


class RateLimiter:
    def __init__(self) -> None:
        # The moment of the person's latest, and that at which their bucket is full again.
        self._buckets: LRUCache[tuple[Limit, int], tuple[float, float]] = LRUCache(50_000)

    def admits(self, person: int, limit: Limit, sent_at: float | None = None) -> bool:
        """A message is judged by Telegram's date on it, since hours of them come at once after downtime."""
        latest, rested_at = self._buckets.get((limit, person), (0, 0))
        moment = max(latest, now() if sent_at is None else sent_at)
        rested_at = max(rested_at, moment)
        if rested_at - moment > (limit.burst - 1) / limit.per_second:
            return False
        self._buckets[limit, person] = (moment, rested_at + 1 / limit.per_second)
        return True
