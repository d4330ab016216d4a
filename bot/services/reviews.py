"""A person's review of an ended match: whose moves count, and keeping the result for its pages."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from cachetools import LRUCache

from bot.base import metrics
from bot.base.tasks import BackgroundTasks
from bot.services.records import record_of, with_entries
from bot.store.database import Database
from bot.store.tables import Entry
from bot.tables.play import mentions
from bot.tables.table import Table
from bot.workers.reviewer import Reviewer
from games.engine.record import Record
from games.engine.review import Mistake
from games.engine.voice import Refusal

log = logging.getLogger(__name__)

SHOWN = 3  # The costliest mistakes.
MOST_WAITING, KEPT = 20, 200


@dataclass(eq=False)
class Review:
    table: Table
    person: int
    moves: int  # How many are gone over.
    stage: Literal["waiting", "working", "done", "failed"] = "waiting"
    progress: float = 0
    mistakes: list[Mistake] = field(default_factory=list)  # Those shown,
    found: int = 0  # and how many there were.
    on_change: Callable[[], object] = lambda: None

    @property
    def is_over(self) -> bool:
        return self.stage in ("done", "failed")


class Reviews:
    def __init__(self, reviewer: Reviewer, database: Database, tasks: BackgroundTasks) -> None:
        self._reviewer = reviewer
        self._database = database
        self._tasks = tasks
        self._done: LRUCache[tuple[int, str], Review] = LRUCache(KEPT)
        self._running: dict[int, tuple[Review, asyncio.Task[None]]] = {}  # By person.

    async def of(self, person: int, table_id: str) -> Review:
        """One that is kept or under way, or else a new one."""
        table, entries = await with_entries(self._database, table_id)
        if table is None or not table.dealt:
            raise Refusal("nothing-to-review")
        if not table.ending:
            raise Refusal("review-after-match")
        numbers = own_moves(table, entries, person)
        return self._known(person, table) or self._begin(table, person, record_of(table, entries), numbers)

    def _known(self, person: int, table: Table) -> Review | None:
        if person not in self._running:
            return self._done.get((person, table.id))
        review, _ = self._running[person]
        if review.table.id != table.id:
            raise Refusal("review-one-at-a-time")
        return review

    def _begin(self, table: Table, person: int, record: Record, numbers: list[int]) -> Review:
        if not numbers:
            return Review(table, person, 0, "done")
        if len(self._running) >= MOST_WAITING:
            raise Refusal("review-busy")
        review = Review(table, person, len(numbers))
        work = self._tasks.start(self._work(review, record, numbers))
        work.add_done_callback(lambda _: self._finish(review))
        self._running[person] = review, work
        return review

    async def _work(self, review: Review, record: Record, numbers: list[int]) -> None:
        def advance(share: float) -> None:
            review.stage, review.progress = "working", share
            review.on_change()

        try:
            mistakes = await self._reviewer.review(record, numbers, advance)
        except Exception as error:
            log.warning("table %s could not be reviewed: %s", review.table.id, type(error).__name__)
        else:
            review.stage, review.mistakes, review.found = "done", mistakes[:SHOWN], len(mistakes)
            self._done[review.person, review.table.id] = review

    def _finish(self, review: Review) -> None:
        """Also when it is cancelled: its message should not be left promising more."""
        if review.stage != "done":
            review.stage = "failed"
        del self._running[review.person]
        metrics.REVIEWS.labels(review.stage).inc()
        review.on_change()

    def forget(self, person: int) -> None:
        """Every review that has their name in it."""
        for key in [key for key, review in self._done.items() if mentions(review.table, person)]:
            del self._done[key]
        for review, work in self._running.values():
            if mentions(review.table, person):
                work.cancel()

    def abandon(self) -> None:
        for _, task in self._running.values():
            task.cancel()


def own_moves(table: Table, entries: list[Entry], person: int) -> list[int]:
    """The numbers, as in the record, of the moves that the person chose themselves.

    A seat's holders follow each other, and each has a count of their own moves. Schema 1 did not keep who
    made a move, so if a computer made any for them then, none can be judged.
    """
    holders = [*((each.seat, each.occupant) for each in table.seat_changes.departed), *enumerate(table.seats)]
    place = next((place for place, (_, occupant) in enumerate(holders) if occupant.person == person), None)
    if place is None:
        raise Refusal("review-not-yours")
    seat, occupant = holders[place]
    makers = ("person",) if occupant.missed_moves else ("person", None)
    moves = enumerate((entry for entry in entries if entry.move), 1)
    chosen = [
        number for number, each in moves if str(each.move).startswith(f"{seat} ") and each.made_by in makers
    ]
    earlier = [holder for other, holder in holders[:place] if other == seat]
    if place < len(table.seat_changes.departed):
        return chosen[sum(holder.own_moves for holder in earlier) :][: occupant.own_moves]
    return chosen[len(chosen) - occupant.own_moves :] if earlier else chosen
