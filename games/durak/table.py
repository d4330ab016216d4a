"""All that everyone at the table can see or remember."""

from dataclasses import dataclass
from typing import TypeAlias

from games.engine.cards import (
    PACK_24,
    PACK_36,
    PACK_52,
    Card,
    Cards,
    Rank,
    Suit,
    clockwise,
    height,
    rank_of,
    suit_of,
)
from games.engine.state import State, View

HAND = 6
MOST_BOUTS = 100
PACKS = {len(pack): pack for pack in (PACK_24, PACK_36, PACK_52)}


@dataclass(frozen=True, slots=True)
class Attack:
    seat: int
    card: Card
    answer: Card | None = None


@dataclass(frozen=True, slots=True)
class Bout:
    attacker: int  # The main one.
    defender: int
    limit: int
    attacks: tuple[Attack, ...] = ()
    is_taken: bool = False
    passed: tuple[int, ...] = ()
    shown: Card | None = None  # The trump by which the main attacker passed it on.

    @property
    def cards(self) -> Cards:
        return tuple(card for each in self.attacks for card in (each.card, each.answer) if card)

    @property
    def ranks(self) -> set[Rank]:
        return set(map(rank_of, self.cards))

    @property
    def unbeaten(self) -> Cards:
        return tuple(each.card for each in self.attacks if each.answer is None)

    @property
    def room(self) -> int:
        return self.limit - len(self.attacks)

    @property
    def is_answered(self) -> bool:
        """The defender has nothing to do."""
        return bool(self.attacks) and (self.is_taken or not self.unbeaten)


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a deal ended."""

    duraks: tuple[int, ...]  # Nobody in a draw.
    last_bout: Bout


@dataclass(frozen=True, slots=True)
class Series:
    deals: int = 1
    lead: str = "under"
    dealer: int = 0  # Of the deal in play.
    past: tuple[Outcome, ...] = ()  # The deals before it.

    @property
    def number(self) -> int:
        return len(self.past) + 1

    @property
    def is_last(self) -> bool:
        return self.number == self.deals


@dataclass(frozen=True, slots=True)
class Public:
    """The deal in play. The defaults are the rules of the matches that were stored without those fields."""

    transfers: bool
    neighbours_only: bool
    bottom: Card
    opening_trump: Card | None  # The lowest one dealt, which gave its holder the first attack.
    counts: tuple[int, ...]
    stock: int
    known: tuple[Cards, ...]  # By seat, the cards in hand that everyone has seen.
    bout: Bout
    bouts: int = 0  # Finished ones.
    last_bout: Bout | None = None
    beaten_off: Cards = ()  # For the computer's memory. People may not look through them.
    gone_out: tuple[tuple[int, ...], ...] = ()  # Those of one bout together.
    shows: bool = False  # Showing a trump transfers too.
    shown: Cards = ()
    throws_in: bool = True  # Otherwise the main attacker is alone, and keeps to the rank led.
    first_limit: int = HAND - 1
    pack_size: int = len(PACK_36)
    teams: bool = False
    series: Series = Series()

    @property
    def seats(self) -> range:
        return range(len(self.counts))

    @property
    def pack(self) -> Cards:
        return PACKS[self.pack_size]

    @property
    def trump(self) -> Suit:
        return suit_of(self.bottom)

    @property
    def out(self) -> tuple[int, ...]:
        return tuple(seat for together in self.gone_out for seat in together)

    @property
    def over(self) -> bool:
        """The next deal of a series follows at once, so between moves this is the end of the match."""
        return self.bouts >= MOST_BOUTS or (bool(self.gone_out) and not self.has_rivals)

    @property
    def has_rivals(self) -> bool:
        return len({self.side_of(seat) for seat in self.still_in(0)}) > 1

    @property
    def most_attacks(self) -> int:
        return HAND if self.beaten_off else self.first_limit

    @property
    def wanted_ranks(self) -> set[Rank]:
        """Those that may be added to the table once a card has been led."""
        return self.bout.ranks if self.throws_in else {rank_of(each.card) for each in self.bout.attacks}

    @property
    def attackers(self) -> tuple[int, ...]:
        """Clockwise from the main one."""
        bout = self.bout
        if not self.throws_in:
            return (bout.attacker,)
        rivals = self._rivals(bout.defender, bout.attacker)
        if not self.neighbours_only:
            return rivals
        return tuple(seat for seat in rivals if seat in (bout.attacker, self.next_rival(bout.defender)))

    @property
    def yet_to_pass(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.attackers if self.counts[seat] and seat not in self.bout.passed)

    def still_in(self, first: int) -> tuple[int, ...]:
        out = self.out
        return tuple(seat for seat in clockwise(first, len(self.counts)) if seat not in out)

    def side_of(self, seat: int) -> int:
        return seat % 2 if self.teams else seat

    def next_rival(self, seat: int) -> int:
        return self._rivals(seat, seat)[0]

    def _rivals(self, seat: int, first: int) -> tuple[int, ...]:
        side = self.side_of(seat)
        return tuple(other for other in self.still_in(first) if self.side_of(other) != side)

    def beats(self, card: Card, attack: Card) -> bool:
        return (
            height(card) > height(attack) if suit_of(card) == suit_of(attack) else suit_of(card) == self.trump
        )

    def price(self, card: Card) -> tuple[bool, int, Suit]:
        """For sorting: plain cards by rank, and then the trumps."""
        return suit_of(card) == self.trump, height(card), suit_of(card)


# The hidden part is the stock, from its top.
Match: TypeAlias = State[Public, Cards, Cards]
Seen: TypeAlias = View[Public, Cards]
