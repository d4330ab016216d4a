"""All that a table's screens are drawn from: its latest value, and what is too fleeting to store."""

from dataclasses import dataclass, field

from bot.tables.buttons import stamp
from bot.tables.lobby import stragglers
from bot.tables.table import Table
from games.engine.screen import Draft

RULES_PAGE, SEATS_PAGE, DEAL_PAGE = "rules", "seats", "deal"
TERM_PAGE = "="  # And then the name of a term.


@dataclass(slots=True)
class Scene:
    table: Table
    page: str = ""  # Of the lobby.
    drafts: dict[int, Draft] = field(default_factory=dict)
    overdue: bool = False  # There is no clock, and the seat on turn has been idle for a day.
    challenger: tuple[str, int] | None = None  # The stamp of the last claim challenged, and by which seat.

    def advance(self, table: Table, mover: int | None, move: str) -> None:
        """Take the next value, and drop what it outdates."""
        before, self.table = self.table, table
        claim = before.turn.claim
        if mover is not None and claim and move == claim.challenge:
            self.challenger = (stamp(before, "claim"), mover)
        elif mover is not None:
            self.drafts.pop(mover, None)
        self.drafts = {seat: draft for seat, draft in self.drafts.items() if table.seats[seat].present}
        if awaited(table) != awaited(before):
            self.overdue = False
        if self.page == DEAL_PAGE and not (table.in_lobby and stragglers(table)):
            self.page = ""


def awaited(table: Table) -> tuple[int, bool, int | None] | None:
    """What the table is waiting for. Whatever is pending is void once this changes."""
    return (table.moves, table.halted, table.on_clock) if table.in_play else None
