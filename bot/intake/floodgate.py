"""How fast one person may tap and type. The limits are well above what fingers do in a game."""

from typing import NamedTuple

from cachetools import LRUCache

from bot.tasks import now


class Limit(NamedTuple):
    burst: int
    per_second: float


TAPS = Limit(30, 8)
COMMANDS = Limit(15, 1 / 3)
WARNINGS = Limit(1, 1 / 30)


class Floodgate:
    def __init__(self) -> None:
        self._rested_at: LRUCache[tuple[Limit, int], float] = LRUCache(50_000)

    def admits(self, person: int, limit: Limit) -> bool:
        rested_at = max(self._rested_at.get((limit, person), 0), now())
        if rested_at - now() > (limit.burst - 1) / limit.per_second:
            return False
        self._rested_at[limit, person] = rested_at + 1 / limit.per_second
        return True
