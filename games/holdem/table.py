"""All that everyone at the table can see or remember."""

from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from games.engine.cards import Cards
from games.engine.state import State, View
from games.holdem.betting import Action, Betting
from games.holdem.pots import Pot
from games.holdem.ranking import SHORT_DECK, Ranking, ranking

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
    deck: int = SHORT_DECK
    rebuy: bool = False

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


class Manner(NamedTuple):
    """What an `Action` does not tell of itself."""

    follows: bool = False  # It is not the first of its street.
    least: bool = False
    all_in: bool = False


_PLAINLY = Manner()


@dataclass(frozen=True, slots=True)
class Habits:
    """How a seat has played so far in the match."""

    moves: int = 0
    bets: int = 0
    faced: int = 0  # Moves with something to call.
    folds: int = 0
    raises: int = 0  # Bets with something to call.
    checked_to: int = 0  # Moves with nothing to call, after someone else has had the chance to bet,
    stabs: int = 0  # and the bets among them.
    least_bets: int = 0  # Unopposed and of one big blind, where larger were allowed.
    all_ins: int = 0  # Bets of everything.

    @property
    def firsts(self) -> int:
        """Moves with nothing to call, before anyone else has had the chance to bet."""
        return self.moves - self.faced - self.checked_to

    @property
    def leads(self) -> int:
        """The bets among `firsts`. A match stored by release 0.1 has not counted its raises."""
        return min(self.bets - self.raises - self.stabs, self.firsts)

    def after(self, action: Action, manner: Manner = _PLAINLY) -> "Habits":
        is_bet, is_checked_to = action.verb == "bet", manner.follows and not action.owed
        return Habits(
            self.moves + 1,
            self.bets + is_bet,
            self.faced + (action.owed > 0),
            self.folds + (action.verb == "fold"),
            self.raises + (is_bet and action.owed > 0),
            self.checked_to + is_checked_to,
            self.stabs + (is_bet and is_checked_to),
            self.least_bets + (is_bet and manner.least and not action.owed),
            self.all_ins + (is_bet and manner.all_in),
        )


@dataclass(frozen=True, slots=True)
class Career:
    """A seat's match so far."""

    last_hand: int = 0  # The last finished hand that it was dealt into,
    last_stack: int = 0  # and the chips with which it began that hand.
    biggest_pot: int = 0
    preflop: Habits = Habits()
    postflop: Habits = Habits()
    is_late: bool = False  # It began with no chips.
    buys: int = 0  # Any that is waiting included.
    is_buying: bool = False  # Its chips come with the next hand.

    @property
    def stacks_given(self) -> int:
        return (not self.is_late) + self.buys - self.is_buying


@dataclass(frozen=True, slots=True)
class Public:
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
    # Between hands, when one seat has every chip: those yet to say whether they buy. The first is asked.
    undecided: tuple[int, ...] = ()

    @property
    def ranking(self) -> Ranking:
        return ranking(self.house.straight_high, self.house.deck)

    @property
    def over(self) -> bool:
        return self.asked is None

    @property
    def in_hand(self) -> bool:
        return not self.over and not self.undecided

    @property
    def stacks(self) -> tuple[int, ...]:
        """The chips with which everyone began the hand in play, or else ended the last one."""
        return tuple(stake.stack + stake.spent for stake in self.betting.stakes)

    @property
    def gains(self) -> tuple[int, ...]:
        """Each stack, less all that its seat has been given."""
        given = (self.house.stack * career.stacks_given for career in self.careers)
        return tuple(stack - chips for stack, chips in zip(self.stacks, given, strict=True))


# A seat's own part is its two cards, and the hidden part is the whole board.
Match: TypeAlias = State[Public, Cards, Cards]
Seen: TypeAlias = View[Public, Cards]
