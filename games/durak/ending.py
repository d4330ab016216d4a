"""The two-handed ending with no stock, in which both hands are known, worked out to its last card."""

from collections.abc import Iterator
from typing import TypeAlias

from games.durak.masks import BEATERS, SAME_RANK, mask_of
from games.durak.table import HAND, Bout, Public
from games.search.layout import bits

WIN, DRAW, LOSS = 1, 0, -1

# The attacker's hand and the defender's; the cards on the table, their ranks, and those of them unbeaten;
# the room for more; whether they are being taken; and the most that a bout may have.
Position: TypeAlias = tuple[int, int, int, int, int, int, bool, int]


class TooLong(Exception):
    """The ending has more positions than there is time for."""


class Ending:
    """Values are the attacker's. Cards are thrown in one at a time, each after the last has been answered."""

    def __init__(self, table: Public, most_positions: float) -> None:
        self._table = table
        self._most_positions = most_positions
        self._known: dict[Position, int] = {}

    def value_of(self, bout: Bout, attacker: int, defender: int) -> int:
        """With those two hands. An attacker who has passed throws nothing more in."""
        trump = self._table.trump
        laid, unbeaten = mask_of(bout.cards, trump), mask_of(bout.unbeaten, trump)
        ranks = sum({SAME_RANK[card] for card in bits(laid)})
        room = 0 if bout.passed and bout.is_answered else bout.room
        return self._value(
            (attacker, defender, laid, ranks, unbeaten, room, bout.is_taken, self._table.most_attacks)
        )

    def _value(self, position: Position) -> int:
        if (value := self._known.get(position)) is not None:
            return value
        if len(self._known) > self._most_positions:
            raise TooLong
        # Transfers can pass the same cards round for ever.
        self._known[position] = DRAW
        is_defending = position[4] and not position[6]
        goal, best = (LOSS, WIN) if is_defending else (WIN, LOSS)
        for value in self._defences(position) if is_defending else self._attacks(position):
            if value * goal > best * goal:
                best = value
            if best == goal:
                break
        self._known[position] = best
        return best

    def _new_bout(self, attacker: int, defender: int, most: int) -> int:
        if not attacker or not defender:
            return bool(defender) - bool(attacker)
        return self._value((attacker, defender, 0, 0, 0, min(most, defender.bit_count()), False, most))

    def _attacks(self, position: Position) -> Iterator[int]:
        attacker, defender, laid, ranks, _, room, taken, most = position
        for card in bits(attacker & ranks if laid else attacker) if room else ():
            after = (laid | card, ranks | SAME_RANK[card], 0 if taken else card, room - 1)
            yield self._value((attacker ^ card, defender, *after, taken, most))
        if taken:
            yield self._new_bout(attacker, defender | laid, most)
        elif laid:
            yield -self._new_bout(defender, attacker, HAND)

    def _defences(self, position: Position) -> Iterator[int]:
        attacker, defender, laid, ranks, unbeaten, room, _, most = position
        attack = unbeaten & -unbeaten
        for card in bits(defender & BEATERS[attack]):
            after = (laid | card, ranks | SAME_RANK[card], unbeaten ^ attack, room)
            yield self._value((attacker, defender ^ card, *after, False, most))
        if self._table.transfers and laid == unbeaten and attacker.bit_count() > laid.bit_count():
            left = min(most, attacker.bit_count()) - laid.bit_count() - 1
            for card in bits(defender & ranks):
                yield -self._value(
                    (defender ^ card, attacker, laid | card, ranks, laid | card, left, False, most)
                )
        yield self._value((attacker, defender, laid, ranks, 0, room, True, most))
