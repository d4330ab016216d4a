"""What a seat knows for certain about a move of its own. Advice says nothing that does not rest on this."""

from functools import reduce
from operator import or_

from games.search.knowledge import present
from games.search.layout import LOW, ORDINARY, above, lowest
from games.search.moves import copy, make
from games.search.position import Moment, Position


class Foresight:
    """Sets of cards are in the search's bits."""

    def __init__(self, position: Position, move: int, legal: int) -> None:
        self._position = position
        terms, now, seat = position.terms, present(position), position.seat
        self.now, self.move = now, move
        self._after = Moment()
        copy(terms, now, self._after)
        make(terms, self._after, move)
        self.card = move if move < LOW else lowest(now.hands[seat] & terms.wild)
        self.suit = terms.suit[move.bit_length()]
        self.kept = self._after.hands[seat]
        self.legal = legal
        self.trump = self._after.trump
        self.is_lead = not now.place
        self.is_trump = self.suit == self.trump
        self.is_winning = self._after.winner == seat
        self.is_ruff = self.is_winning and bool(move & self.trump & ~self._after.led)

    def may_hold(self, step: int) -> int:
        """The cards that the seat so many places to the left may have."""
        return self._position.possible[(self._position.seat + step) % self._position.terms.seats]

    @property
    def others(self) -> int:
        """The cards that any other seat may have."""
        return reduce(or_, map(self.may_hold, range(1, self._position.terms.seats)))

    @property
    def threats(self) -> int:
        """The cards that rivals who have yet to play may have."""
        terms = self._position.terms
        steps = range(1, terms.seats - self.now.place, 2 if terms.in_pairs else 1)
        return reduce(or_, map(self.may_hold, steps), 0)

    @property
    def is_sure(self) -> bool:
        """No rival can take the trick from it."""
        terms = self._position.terms
        beaters = self._after.beaters & ORDINARY | (terms.wild if terms.wild_answers else 0)
        return self.is_winning and not self.threats & beaters

    @property
    def higher(self) -> int:
        """How many higher cards of its suit the others may have."""
        return (self.others & self.suit & above(self.card)).bit_count()

    @property
    def draws_trumps(self) -> bool:
        return self.is_lead and self.is_trump and bool(self.threats & self.trump)

    @property
    def frees_suit(self) -> bool:
        """It is the last of a plain suit, which the seat's trumps can then take."""
        is_last = self.move < LOW and not self.kept & self.suit
        return is_last and bool(self.kept & self._position.terms.trump) and not self.is_trump
