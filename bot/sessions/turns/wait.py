"""The wait for one move: the pause for challenges, and then a person's clock or a computer's thought."""

import asyncio
import logging
from collections.abc import Iterable

from bot.base.tasks import now
from bot.sessions.committer import Committer
from bot.sessions.state import SessionState
from bot.sessions.turns.clock import Clock
from bot.sessions.turns.computers import Computers
from bot.sessions.windows import Overdue, WaitingForPeople, Windows
from bot.tables.play import By, unasked_by
from bot.tables.table import DAY, HOUR, Table
from games.engine.voice import Refusal

log = logging.getLogger(__name__)

# Both in computers' delays.
MOMENT_DELAYS = 3
LONGEST_SHOWING_DELAYS = 10


class ChallengePause:
    """The pause after a claim, in which the next move is held back so that others may challenge it."""

    def __init__(self, state: SessionState, windows: Windows, computers: Computers, seconds: float) -> None:
        self._state = state
        self._windows = windows
        self._computers = computers
        self._seconds = HOUR if state.table.slow else seconds
        self._waived: set[int] = set()
        self._changed = asyncio.Event()
        self._all_waived = asyncio.Event()
        # Everyone: someone who is away may come back, and be waited for after all.
        self._shown = {person: windows.has_shown(person) for person in state.table.people}

    def waive(self, seat: int) -> None:
        self._waived.add(seat)
        self.reconsider()

    def reconsider(self, _: object = None) -> None:
        """Something has changed that the pause may depend on."""
        self._changed.set()
        if not self._waited_for():
            self._all_waived.set()

    async def wait_out(self) -> int | None:
        """Gives the seat of the computer that challenges, at the moment at which it does."""
        for_people = bool(self._waited_for())
        challenger = await self._computers.first_challenger(self._state.table)
        await self._until_shown()
        share = 1 if challenger is None else self._computers.share_of_pause()
        if not for_people:
            await asyncio.sleep(0 if challenger is None else self._computers.delay * (1 + share))
        elif lookers := [person for person in self._waited_for() if self._shown[person].result()]:
            self._windows.show(WaitingForPeople())
            await self._windows.sleep(lookers, self._seconds * share, self._all_waived)
        return challenger

    def _waited_for(self) -> list[int]:
        table = self._state.table
        undecided = table.challengers - self._waived
        # Not someone who has taken a seat over since the claim.
        return [person for person in self._shown if table.people.get(person) in undecided]

    async def _until_shown(self) -> None:
        for shown in self._shown.values():
            shown.add_done_callback(self.reconsider)
        while not all(self._shown[person].done() for person in self._waited_for()):
            self._changed.clear()
            await self._changed.wait()


class TurnWait:
    def __init__(
        self, committer: Committer, windows: Windows, computers: Computers, pause_seconds: float
    ) -> None:
        self._committer = committer
        self._windows = windows
        self._computers = computers
        self._table = table = committer.table
        self._seat = table.turn.seat or 0
        self._person = table.seats[self._seat].person or 0
        self._clock = Clock(committer.state, windows, self._person)
        # Asked now, since a later redraw must not put the clock's start off.
        self._shown = windows.has_shown(self._person) if table.is_waiting_for(self._seat) else None
        if self._shown and self._person in windows.attended:
            committer.state.turn_time.is_in_one_window = True
        self._pause: ChallengePause | None = None
        if table.challengers or table.computer_challengers:
            self._pause = ChallengePause(committer.state, windows, computers, pause_seconds)

    @property
    def holds_moves(self) -> bool:
        """Whether the next move is held back, so that the last may be challenged."""
        return self._pause is not None

    @property
    def is_unshown(self) -> bool:
        """Whether all that it waits for is that the turn be shown."""
        return self._shown is not None and not self._shown.done() and not self.holds_moves

    def waive(self, seat: int) -> None:
        if self._pause:
            self._pause.waive(seat)

    def reconsider(self) -> None:
        """The table has changed, but still waits for the same move."""
        if self._pause:
            self._pause.reconsider()

    def allow_for(self, step: asyncio.Future[bool]) -> None:
        self._clock.allow_for(step)

    async def proxy_move(self) -> str:
        return await self._computers.proxy_move(self._committer.table, self._seat)

    async def play(self) -> None:
        table, seat, started = self._table, self._seat, now()
        if await self._is_challenged():
            return
        if held := self._committer.table.held:
            await self._make(seat, held.move, "proxy" if held.by_proxy else "person")
        elif self._shown:
            await self._wait_for_person(self._shown)
        elif seat in table.unasked:
            await self._computers.finish_beat(table, started)
            await self._make(seat, table.unasked[seat], unasked_by(table, seat))
        else:
            move = table.forced or await self._computers.move(table, seat)
            await self._computers.finish_beat(table, started)
            await give_a_moment(self._windows, table, table.also_awaited, self._computers.delay)
            await self._make(seat, move, "forced" if table.forced else "computer")

    async def _is_challenged(self) -> bool:
        claim = self._table.turn.claim
        if not (self._pause and claim):
            return False
        challenger = await self._pause.wait_out()
        if challenger is not None:
            await self._make(challenger, claim.challenge, "computer")
            return True
        # Under the lock, or a move that is being held at this instant would be left waiting.
        async with self._committer.lock:
            self._pause = None
        return False

    async def _wait_for_person(self, shown: asyncio.Future[bool]) -> None:
        seen = await shown
        self._windows.show(WaitingForPeople())
        # Someone who plays alone with no clock keeps nobody waiting, and may come back in the Mini App.
        if not seen and (self._table.terms.clock or not self._table.club.is_solo):
            await asyncio.sleep(self._computers.delay)
        elif self._table.terms.clock:
            await self._clock.run_out(self._table.terms.clock)
        else:
            await self._clock.wait(DAY)
            self._committer.state.overdue = True
            self._windows.show(Overdue())
            return
        async with self._committer.locked():
            await self._move_cautiously("clock")

    async def _make(self, seat: int, move: str, by: By) -> None:
        async with self._committer.locked():
            try:
                await self._committer.move(seat, move, by)
            except Refusal as refusal:
                log.error(
                    "%s: the rules refused a move by the %s: %s", self._committer, by, refusal.reason.key
                )
                await self._move_cautiously("forced")

    async def _move_cautiously(self, by: By) -> None:
        """From the table as it is now: other seats may have acted meanwhile."""
        move = await self._computers.cautious_move(self._committer.table, self._seat)
        await self._committer.move(self._seat, move, by)


async def give_a_moment(windows: Windows, table: Table, seats: Iterable[int], delay: float) -> None:
    """The people in these seats get to act first, whatever a computer is about to do."""
    if shown := [windows.has_shown(table.seats[seat].person or 0) for seat in seats]:
        await asyncio.wait(shown, timeout=LONGEST_SHOWING_DELAYS * delay)
        await asyncio.sleep(MOMENT_DELAYS * delay)
