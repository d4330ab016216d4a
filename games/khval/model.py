"""Хвал in bit masks, for playing a deal out thousands of times.

Bits 0 to 23 are the three plain suits and 24 to 35 the trumps, each from its weakest card up. So of two
cards that follow suit or are trumps, the greater number wins.
"""

from collections.abc import Callable, Sequence
from functools import cache

from games.engine.cards import PACK_36, Card, Suit
from games.engine.worlds import bits
from games.khval.ranking import points, ranking

PACK = (1 << 36) - 1
PLAIN_SUITS = (0xFF, 0xFF << 8, 0xFF << 16)
TRUMPS = 0xFFF << 24
SUIT = {card: suit for suit in (*PLAIN_SUITS, TRUMPS) for card in bits(suit)}


class Picks(dict[int, int]):
    """For any set of cards, the one with the least cost. Playouts ask again and again, so it is kept."""

    MOST = 30_000

    def __init__(self, cost: Callable[[int], float]) -> None:
        self._costs = {card: cost(card) for card in bits(PACK)}

    def __missing__(self, cards: int) -> int:
        if len(self) > self.MOST:
            self.clear()
        self[cards] = card = min(bits(cards), key=self._costs.__getitem__)
        return card


@cache
def numbering(trump: Suit, ten_high: bool) -> dict[Card, int]:
    order = ranking(trump, ten_high)
    upward = sorted(
        PACK_36, key=lambda card: (order.is_trump(card), order.suits[card], order.strengths[card])
    )
    return {card: 1 << place for place, card in enumerate(upward)}


class Model:
    """Four players who see each other's cards, and look no further than the trick in hand."""

    def __init__(self, ten_high: bool) -> None:
        self.points = worth = {bit: points([card]) for card, bit in numbering("c", ten_high).items()}
        rank = {card: (suit & card - 1).bit_count() for card, suit in SUIT.items()}
        keep = {card: 5 + rank[card] * 1.2 if card & TRUMPS else rank[card] * 0.3 for card in SUIT}
        self.cheapest = Picks(lambda card: keep[card] + worth[card])
        self.richest = Picks(lambda card: keep[card] - worth[card])

    def play_out(self, world: Sequence[int], leader: int, begun: Sequence[int]) -> int:
        """The card points that seats 0 and 2 go on to take. `begun` is the open trick, not in the hands."""
        hands, taken, worth, follow = list(world), 0, self.points, self.follow
        while True:
            best = begun[0]
            suit, winner, pot = SUIT[best], leader, worth[best]
            for place in (1, 2, 3):
                seat = leader + place & 3
                if place < len(begun):
                    card = begun[place]
                else:
                    card = follow(hands, seat, place, suit, best, not (winner ^ seat) & 1, pot)
                    hands[seat] ^= card
                pot += worth[card]
                if card > best and card & (suit | TRUMPS):
                    best, winner = card, seat
            if not winner & 1:
                taken += pot
            if not hands[winner]:
                return taken
            leader, begun = winner, (self.lead(hands, winner),)
            hands[leader] ^= begun[0]

    def follow(
        self, hands: list[int], seat: int, place: int, suit: int, best: int, ours: bool, pot: int
    ) -> int:
        hand = hands[seat]
        legal = hand & suit or hand
        if not legal & legal - 1:
            return legal
        if place < 3:
            after = hands[seat + 1 & 3]
            threat = after & suit or after & TRUMPS
            if threat > best * 2 - 1:
                best, ours = 1 << threat.bit_length() - 1, False
            if place == 1:
                partner = hands[seat ^ 2]
                ours = (partner & suit or partner & TRUMPS) > best * 2 - 1
        if ours:
            return self.richest[legal]
        if winners := legal & (suit | TRUMPS) & -best:
            return self.richest[winners]
        return self.cheapest[legal]

    def lead(self, hands: list[int], seat: int) -> int:
        hand, left, partner, right = hands[seat], hands[seat + 1 & 3], hands[seat ^ 2], hands[seat - 1]
        if not hand & hand - 1:
            return hand
        good = 0
        for suit in (TRUMPS, *PLAIN_SUITS):
            if mine := hand & suit:
                theirs = (left & suit or left & TRUMPS) | (right & suit or right & TRUMPS)
                if (partner & suit or partner & TRUMPS) > theirs:
                    found = mine
                else:
                    found = mine & -(1 << theirs.bit_length())
                if found and suit == TRUMPS:
                    if theirs:
                        return self.richest[found]
                else:
                    good |= found
        return self.richest[good] if good else self.cheapest[hand]


@cache
def model(ten_high: bool) -> Model:
    return Model(ten_high)
