"""The set of stale messages, and which of them goes next."""

from collections import OrderedDict
from dataclasses import dataclass, field
from math import inf

from bot.delivery.canvas import Canvas, Receipt, Urgency
from bot.delivery.pacing import Lane, Pace

# Plain priorities would starve the groups, so every eighth call goes to the stalest table.
TABLE_SHARE = 8
_TABLES_FIRST = (Urgency.TABLE, Urgency.AWAITED, Urgency.OWN, Urgency.SPARE)


@dataclass(eq=False, slots=True)
class Job:
    canvas: Canvas
    urgency: Urgency
    since: float
    afresh: bool = False
    receipt: Receipt = field(default_factory=Receipt)


class Backlog:
    def __init__(self, pace: Pace) -> None:
        self._pace = pace
        self._jobs: dict[Canvas, Job] = {}
        self._queues: dict[Urgency, OrderedDict[Canvas, Job]] = {
            urgency: OrderedDict() for urgency in Urgency
        }
        self._lanes: dict[int, Lane] = {}
        self._sweep_at = 1000
        self._calls_since_table = 0

    def __len__(self) -> int:
        return len(self._jobs)

    def waiting(self, urgency: Urgency) -> int:
        return len(self._queues[urgency])

    def stale_since(self, least_urgent: Urgency) -> float:
        return min((job.since for job in self._jobs.values() if job.urgency <= least_urgent), default=inf)

    def add(self, canvas: Canvas, urgency: Urgency, now: float, afresh: bool) -> Job:
        """A message that is stale already keeps its place, unless it has become more urgent."""
        job = self._jobs.get(canvas)
        if job is None:
            job = self._jobs[canvas] = self._queues[urgency][canvas] = Job(canvas, urgency, now)
        elif urgency < job.urgency:
            self._queues[urgency][canvas] = self._queues[job.urgency].pop(canvas)
            job.urgency, job.since = urgency, now
        job.afresh |= afresh
        return job

    def put_back(self, job: Job) -> None:
        """A job that must be tried again, joined by whatever was marked while it was out."""
        if newer := self.drop(job.canvas):
            job.urgency, job.afresh = min(job.urgency, newer.urgency), job.afresh or newer.afresh
            job.receipt.then(newer.receipt.settle)
        self._jobs[job.canvas] = self._queues[job.urgency][job.canvas] = job

    def drop(self, canvas: Canvas) -> Job | None:
        if job := self._jobs.pop(canvas, None):
            del self._queues[job.urgency][canvas]
        return job

    def choose(self, now: float) -> Job | float:
        """Take the job whose turn it is; with none ready, the moment at which one will be."""
        soonest = inf
        for urgency in _TABLES_FIRST if self._calls_since_table >= TABLE_SHARE - 1 else Urgency:
            # Only chats that were written to lately are passed over, so this scan is short.
            for canvas, job in self._queues[urgency].items():
                lane = self.lane(canvas.place.chat, now)
                ready_at = inf if lane.busy else lane.ready_at(urgency, canvas.is_hand)
                if ready_at <= now:
                    job = self._fairly(job, lane)
                    self.drop(job.canvas)
                    return job
                soonest = min(soonest, ready_at)
        return soonest

    def _fairly(self, job: Job, lane: Lane) -> Job:
        """A reply takes a group's next slot, but not two running: commands must not freeze its tables."""
        if lane.private or job.urgency > Urgency.TABLE:
            return job
        due = Urgency.TABLE if lane.last_urgency is Urgency.AWAITED else Urgency.AWAITED
        chat = job.canvas.place.chat
        if job.urgency is due:
            return job
        return next((other for other in self._queues[due].values() if other.canvas.place.chat == chat), job)

    def spend(self, job: Job, now: float) -> Lane:
        self._calls_since_table = 0 if job.urgency == Urgency.TABLE else self._calls_since_table + 1
        lane = self.lane(job.canvas.place.chat, now)
        lane.spend(now, job.urgency)
        return lane

    def lane(self, chat: int, now: float) -> Lane:
        if chat not in self._lanes:
            if len(self._lanes) >= self._sweep_at:
                self._lanes = {known: lane for known, lane in self._lanes.items() if not lane.idle(now)}
                self._sweep_at = 2 * len(self._lanes) + 1000
            self._lanes[chat] = self._pace.lane(chat)
        return self._lanes[chat]
