"""Several moves from one screen, such as two cards thrown in before the hand has been redrawn."""

from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from bot.tables import play, stamps
from bot.tables.table import Table
from bot.text.names import voice_at
from games.engine.shuffle import decks_from
from games.engine.voice import Refusal


class Step(NamedTuple):
    choice: str
    table: Table  # As it was when the choice was made.


@dataclass(frozen=True, slots=True)
class Streak:
    """A person's latest move, and those of their moves which have left their buttons meaning the same.

    Each move starts a new decision, with a new clock and a new stamp. This keeps the old stamps of use.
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
