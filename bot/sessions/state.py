"""All that a window draws from: the table's latest value, and what is too fleeting to store."""

from asyncio import Future
from collections.abc import Callable
from dataclasses import dataclass, field

from bot.sessions.streaks import Streak
from bot.tables.moments import is_same_turn
from bot.tables.stamps import stamp
from bot.tables.table import Table
from games.engine.screen import Draft
from games.engine.voice import Phrase


@dataclass(slots=True)
class TurnTime:
    """It outlasts a pause. Each turn has its own, so a clock that is cancelled late charges the right one."""

    spent: float = 0
    owed: float = 0  # For steps of a move that were slow to show.
    running: Callable[[], float] = float  # Reads what has yet to be added to `spent`.
    is_in_one_window: bool = False  # Only the window that its person was looking at has shown it.
    was_handed_back: bool = False
    ran_together: bool = False  # It began beside another seat's clock.


@dataclass(slots=True)
class SessionState:
    table: Table
    drafts: dict[int, Draft] = field(default_factory=dict)  # By seat.
    overdue: bool = False  # There is no clock, and the seat on turn has been idle for a day.
    challenger: tuple[str, int] | None = None  # The stamp of the last claim challenged, and by which seat.
    closed: bool = False  # Its ending has been shown, and nothing more may be stored of it.
    time_left: int = 0  # The seconds that the seat on the clock had when it was reminded.
    unconfirmed: dict[int, str] = field(default_factory=dict)  # By seat, a choice that waits for «yes».
    cancelled: int | None = None  # The seat whose held move a challenge undid, until it next moves.
    turn_time: TurnTime = field(default_factory=TurnTime)
    advice: dict[int, Future[Phrase]] = field(default_factory=dict)  # By seat, until the next move.
    streaks: dict[int, Streak] = field(default_factory=dict)  # By seat, while its person is there.

    def advance(self, table: Table, mover: int | None, move: str) -> None:
        """Take the next value, and drop what it outdates."""
        before, self.table = self.table, table
        claim = before.turn.claim
        if mover is not None and claim and move == claim.challenge:
            self.challenger = (stamp(before, "claim"), mover)
        elif mover is not None:
            self.drafts.pop(mover, None)
        self.drafts = {seat: draft for seat, draft in self.drafts.items() if table.seats[seat].present}
        self.streaks = {seat: streak for seat, streak in self.streaks.items() if table.seats[seat].present}
        self.unconfirmed = {
            seat: choice
            for seat, choice in self.unconfirmed.items()
            if table.seats[seat].present and table.decision_began(seat) == before.decision_began(seat)
        }
        if table.moves != before.moves:
            self.advice.clear()
        if table.awaited != before.awaited:
            self.overdue = False
        if not is_same_turn(before, table):
            self.restart_clock()
        elif before.halted and not table.halted:
            # A reminder from before the halt is long forgotten, and told of more time than there is.
            self.time_left, self.turn_time.ran_together = 0, False
        if mover is not None:
            self._follow_held_move(before, mover)

    def streak_of(self, seat: int) -> Streak:
        return self.streaks.get(seat, Streak())

    def restart_clock(self) -> None:
        self.turn_time, self.time_left = TurnTime(), 0

    def _follow_held_move(self, before: Table, mover: int) -> None:
        if before.held and self.challenger == (stamp(before, "claim"), mover):
            self.cancelled = before.turn.seat
        elif mover == self.cancelled:
            self.cancelled = None
