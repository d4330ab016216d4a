"""All that a window draws from: the table's latest value, and what is too fleeting to store."""

from dataclasses import dataclass, field

from bot.tables.stamps import stamp
from bot.tables.table import Table
from games.engine.screen import Draft


@dataclass(slots=True)
class SessionState:
    table: Table
    drafts: dict[int, Draft] = field(default_factory=dict)  # By seat.
    overdue: bool = False  # There is no clock, and the seat on turn has been idle for a day.
    challenger: tuple[str, int] | None = None  # The stamp of the last claim challenged, and by which seat.
    closed: bool = False  # Its ending has been shown, and nothing more may be stored of it.

    def advance(self, table: Table, mover: int | None, move: str) -> None:
        """Take the next value, and drop what it outdates."""
        before, self.table = self.table, table
        claim = before.turn.claim
        if mover is not None and claim and move == claim.challenge:
            self.challenger = (stamp(before, "claim"), mover)
        elif mover is not None:
            self.drafts.pop(mover, None)
        self.drafts = {seat: draft for seat, draft in self.drafts.items() if table.seats[seat].present}
        if table.awaited != before.awaited:
            self.overdue = False
