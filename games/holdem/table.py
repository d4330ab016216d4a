"""All that everyone at the table can see or remember."""

from dataclasses import dataclass
from typing import TypeAlias

from games.engine.cards import Cards
from games.engine.state import State, View
from games.holdem.betting import Action, Betting
from games.holdem.pots import Pot
from games.holdem.ranking import Ranking, ranking

BOARD_SIZES = (0, 3, 4, 5)  # By street.
HANDS_PER_BLIND = 10


@dataclass(frozen=True, slots=True)
class House:
    """The options, as numbers."""

    limit: str
    stack: int
    first_blind: int
    hands: int | None  # With none, play goes on until one seat has every chip.
    growth: bool
    straight_high: bool

    def blind_after(self, played: int) -> int:
        return self.first_blind << (played // HANDS_PER_BLIND if self.growth else 0)


@dataclass(frozen=True, slots=True)
class Shown:
    seat: int
    cards: Cards


@dataclass(frozen=True, slots=True)
class Result:
    """A finished hand."""

    number: int  # From 1.
    board: Cards
    shown: tuple[Shown, ...]  # Nothing, unless it came to a showdown.
    pots: tuple[Pot, ...]  # As awarded, and without any bet that came back uncalled.
    busted: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Habits:
    """How a seat has played so far in the match."""

    moves: int = 0
    bets: int = 0
    faced: int = 0  # Moves with something to call.
    folds: int = 0

    def after(self, action: Action) -> "Habits":
        return Habits(
            self.moves + 1,
            self.bets + (action.verb == "bet"),
            self.faced + (action.owed > 0),
            self.folds + (action.verb == "fold"),
        )


@dataclass(frozen=True, slots=True)
class Career:
    """A seat's match so far."""

    last_hand: int = 0  # The last finished hand that it was dealt into,
    last_stack: int = 0  # and the chips with which it began that hand.
    biggest_pot: int = 0
    preflop: Habits = Habits()
    postflop: Habits = Habits()


@dataclass(frozen=True, slots=True)
class Table:
    house: House
    careers: tuple[Career, ...]
    betting: Betting
    button: int
    big_blind: int  # A seat.
    asked: int | None = None  # Nobody once the match is over.
    played: int = 0
    board: Cards = ()
    actions: tuple[Action, ...] = ()  # Of this hand.
    results: tuple[Result, ...] = ()  # The latest, which people may still be reading.

    @property
    def ranking(self) -> Ranking:
        return ranking(self.house.straight_high)

    @property
    def over(self) -> bool:
        return self.asked is None

    @property
    def stacks(self) -> tuple[int, ...]:
        """Everyone's chips after the last finished hand."""
        return tuple(stake.stack + stake.spent for stake in self.betting.stakes)


# A seat's own part is its two cards, and the hidden part is the whole board.
Match: TypeAlias = State[Table, Cards, Cards]
Seen: TypeAlias = View[Table, Cards]
