"""A private chat's sustained allowance: so many calls in any minute, spent first on what is waited for."""

from dataclasses import dataclass, field
from enum import Enum, auto

# Two seconds longer than Telegram's window, since calls do not arrive as evenly as they leave.
WINDOW_SECONDS = 302
WINDOW_MINUTES = 5
MINUTE = 60
PADDED_MINUTE = MINUTE + 2


class Need(Enum):
    TURN = auto()  # Play stands still until it shows.
    REPLY = auto()
    OWN = auto()  # The reader has just done something, and has had a toast.
    SPARE = auto()


# The share of the burst that each must leave for more urgent calls.
_LEFT_UNSPENT = {Need.TURN: 0, Need.REPLY: 0.2, Need.OWN: 0.4, Need.SPARE: 0.6}
# What nobody waits for goes only while the last minute is this far under its allowance. The rest of the
# minute is kept for turns, which cannot be foreseen.
_MINUTE_SHARE = {Need.OWN: 0.7, Need.SPARE: 0.5}


@dataclass(slots=True)
class DmAllowance:
    """A bucket whose burst and refill together just fill five minutes, and a cap on any one minute.

    Spending the window itself at full speed would leave a brisk table frozen for minutes at its end.
    """

    per_minute: float
    rested_at: float = 0  # When the bucket is full again.
    _latest: list[float] = field(default_factory=list)  # The calls of the last minute.
    _minute_allows_at: float = 0

    @property
    def burst(self) -> float:
        return max(1, self.per_minute / 2)

    @property
    def refill_seconds(self) -> float:
        return WINDOW_SECONDS / max(WINDOW_MINUTES * self.per_minute - self.burst, self.per_minute)

    def ready_at(self, need: Need) -> float:
        spendable = (self.burst - 1) * (1 - _LEFT_UNSPENT[need])
        allowed_at = max(self.rested_at - spendable * self.refill_seconds, self._minute_allows_at)
        if need not in _MINUTE_SHARE:
            return allowed_at
        most = max(1, int(self.per_minute * _MINUTE_SHARE[need]))
        return max(allowed_at, self._latest[-most] + MINUTE) if len(self._latest) >= most else allowed_at

    def spend(self, now: float) -> None:
        self.rested_at = max(now, self.rested_at) + self.refill_seconds
        self._latest = [*(moment for moment in self._latest if moment > now - PADDED_MINUTE), now]
        # Each call that a minute has left is worth two even gaps. So its last calls are spread out,
        # and a brisk table slows down instead of standing still until the minute ends.
        most = max(1, int(self.per_minute))
        self._minute_allows_at = max(
            moment + PADDED_MINUTE * (1 - 2 * (most - spent) / most)
            for spent, moment in enumerate(reversed(self._latest), 1)
        )
