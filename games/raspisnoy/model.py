"""A deal in bit masks, with the rules of thumb by which `simple` plays it.

Each choice goes only by what its seat can see.

A seat's `need` is the tricks that it still wants, and its `strength` the tricks that its cards promise.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from games.engine.cards import Suit
from games.raspisnoy.counting import chances
from games.raspisnoy.masks import HIGH, NAMED, RANK, SUIT, SUIT_MASKS, numbering
from games.raspisnoy.table import Public, suit_after
from games.raspisnoy.variants import CROWN
from games.search.layout import JOKERS, ORDINARY, above, bits, highest, lowest
from games.search.position import TOP_OF_SUIT, TOP_RANK

ALL = 99  # The need of a seat that wants every trick.

FIRST_LEAD = 0.2  # Tricks that the first lead adds to a hand, taken from the other hands.
WARY, BOLD = -0.1, 0.15  # Tricks added to a count where falling short is punished, and where it is not.
SPARE = 0.2  # Strength beyond the need at which high cards become a danger.
WORTH_TRYING = 0.1  # The least chance for which a card is risked with players still to come.


class Terms(NamedTuple):
    """All that the way a deal is played depends on."""

    deck: str
    seats: int
    size: int
    trump: Suit | None
    trump_by_trick: bool
    rotating: bool
    either: bool
    ruff: bool
    crown: bool
    defence: bool
    short_costs: bool


class Model:
    def __init__(self, terms: Terms) -> None:
        bit = numbering(terms.deck)
        self.terms = terms
        self.pack = sum(bit.values())
        self.trump = SUIT_MASKS[terms.trump] if terms.trump else 0
        self.crown = bit[CROWN] if terms.crown else 0
        self.chance = chances(self.pack, self.trump, self.crown, terms.seats, terms.size)
        self._defender = self.crown if terms.defence else 0
        self._either = terms.either
        self._leaning = WARY if terms.short_costs else BOLD
        # For each lead: the suit led, the trump, the ordinary cards that beat it, and what it demands.
        self.leads: dict[int, tuple[int, int, int, int]] = {}
        for suit in SUIT_MASKS:
            self._add_leads(suit)

    def _add_leads(self, suit: Suit) -> None:
        led = SUIT_MASKS[suit]
        trump = SUIT_MASKS[suit_after(suit)] if self.terms.trump_by_trick else self.trump
        ruffs = trump & ~led
        for card in bits(self.pack & led):
            self.leads[card] = led, trump, (led & above(card)) | ruffs, 0
        for joker in bits(self.pack & JOKERS):
            self.leads[joker | NAMED[led]] = led, trump, led | trump, 0
            self.leads[joker | NAMED[led] | HIGH] = led, trump, ruffs if self.terms.ruff else 0, TOP_OF_SUIT
        if self.crown & led:
            self.leads[self.crown | HIGH] = led, trump, 0, TOP_RANK

    def strength(self, hand: int) -> float:
        total, chance = 0.0, self.chance
        while hand:
            card = hand & -hand
            total += chance[card]
            hand ^= card
        return total

    def likely_tricks(self, strength: float, place: int) -> float:
        """For the seat that bids `place`-th, from 0, leaning the way that the scoring favours."""
        return strength + self._leaning + (-FIRST_LEAD / (self.terms.seats - 1) if place else FIRST_LEAD)

    def bid(self, likely: float, forbidden: int | None) -> int:
        size = self.terms.size
        bid = min(size, max(0, round(likely)))
        if bid != forbidden:
            return bid
        return bid + 1 if bid == 0 or (bid < size and likely > bid) else bid - 1

    def standing(self, begun: Sequence[int]) -> tuple[int, int]:
        """Which move of a trick is winning it, and the ordinary cards that would beat that."""
        led, trump, beaters, _ = self.leads[begun[0]]
        best = 0
        for place, move in enumerate(begun[1:], 1):
            if move > HIGH:
                best, beaters = place, 0
            elif move & beaters:
                best, beaters = place, _beaters_of(move, led, trump)
        return best, beaters

    def follow(
        self,
        hand: int,
        need: int,
        strength: float,
        out: int,
        led: int,
        trump: int,
        beaters: int,
        demand: int,
        last: bool,
    ) -> int:
        """The answer to a lead. `beaters` are the cards that would take the trick as it lies."""
        cards = hand & ORDINARY
        jokers = hand ^ cards
        if not cards:
            return lowest(jokers) | (HIGH if need > 0 else 0)
        legal = cards & led
        if demand or not legal or self._either:
            legal = self._legal(cards, led, trump, demand)
        if legal.bit_count() == 1 and not jokers and not hand & self._defender:
            return legal
        winners = legal & beaters
        losers = legal ^ winners
        if need <= jokers.bit_count():
            # The jokers will see to what is still needed, at the very end.
            return _duck(winners, losers, jokers, need, trump, last)
        if winners:
            winners = winners & led or winners
            top = highest(winners)
            if last or not top & led:
                strong_without_it = strength - self.chance[top] > need - 1 + SPARE
                return top if strong_without_it else lowest(winners)
            is_master = out & ~hand & led < top
            if is_master or not losers or self.chance[top] > WORTH_TRYING or need > strength + 1:
                return top
        elif jokers and need >= hand.bit_count():
            return lowest(jokers) | HIGH
        elif hand & self._defender:
            return self._defender | HIGH
        if strength > need + SPARE:
            return highest(losers)
        return lowest(losers & ~(trump | self.crown) or losers)

    def _legal(self, cards: int, led: int, trump: int, demand: int) -> int:
        if demand == TOP_RANK:
            return cards & RANK[highest(cards)]
        if not cards & led:
            return cards & trump or cards
        if demand == TOP_OF_SUIT:
            return highest(cards & led)
        return cards & (led | trump if self._either else led)

    def lead(self, hand: int, need: int, strength: float, out: int) -> int:
        cards, others = hand & ORDINARY, out & ~hand
        jokers = hand ^ cards
        needs_all = need >= hand.bit_count()
        if not cards or (jokers and needs_all):
            return self._joker_lead(lowest(jokers), need > 0, others)
        plain = cards & ~self.trump or cards
        if need <= jokers.bit_count():
            return _lowest_coverable(plain, others)
        if hand & self.crown:
            return self.crown | HIGH
        top = highest(plain)
        if others & SUIT[top] < top:
            return top
        top_trump = highest(cards & self.trump)
        if top_trump and (needs_all or others & self.trump < top_trump):
            return top_trump
        return top if needs_all or strength > need + SPARE else lowest(plain)

    def _joker_lead(self, joker: int, high: bool, others: int) -> int:
        if high and self.trump and not self.terms.rotating:
            return joker | HIGH | NAMED[self.trump]
        suits = [suit for suit in NAMED if suit != self.trump]
        longest = max(suits, key=lambda suit: (others & suit).bit_count())
        return joker | NAMED[longest] | (HIGH if high else 0)


def _beaters_of(card: int, led: int, trump: int) -> int:
    """The ordinary cards that would take a trick which this one is winning."""
    if card & trump:
        return trump & above(card)
    return (led & above(card)) | trump


def _duck(winners: int, losers: int, jokers: int, need: int, trump: int, last: bool) -> int:
    """The answer of a seat that does not want the trick: the most dangerous card that loses it."""
    if losers:
        return highest(losers & trump or losers)
    if jokers and need <= 0:
        return lowest(jokers)
    # Only a later player can still take it off a low card.
    return highest(winners) if last or need > 0 else lowest(winners)


def _lowest_coverable(cards: int, others: int) -> int:
    """The lowest card of a suit that somebody else may still have to cover."""
    rest = cards
    while rest:
        card = lowest(rest)
        if others & SUIT[card] > card:
            return card
        rest ^= card
    return lowest(cards)


_model = lru_cache(maxsize=128)(Model)


def model_of(table: Public) -> Model:
    house = table.house
    trump = table.trump
    if not table.dealt and house.trumps in ("turned", "lead"):
        trump = "s"  # To a player who bids in the dark, one suit is as good as another.
    return _model(
        Terms(
            house.deck,
            house.seats,
            table.deal.size,
            trump,
            table.trump_by_trick,
            house.rotating,
            house.either,
            house.ruff,
            house.crown,
            house.defence,
            house.miss == "short",
        )
    )
