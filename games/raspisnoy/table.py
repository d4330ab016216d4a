"""A match of Расписной as a value."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from games.engine.cards import SUITS, Card, Cards, Suit, clockwise
from games.engine.state import State, View
from games.raspisnoy.schedule import Deal
from games.raspisnoy.variants import House
from games.tricks.play import Play, Trick, tricks_taken

Phase: TypeAlias = Literal["cut", "bid", "play", "over"]
Bids: TypeAlias = tuple[int | None, ...]


def suit_after(suit: Suit) -> Suit:
    return SUITS[(SUITS.index(suit) + 1) % len(SUITS)]


@dataclass(frozen=True, slots=True)
class Cut:
    seat: int
    card: Card  # The one that it showed.
    lost: int | None  # The total that it wiped, if it did.


@dataclass(frozen=True, slots=True)
class Result:
    """A finished deal. Every tuple is by seat."""

    opening: Suit  # The suit led to its first trick.
    bids: Bids
    taken: tuple[int, ...]
    points: tuple[int, ...]
    totals: tuple[int, ...]
    cut: Cut | None


@dataclass(frozen=True, slots=True)
class Public:
    """What everyone knows. After the last deal it still shows that deal."""

    house: House
    phase: Phase
    totals: tuple[int, ...]
    bids: Bids  # In the blind deal they stay empty until it is scored.
    results: tuple[Result, ...] = ()
    last_trick: Trick | None = None
    cut: Cut | None = None
    dealt: bool = False  # The hands and the trump have been shown.
    turned: Card | None = None
    trump: Suit | None = None  # None also where each trick has its own: ask `trump_for`.
    bids_made: int = 0
    tricks: tuple[Trick, ...] = ()
    plays: tuple[Play, ...] = ()

    @property
    def number(self) -> int:
        """Of the deal, from 0."""
        return len(self.results) - (self.phase == "over")

    @property
    def deal(self) -> Deal:
        return self.house.schedule[self.number]

    @property
    def dealer(self) -> int:
        return (self.house.first_dealer + self.number) % self.house.seats

    @property
    def order(self) -> tuple[int, ...]:
        """The seats as they bid, the dealer last."""
        return clockwise(self.dealer + 1, self.house.seats)

    @property
    def whole_pack(self) -> bool:
        """Every card is dealt, so a turned card is in the dealer's hand."""
        return self.deal.size * self.house.seats == len(self.house.pack)

    @property
    def trump_by_trick(self) -> bool:
        return self.house.trumps == "trick" and self.deal.kind != "notrump"

    @property
    def bid_total(self) -> int:
        return sum(bid or 0 for bid in self.bids)

    def trump_for(self, led: Suit) -> Suit | None:
        return suit_after(led) if self.trump_by_trick else self.trump

    def taken(self, seat: int) -> int:
        return tricks_taken(self.tricks, seat)

    def has_bid(self, seat: int) -> bool:
        return self.order.index(seat) < self.bids_made


@dataclass(frozen=True, slots=True)
class Hand:
    cards: Cards = ()
    bid: int | None = None  # The only place where a blind bid is kept.


@dataclass(frozen=True, slots=True)
class Stock:
    deck: Cards  # This deal's, as it was shuffled.
    to_cut: Cards = ()


Match: TypeAlias = State[Public, Hand, Stock]
Seen: TypeAlias = View[Public, Hand]
