"""When a chat may next be written to."""

from collections import defaultdict, deque
from dataclasses import dataclass, field
from enum import Enum, auto
from statistics import median_low

from aiogram.utils.backoff import Backoff, BackoffConfig

from bot.telegram.delivery.live_message import Urgency

# Two seconds longer than Telegram's window, since calls do not arrive as evenly as they leave.
WINDOW_SECONDS = 302
WINDOW_MINUTES = 5
MINUTE = 60
PADDED_MINUTE = MINUTE + 2  # For the same reason.

# A DM's gap is set at Telegram's limit; this keeps us 3% under it, as the other defaults are.
DM_MARGIN = 1.03
LONGEST_BACKOFF = 30.0
# Telegram does not say what a chat's real rate is, so each 429 slows it down, and success wears that off.
SLOWDOWN, RECOVERY, SLOWEST = 1.25, 0.99, 3.0
CALLS_COMPARED = 31
SLOW_BY_SECONDS = 0.9
# One slow call proves nothing.
SLOW_CALLS_IN_A_FLOOD = 2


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
    """A private chat's sustained allowance, which is spent first on what is waited for.

    It is a cap on any one minute, and a bucket whose burst and refill together just fill five minutes.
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


def retry_delays(longest: float = LONGEST_BACKOFF) -> Backoff:
    # Without jitter, so that a seed repeats a simulation.
    return Backoff(BackoffConfig(min_delay=0.5, max_delay=longest, factor=2, jitter=0))


class CallTimes:
    """Telegram sleeps through a flood wait of a few whole seconds, so that it shows only as a slow call."""

    def __init__(self) -> None:
        self._latest: defaultdict[str, deque[float]] = defaultdict(lambda: deque(maxlen=CALLS_COMPARED))

    def is_slow(self, method: str, seconds: float) -> bool:
        """Against the usual time of its method, or uploads and a slow line would be taken for floods."""
        latest = self._latest[method]
        usual = median_low(latest) if latest else seconds
        latest.append(seconds)
        return seconds - usual > SLOW_BY_SECONDS


@dataclass(frozen=True)
class Pace:
    group_gap: float
    dm_gap: float
    calls_per_second: float  # 0 for no limit.
    dm_calls_per_minute: float = 0  # The same.

    @property
    def call_gap(self) -> float:
        return 1 / self.calls_per_second if self.calls_per_second else 0

    def gap(self, chat: int) -> float:
        return self.dm_gap * DM_MARGIN if chat > 0 else self.group_gap

    def chat_pace(self, chat: int) -> "ChatPace":
        limited = chat > 0 and self.dm_gap and self.dm_calls_per_minute
        allowance = DmAllowance(self.dm_calls_per_minute) if limited else None
        return ChatPace(self.gap(chat), private=chat > 0, allowance=allowance)


@dataclass(slots=True)
class ChatPace:
    """One chat's pace. A group has a plain gap; a DM a bucket of two calls, inside its allowance."""

    gap: float
    private: bool
    rested_at: float = 0  # When the bucket is full again.
    held_until: float = 0
    slowdown: float = 1
    failures: int = 0
    slow_calls: int = 0  # In a row.
    busy: bool = False
    last_urgency: Urgency | None = None
    allowance: DmAllowance | None = None
    _delays: Backoff | None = field(default=None, init=False)  # Only while its calls are failing.

    def ready_at(self, urgency: Urgency, for_hand: bool = False) -> float:
        # What is not urgent needs the bucket full, so that it never delays the next turn.
        head_start = self.gap * self.slowdown if self.private and urgency <= Urgency.TABLE else 0
        sustained = self.allowance.ready_at(_need(urgency, for_hand)) if self.allowance else 0
        return max(self.rested_at - head_start, self.held_until, sustained)

    def spend(self, now: float, urgency: Urgency) -> None:
        self.rested_at = max(now, self.rested_at) + self.gap * self.slowdown
        self.last_urgency = urgency
        if self.allowance:
            self.allowance.spend(now)

    def succeeded(self) -> None:
        self.failures, self._delays = 0, None
        self.slowdown = max(1, self.slowdown * RECOVERY)

    def flooded(self, now: float, wait: float) -> None:
        self.held_until = now + wait
        self.slowdown = min(SLOWEST, self.slowdown * SLOWDOWN)

    def answered(self, now: float, is_slow: bool) -> bool:
        """Whether this slows the chat down. Calls that stay slow after that are no flood, but a slow line."""
        self.slow_calls = self.slow_calls + 1 if is_slow else 0
        if self.slow_calls != SLOW_CALLS_IN_A_FLOOD:
            return False
        self.slowdown = min(SLOWEST, self.slowdown * SLOWDOWN)
        # The call took effect only now, so its gap counts from here.
        self.held_until = now + self.gap * self.slowdown
        return True

    def failed(self, now: float) -> None:
        self._delays = self._delays or retry_delays()
        self.held_until = now + next(self._delays)
        self.failures += 1

    def idle(self, now: float) -> bool:
        """Whether forgetting it would change nothing that matters."""
        refilled_at = self.allowance.rested_at if self.allowance else 0
        return not self.busy and now > max(self.rested_at, self.held_until, refilled_at) + 60


def _need(urgency: Urgency, for_hand: bool) -> Need:
    if urgency is Urgency.AWAITED:
        return Need.TURN if for_hand else Need.REPLY
    return Need.SPARE if urgency is Urgency.SPARE else Need.OWN
