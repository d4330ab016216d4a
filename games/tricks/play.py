"""Playing a trick: whose turn it is, following suit, and who takes it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import Field, dataclass, replace
from typing import Any, ClassVar, Protocol, TypeVar

from games.engine.cards import Card, Cards, Suit, left_of
from games.engine.state import Turn


@dataclass(frozen=True, slots=True)
class Play:
    seat: int
    card: Card
    mode: str | None = None  # How a joker was declared, and the suit that it named.
    named: Suit | None = None


@dataclass(frozen=True, slots=True)
class Trick:
    plays: tuple[Play, ...]
    winner: int

    @property
    def cards(self) -> Cards:
        return tuple(play.card for play in self.plays)


class TrickTable(Protocol):
    """The public part of a trick game's state: a dataclass with these fields, beside its own."""

    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]

    @property
    def plays(self) -> tuple[Play, ...]:
        """The trick on the table."""

    @property
    def tricks(self) -> tuple[Trick, ...]:
        """Those taken in this deal."""

    @property
    def last_trick(self) -> Trick | None:
        """It outlives its deal, or nobody would see a deal's last one."""


AnyTable = TypeVar("AnyTable", bound=TrickTable)
Winning = Callable[[Sequence[Play]], Play]


def turn_in_play(table: TrickTable, seats: int) -> Turn | None:
    """Nothing before a deal's first card: each game has its own way to that."""
    if table.plays:
        return Turn(left_of(table.plays[-1].seat, seats))
    if table.tricks:
        return Turn(table.tricks[-1].winner, pause=1)
    return None


def with_play(table: AnyTable, play: Play, seats: int, best_of: Winning) -> AnyTable:
    """The card on the table. The last one of a trick closes it."""
    plays = (*table.plays, play)
    if len(plays) < seats:
        return replace(table, plays=plays)
    trick = Trick(plays, best_of(plays).seat)
    return replace(table, plays=(), tricks=(*table.tricks, trick), last_trick=trick)


def following(hand: Cards, suit_in_play: Callable[[Card], Suit | None], *owed: Suit | None) -> Cards:
    """The hand's cards of the first owed suit that it has; with none of them, the whole hand."""
    for suit in owed:
        if suit and (cards := tuple(card for card in hand if suit_in_play(card) == suit)):
            return cards
    return hand


def power(suit: Suit | None, strength: int, led: Suit | None, trump: Suit | None) -> int:
    """A card's claim to a trick, given its strength (0 to 99) in its suit. A discard has none."""
    if suit is not None and suit == trump:
        return 200 + strength
    return 100 + strength if suit == led else 0


def winning(plays: Sequence[Play], power_of: Callable[[Play], int]) -> Play:
    """The play that takes the trick as it lies. Of equals the later wins."""
    return max(reversed(plays), key=power_of)


def tricks_taken(tricks: Sequence[Trick], seat: int) -> int:
    return sum(trick.winner == seat for trick in tricks)


def rounds_so_far(table: TrickTable) -> tuple[tuple[Play, ...], ...]:
    """The plays of each trick of this deal, the one on the table last. That one may have none yet."""
    return (*(trick.plays for trick in table.tricks), table.plays)


def plays_so_far(table: TrickTable) -> Iterator[Play]:
    for plays in rounds_so_far(table):
        yield from plays


def cards_left(table: TrickTable, seat: int, dealt: int) -> int:
    return dealt - len(table.tricks) - any(play.seat == seat for play in table.plays)
