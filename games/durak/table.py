"""All that everyone at the table can see or remember."""

from dataclasses import dataclass
from typing import TypeAlias

from games.engine.cards import Card, Cards, Rank, Suit, clockwise, height, rank_of, suit_of
from games.engine.state import State, View

HAND = 6
MOST_BOUTS = 100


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
class Public:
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

    @property
    def trump(self) -> Suit:
        return suit_of(self.bottom)

    @property
    def out(self) -> tuple[int, ...]:
        return tuple(seat for together in self.gone_out for seat in together)

    @property
    def over(self) -> bool:
        return len(self.counts) - len(self.out) <= 1 or self.bouts >= MOST_BOUTS

    @property
    def most_attacks(self) -> int:
        return HAND if self.beaten_off else HAND - 1

    @property
    def attackers(self) -> tuple[int, ...]:
        """Clockwise from the main one."""
        bout = self.bout
        others = tuple(seat for seat in self.still_in(bout.attacker) if seat != bout.defender)
        neighbours = (bout.attacker, self.next_in(bout.defender))
        return tuple(seat for seat in others if seat in neighbours) if self.neighbours_only else others

    @property
    def yet_to_pass(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.attackers if self.counts[seat] and seat not in self.bout.passed)

    def still_in(self, first: int) -> tuple[int, ...]:
        out = self.out
        return tuple(seat for seat in clockwise(first, len(self.counts)) if seat not in out)

    def next_in(self, seat: int) -> int:
        return self.still_in(seat + 1)[0]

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
