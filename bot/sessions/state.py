"""All that a window draws from: the table's latest value, and what is too fleeting to store."""

from asyncio import Future
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.tables import play, stamps
from bot.tables.moments import is_same_turn
from bot.tables.stamps import stamp
from bot.tables.table import Table
from bot.text.names import voice_at
from games.engine.screen import Draft
from games.engine.shuffle import decks_from
from games.engine.voice import Phrase, Refusal


class Step(NamedTuple):
    choice: str
    table: Table  # As it was when the choice was made.


@dataclass(frozen=True, slots=True)
class Streak:
    """A person's latest move, and those of their moves which have left their buttons meaning the same.

    Each move starts a new decision, with a new clock and a new stamp. This keeps the old stamps of use,
    as when two cards are thrown in before the hand has been redrawn.
    """

    last_choice: str = ""
    moves: int = -1  # The table's number of them, with that one made.
    steps: tuple[Step, ...] = ()

    def after(self, choice: str, seat: int, before: Table, table: Table) -> "Streak":
        decision = table.game.decision
        if decision(before.view(seat)) != decision(table.view(seat)):
            return Streak(choice, table.moves)
        return Streak(choice, table.moves, (*self._unbroken(before, seat), Step(choice, before)))

    def screen_of(self, table: Table, seat: int, stamp: str, choice: str) -> Table | None:
        """The table from which an old button came. Nothing if it is stale, or has made its move already."""
        screen = None
        for step in self._unbroken(table, seat):
            if screen is None and stamps.good_for(step.table, seat, stamp) == "decision":
                screen = step.table
            if screen and step.choice == choice:
                return None
        if screen and (self._is_alone_since(screen, table) or _is_card(screen, seat, choice)):
            return screen
        return None

    def _unbroken(self, table: Table, seat: int) -> tuple[Step, ...]:
        """None are left once the clock has moved for them, or another's move has changed their decision."""
        return self.steps if table.decision_began(seat) == self.moves else ()

    def _is_alone_since(self, screen: Table, table: Table) -> bool:
        """A pass, unlike a card, also answers whatever the others have played meanwhile."""
        own = sum(step.table.moves >= screen.moves for step in self.steps)
        return table.moves - screen.moves == own


def _is_card(screen: Table, seat: int, choice: str) -> bool:
    hand = screen.game.screens.bare_hand(screen.view(seat), (), voice_at(screen))
    return any(held.choice == choice for held in hand.cards)


def was_possible(screen: Table, seat: int, move: str) -> bool:
    """If it was not, then it is aimed at something that its player has yet to see."""
    with suppress(Refusal):
        play.move(screen, seat, move, "person", decks_from(bytes.fromhex(screen.secret)))
        return True
    return False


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
    waived: dict[int, str] = field(default_factory=dict)  # By seat, the stamp of the last claim it let pass.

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
