"""The set of stale messages, and which of them goes next."""

from collections import OrderedDict
from dataclasses import dataclass, field
from math import inf

from bot.telegram.delivery.live_message import LiveMessage, Receipt, Urgency
from bot.telegram.delivery.pacing import ChatPace, Pace

# Plain priorities would starve the groups, so every eighth call goes to the stalest table.
TABLE_SHARE = 8
_TABLES_FIRST = (Urgency.TABLE, Urgency.AWAITED, Urgency.OWN, Urgency.SPARE)


@dataclass(eq=False, slots=True)
class Job:
    live_message: LiveMessage
    urgency: Urgency
    since: float
    afresh: bool = False
    receipt: Receipt = field(default_factory=Receipt)


class Backlog:
    def __init__(self, pace: Pace) -> None:
        self._pace = pace
        self._jobs: dict[LiveMessage, Job] = {}
        self._queues: dict[Urgency, OrderedDict[LiveMessage, Job]] = {
            urgency: OrderedDict() for urgency in Urgency
        }
        self._chat_paces: dict[int, ChatPace] = {}
        self._sweep_at = 1000
        self._calls_since_table = 0

    def __len__(self) -> int:
        return len(self._jobs)

    def waiting(self, urgency: Urgency) -> int:
        return len(self._queues[urgency])

    def stale_since(self, least_urgent: Urgency) -> float:
        return min((job.since for job in self._jobs.values() if job.urgency <= least_urgent), default=inf)

    def add(self, live_message: LiveMessage, urgency: Urgency, now: float, afresh: bool) -> Job:
        """A message that is stale already keeps its place, unless it has become more urgent."""
        job = self._jobs.get(live_message)
        if job is None:
            job = self._jobs[live_message] = self._queues[urgency][live_message] = Job(
                live_message, urgency, now
            )
        elif urgency < job.urgency:
            self._queues[urgency][live_message] = self._queues[job.urgency].pop(live_message)
            job.urgency, job.since = urgency, now
        job.afresh |= afresh
        return job

    def put_back(self, job: Job) -> None:
        """A job that must be tried again, joined by whatever was marked while it was out."""
        if newer := self.drop(job.live_message):
            job.urgency, job.afresh = min(job.urgency, newer.urgency), job.afresh or newer.afresh
            job.receipt.then(newer.receipt.settle)
        self._jobs[job.live_message] = self._queues[job.urgency][job.live_message] = job

    def drop(self, live_message: LiveMessage) -> Job | None:
        if job := self._jobs.pop(live_message, None):
            del self._queues[job.urgency][live_message]
        return job

    def choose(self, now: float) -> Job | float:
        """Take the job whose turn it is; with none ready, the moment at which one will be."""
        soonest = inf
        for urgency in _TABLES_FIRST if self._calls_since_table >= TABLE_SHARE - 1 else Urgency:
            # Only chats that were written to lately are passed over, so this scan is short.
            for live_message, job in self._queues[urgency].items():
                chat_pace = self.chat_pace(live_message.place.chat, now)
                ready_at = inf if chat_pace.busy else chat_pace.ready_at(urgency, live_message.is_hand)
                if ready_at <= now:
                    job = self._fairly(job, chat_pace)
                    self.drop(job.live_message)
                    return job
                soonest = min(soonest, ready_at)
        return soonest

    def _fairly(self, job: Job, chat_pace: ChatPace) -> Job:
        """A reply takes a group's next slot, but not two running: commands must not freeze its tables."""
        if chat_pace.private or job.urgency > Urgency.TABLE:
            return job
        due = Urgency.TABLE if chat_pace.last_urgency is Urgency.AWAITED else Urgency.AWAITED
        chat = job.live_message.place.chat
        if job.urgency is due:
            return job
        return next(
            (other for other in self._queues[due].values() if other.live_message.place.chat == chat), job
        )

    def spend(self, job: Job, now: float) -> ChatPace:
        self._calls_since_table = 0 if job.urgency == Urgency.TABLE else self._calls_since_table + 1
        chat_pace = self.chat_pace(job.live_message.place.chat, now)
        chat_pace.spend(now, job.urgency)
        return chat_pace

    def chat_pace(self, chat: int, now: float) -> ChatPace:
        if chat not in self._chat_paces:
            if len(self._chat_paces) >= self._sweep_at:
                self._chat_paces = {
                    known: pace for known, pace in self._chat_paces.items() if not pace.idle(now)
                }
                self._sweep_at = 2 * len(self._chat_paces) + 1000
            self._chat_paces[chat] = self._pace.chat_pace(chat)
        return self._chat_paces[chat]
