"""The wait for one move: the pause for challenges, and then a person's clock or a computer's thought."""

import asyncio
import logging
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Literal

from bot.delivery.canvas import Outcome, Receipt
from bot.errands import now
from bot.tables.play import By
from bot.tables.table import DAY, HOUR
from bot.workers import Question
from games.engine.state import Claim
from games.engine.voice import Refusal

if TYPE_CHECKING:
    from bot.tables.session import Session

log = logging.getLogger(__name__)

# A reminder comes with this share of the clock left. A very short clock has none: it would come too late.
REMINDER_SHARE = 0.25
SHORTEST_REMINDED_CLOCK = 20
# A redraw may take this long at an ordinary pace. Giving that back too would let quick taps stop the clock.
USUAL_LAG_SECONDS = 2


class Round:
    def __init__(self, session: "Session") -> None:
        self._session = session
        self._house = session.house
        self._table = session.table
        self._receipts = dict(session.display.receipts)
        self._waived: set[int] = set()
        self._stirred = asyncio.Event()
        self._all_waived = asyncio.Event()
        self._step: Receipt | None = None
        self._owed_seconds = 0.0
        self.hearing = bool(self._doubters() or self._computers())

    def waive(self, seat: int) -> None:
        self._waived.add(seat)
        self.stir()

    def allow_for(self, step: Receipt) -> None:
        """The one on the clock cannot go on until this redraw shows, so its delay is given back to them."""
        since = now()

        def give_back(_: Outcome) -> None:
            self._owed_seconds += max(0, now() - since - USUAL_LAG_SECONDS)

        if step is not self._step:
            self._step = step
            step.then(give_back)

    def stir(self, *_: object) -> None:
        """Something has changed that the pause for challenges may depend on."""
        self._stirred.set()
        if self.hearing and not self._doubters():
            self._all_waived.set()

    async def play(self) -> None:
        table, started = self._table, now()
        seat = table.turn.seat
        assert seat is not None
        if self.hearing and table.turn.claim:
            if await self._hear(table.turn.claim):
                return
            # Under the lock, or a move that is being held at this instant would be left waiting.
            async with self._session.lock:
                self.hearing = False
        if held := self._session.table.held:
            await self._make(seat, held, "person")
        elif table.on_clock is not None:
            await self._run_clock(seat)
        elif table.forced:
            await self._sleep_out(started)
            await self._make(seat, table.forced, "forced")
        else:
            move = await self._ask(seat, "move", self._mind(seat))
            await self._sleep_out(started)
            await self._make(seat, move, "computer")

    def _doubters(self) -> list[int]:
        """The people for whom the next move is still held back."""
        table = self._session.table
        return [person for person, seat in table.people.items() if seat in table.challengers - self._waived]

    def _computers(self) -> list[int]:
        """Those that may challenge. One that keeps a person's seat never does."""
        seats = self._table.turn.claim.seats if self._table.turn.claim else ()
        return [seat for seat in seats if not self._table.seats[seat].person]

    async def _hear(self, claim: Claim) -> bool:
        """Hold the pause, and say whether a computer challenged in it."""
        for_people = bool(self._doubters())
        pause = HOUR if self._table.slow else self._house.doubt_pause
        challenger = await self._first_challenger()
        # All of them: someone who is away may come back, and be waited for after all.
        for receipt in self._receipts.values():
            receipt.then(self.stir)
        await self._until(lambda: all(self._receipts[person].outcome for person in self._doubters()))
        share = 1 if challenger is None else self._house.chance.uniform(0.2, 0.9)
        if not for_people:
            await asyncio.sleep(0 if challenger is None else self._house.computer_delay * (1 + share))
        elif any(self._receipts[person].outcome is Outcome.SHOWN for person in self._doubters()):
            self._session.display.wait_for_people()
            await self._house.line.sleep(pause * share, self._all_waived)
        if challenger is not None:
            await self._make(challenger, claim.challenge, "computer")
        return challenger is not None

    async def _first_challenger(self) -> int | None:
        for seat in self._computers():
            if await self._ask(seat, "challenge", self._mind(seat)):
                return seat
        return None

    async def _until(self, done: Callable[[], bool]) -> None:
        while not done():
            self._stirred.clear()
            await self._stirred.wait()

    async def _run_clock(self, seat: int) -> None:
        session, clock, line = self._session, self._table.clock, self._house.line
        person = self._table.seats[seat].person or 0
        seen = await self._receipts[person].wait() is Outcome.SHOWN
        session.display.wait_for_people()
        if not seen:
            await asyncio.sleep(self._house.computer_delay)
        elif clock is None:
            await line.sleep(DAY)
            session.scene.overdue = True
            return session.display.redraw()
        elif clock < SHORTEST_REMINDED_CLOCK:
            await line.run_out(clock)
        else:
            await line.sleep(clock * (1 - REMINDER_SHARE))
            session.display.remind(person, round(clock * REMINDER_SHARE))
            await line.run_out(clock * REMINDER_SHARE)
        await self._run_out_what_is_owed()
        return await self._make(seat, await self._ask(seat, "move", "cautious"), "clock")

    async def _run_out_what_is_owed(self) -> None:
        expired = now()
        while self._step and await self._step.wait() is Outcome.SHOWN:
            left = expired + self._owed_seconds - now()
            if left <= 0:
                return
            await self._house.line.run_out(left)

    def _mind(self, seat: int) -> str:
        sitter = self._table.seats[seat]
        if sitter.person:
            return "keeper"
        return "simple" if self._table.left_to_computers else sitter.level

    async def _ask(self, seat: int, about: Literal["move", "challenge"], mind: str) -> Any:
        seed = self._house.chance.getrandbits(64)
        return await self._house.thinker.ask(
            Question(self._table.game_id, mind, about, self._table.view(seat), seed)
        )

    async def _sleep_out(self, started: float) -> None:
        """A computer takes a whole number of delays, so that the length of its thought tells nothing."""
        delay = self._house.computer_delay
        if delay and not self._table.left_to_computers:
            left = started + delay * (1 + self._table.turn.pause) - now()
            await asyncio.sleep(left if left > 0 else left % delay)

    async def _make(self, seat: int, move: str, by: By) -> None:
        async with self._session.door():
            try:
                await self._session.move(seat, move, by)
            except Refusal as refusal:
                log.error("%s: the rules refused a move by the %s: %s", self._session, by, refusal.reason.key)
                turn = self._table.turn.seat or 0
                await self._session.move(turn, await self._ask(turn, "move", "cautious"), "forced")
