"""What the search is given, and the room in which it works.

Every list has a fixed length, so that compiled code can keep a position in one block of memory.
"""

from dataclasses import dataclass, field
from typing import Any

from games.search.layout import HIGH, INDEXES, LOW, ORDINARY, RANKS, SUITS, card_at
from games.search.weights import PAIRS, TRICKS, PairWeights, TrickWeights

MOST_SEATS = 10
MOST_TRICKS = 27
MOST_MOVES = 64  # In a deal, with its bids.
MOST_CHOICES = 36
MOST_POINTS = 120

WHOLE = 1024  # A trick, a chance or a point, where its fractions matter.
TOP_OF_SUIT, TOP_RANK = 1, 2  # What a declared lead may demand.
UNSEEN = 0  # Stands among a deal's moves for a bid made in secret.
NO_TRICKS, ALL_TRICKS = -1, 99  # Stand for everyone's bid in a deal that has none.

_SUIT_BY_INDEX = {
    move.bit_length(): mask
    for suit, mask in enumerate(SUITS)
    for move in (LOW << suit, HIGH << suit, *(card_at(rank, suit) for rank in range(RANKS)))
}
SUIT_BY_INDEX = [_SUIT_BY_INDEX.get(index, 0) for index in range(INDEXES)]


def _zeros(length: int) -> Any:
    return field(default_factory=lambda: [0] * length)


@dataclass(slots=True)
class Terms:
    """The rules of one deal. It is played by two pairs for card points, or else by each seat for tricks."""

    seats: int
    size: int  # Of a hand.
    pack: int  # Without a card that lies face up beside the stock.
    trump: int
    trump_for: list[int]  # By lead.
    # By card: its card points, or in a game of tricks its chance of taking one.
    value: list[int]
    suit: list[int] = field(default_factory=lambda: SUIT_BY_INDEX)  # By move.
    pointless: int = ORDINARY  # The cards that have no card points.
    in_pairs: int = 0
    known_trump: int = 0  # One whose holder everyone knows,
    known_holder: int = 0  # and that seat.

    wild: int = 0  # The cards that may be declared,
    wild_leads: int = 0  # and how, in leading
    wild_answers: int = 0  # and in following.
    high_demands: int = TOP_OF_SUIT
    high_is_ruffed: int = 0  # A trump beats a joker led high in a plain suit.
    may_trump: int = 0  # A trump may be played in place of the suit led.

    aim: int = 0  # NO_TRICKS or ALL_TRICKS in a deal without bids.
    bids_are_dark: int = 0  # Made before the cards are seen.
    bids_are_secret: int = 0
    shortfall_costs: int = 0


@dataclass(slots=True)
class Stakes:
    """What the end of the deal means to the seat that thinks."""

    # For a pair, by its card points: how good that is for the match, and what it scores, in WHOLEs.
    worth: list[int] = _zeros(MOST_POINTS + 1)
    score: list[int] = _zeros(MOST_POINTS + 1)
    # For single seats: the points by bid and tricks taken, everyone's totals, and how far those may yet move.
    points: list[list[int]] = field(default_factory=lambda: [[0] * (MOST_TRICKS + 1)] * (MOST_TRICKS + 1))
    totals: list[int] = _zeros(MOST_SEATS)
    swing: int = 1


@dataclass(slots=True)
class Moment:
    """A deal between two moves."""

    hands: list[int] = _zeros(MOST_SEATS)
    strength: list[int] = _zeros(MOST_SEATS)  # The value of each hand's cards.
    lacking: list[int] = _zeros(MOST_SEATS)  # What each seat has shown that it does not hold.
    bids: list[int] = _zeros(MOST_SEATS)
    taken: list[int] = _zeros(MOST_SEATS)  # Tricks, or card points.
    out: int = 0  # The cards not yet played,
    out_strength: int = 0  # and their value.
    turn: int = 0
    bidders: int = 0  # Seats yet to bid.
    left: int = 0  # Tricks, with the one on the table.

    # The trick on the table.
    place: int = 0  # How many cards it has.
    led: int = 0
    trump: int = 0
    demand: int = 0
    winner: int = 0
    beaters: int = 0  # The moves that would take it as it lies.
    pot: int = 0

    # What the seat on turn makes of it all, worked out once for all its moves.
    unseen: int = 0
    behind: int = 0  # The cards that those who have yet to play may hold; in pairs, the next seat alone.
    trumps: int = 0  # How many it holds,
    trumps_out: int = 0  # and roughly how many it has not seen.
    masters: int = 0  # How many of its cards, or in pairs of its plain suits, no unseen card is above.
    stage: int = 0  # Roughly how many tricks are left.
    # In pairs.
    fate: int = 0  # Of the trick, if the seat does not beat it.
    riches: int = 0  # Of the trick.
    # In bidding for tricks.
    likely: int = 0  # The tricks that its cards promise, in WHOLEs.
    excess: int = 0  # Roughly how far the bids so far are above their share.
    ruffs: int = 0  # Short suits that it has trumps for.
    # In playing for tricks.
    mood: int = 0
    plan: int = 0
    hungry: int = 0  # Those yet to play who want a trick.
    voids: int = 0  # What any of them lacks who may hold a trump.
    share_held: int = 0  # Of the unseen cards, that are in anyone's hand,
    share_behind: int = 0  # and in theirs.

    # While an ending is worked out: whose side is on turn, its moves, and the bounds on what they are worth.
    is_ours: int = 0
    untried: int = 0
    trying: int = 0
    best: int = 0
    floor: int = 0
    ceiling: int = 0


@dataclass(slots=True)
class Tally:
    """Sums over the deals in which a move was tried."""

    move: int = 0
    worth: int = 0
    score: int = 0
    taken: int = 0
    hits: int = 0  # Of the bid.


@dataclass(slots=True)
class Position:
    """All that one seat knows. The cards that were not dealt count as one more hand, after the seats'."""

    terms: Terms
    stakes: Stakes
    pair_weights: PairWeights = field(default_factory=lambda: PAIRS)
    trick_weights: TrickWeights = field(default_factory=lambda: TRICKS)
    seat: int = 0
    played: list[int] = _zeros(MOST_SEATS)
    past: int = 0  # How many moves have been made,
    moves: list[int] = _zeros(MOST_MOVES)  # which they were,
    cards: list[int] = _zeros(MOST_MOVES)  # and the card that each took from its hand.
    # Before each of those moves, then the present, then room for looking ahead.
    line: list[Moment] = field(default_factory=lambda: [Moment() for _ in range(MOST_MOVES + 2)])

    # The deal that is being imagined.
    possible: list[int] = _zeros(MOST_SEATS + 1)
    world: list[int] = _zeros(MOST_SEATS + 1)
    surprise: list[int] = _zeros(MOST_SEATS + 1)  # How ill each hand fits what its holder has done.
    offer: list[int] = _zeros(MOST_SEATS + 1)
    offer_surprise: list[int] = _zeros(MOST_SEATS + 1)
    hidden: list[int] = _zeros(MOST_SEATS + 1)  # The hands that are not known,
    hidden_count: int = 0  # and how many they are.

    dice: int = 1
    work: int = 0  # Moves that may still be made or weighed.
    choices: int = 0
    tallies: list[Tally] = field(default_factory=lambda: [Tally() for _ in range(MOST_CHOICES)])
    worlds: int = 0  # In which they were tried.
