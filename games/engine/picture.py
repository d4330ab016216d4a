"""Pictures as plain comparable data. They become pixels only when they are sent.

Texts are HTML like all words, and may hold emoji.
A card is a `Face`, so that its index is in the reader's language.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from games.engine.cards import JOKERS, Card, Rank, Suit, rank_of, suit_of
from games.engine.voice import Voice


@dataclass(frozen=True)
class Face:
    """A card as it is drawn. With no index it lies face down, unless it is a printed joker."""

    index: str = ""
    suit: Suit | None = None
    joker: bool = False
    lit: bool = False  # It wins the trick, makes the hand or gives a bluff away.
    tag: str = ""  # A few signs on the card, such as a joker's declaration.
    rank: Rank = ""  # As in records, for the portrait of a court card.
    trump: bool = False
    # These three are for a card in its holder's hand.
    playable: bool = False
    dimmed: bool = False
    picked: bool = False
    card: Card = field(default="", compare=False)  # As in records, by which a window follows it about.
    heap: int = 0  # In the centre, from 1: cards of one heap lie on each other, the first at the bottom.
    cover: str = ""  # With a space and a card after it, the choice that lays that card on this one.
    worth: int = 0  # In card points, where a game counts them.


BACK = Face()


def face(
    card: Card, say: Voice, *, lit: bool = False, joker: bool = False, tag: str = "", worth: int = 0
) -> Face:
    return printed(card, index_of(card, say), lit, joker, tag, worth)


def index_of(card: Card, say: Voice) -> str:
    """What is printed in its corner."""
    return "" if card in JOKERS else say.rank(rank_of(card))


@lru_cache(maxsize=4096)
def printed(card: Card, index: str, lit: bool, joker: bool, tag: str, worth: int = 0) -> Face:
    if card in JOKERS:
        return Face(joker=True, lit=lit, tag=tag, card=card)
    return Face(index, suit_of(card), joker, lit, tag, rank_of(card), card=card, worth=worth)


def faces(cards: Iterable[Card], say: Voice) -> tuple[Face, ...]:
    return tuple(face(card, say) for card in cards)


@dataclass(frozen=True)
class Chair:
    """One seat at the felt."""

    name: str
    note: str = ""  # Under the name, up to about 12 signs: bid/taken, a stack, a count of cards.
    badge: str = ""  # A short word on the name plate: the dealer, the хвал.
    cards: tuple[Face, ...] = ()  # In front of the seat: one or two.
    bet: str = ""  # Chips in front of the seat.
    on_turn: bool = False
    dimmed: bool = False
    pair: int | None = None
    holds: int = 0  # Cards in hand, where they are not those in front of the seat.
    tricks: int = 0  # Those that it has taken, unless they lie with its pair's.


@dataclass(frozen=True)
class Tricks:
    """Those that a pair has taken, face down."""

    count: int
    note: str  # What they are worth.


@dataclass(frozen=True)
class Revealed:
    """One seat's cards at a showdown."""

    seat: int
    cards: tuple[Face, ...]
    note: str  # What they made, or won.
    won: bool = False


# A trick and a showdown lie before the seats. Heaps and a reveal lie in the centre. A note has no cards.
SweepKind: TypeAlias = Literal["trick", "showdown", "heaps", "reveal", "note"]


@dataclass(frozen=True)
class Sweep:
    """The cards that last left the table, as they lay, for a window that can show them going."""

    kind: SweepKind
    note: str
    taker: int | None
    by_seat: tuple[tuple[Face, ...], ...] = ()
    centre: tuple[Face, ...] = ()
    number: int = 0  # Where two in a row could look alike.
    paid: tuple[int, ...] = ()  # The seats that the pot went to.


@dataclass(frozen=True)
class Felt:
    """The table from above, seats clockwise."""

    title: str
    subtitle: str
    chairs: tuple[Chair, ...]
    centre: tuple[Face, ...] = ()  # Up to eight cards: the board, the pile.
    centre_note: str = ""
    trump: Suit | None = None
    trump_note: str = ""  # Beside the suit, or alone where there is no trump.
    past_note: str = ""  # A strip below the felt for the last trick, reveal or showdown.
    past_cards: tuple[Face, ...] = ()
    trump_card: Face | None = None  # The one that was turned up for trump.
    showdown: tuple[Revealed, ...] = ()  # Up to nine, below that strip.
    pile: int = 0  # Cards face down in the middle, those of `centre` included.
    sweep: Sweep | None = None
    stock: int | None = None  # Cards left to draw, where any are drawn. `trump_card` is the last of them.
    discard: int = 0
    pair_tricks: tuple[Tricks, ...] = ()  # By pair.
    pot: int | None = None  # Where there is betting, the chips that `centre_note` counts.
    dealer: int | None = None  # The seat whose badge may be drawn as the dealer's button.
    defender: int | None = None  # Where cards are played in heaps, the seat that covers them.


class CaptionedFelt(NamedTuple):
    """The table as anyone may see it."""

    felt: Felt
    caption: str


@dataclass(frozen=True)
class SeatPicture:
    """The table as one seat sees it, from the bottom, over that seat's own cards."""

    felt: Felt
    seat: int
    cards: tuple[Face, ...]
    large: bool = False
    four_colours: bool = False


@dataclass(frozen=True)
class Cell:
    detail: str = ""  # Bid and tricks taken.
    total: str = ""
    good: bool | None = None


@dataclass(frozen=True)
class Row:
    label: str
    cells: tuple[Cell, ...]
    current: bool = False


@dataclass(frozen=True)
class Sheet:
    """A score sheet: a column for each player, a row for each deal."""

    title: str
    names: tuple[str, ...]
    rows: tuple[Row, ...]
    totals: tuple[str, ...]
    legend: str = ""


@dataclass(frozen=True)
class Placing:
    place: int  # From 1; shared in a tie.
    name: str
    score: str
    change: str = ""  # The rating and how it moved.
    seat: int | None = None  # Its number stands in for a name that cannot be drawn.


@dataclass(frozen=True)
class Podium:
    """A match's result, best first, above its score sheet if the game has one."""

    title: str
    subtitle: str
    placings: tuple[Placing, ...]
    sheet: Sheet | None = None


@dataclass(frozen=True)
class Curve:
    label: str
    points: tuple[tuple[float, int], ...]  # A moment in Unix time and the rating then, oldest first.


@dataclass(frozen=True)
class Chart:
    title: str
    curves: tuple[Curve, ...]
    first_day: str
    last_day: str


@dataclass(frozen=True)
class Strip:
    title: str
    cards: tuple[Face, ...]


@dataclass(frozen=True)
class Primer:
    """What a newcomer needs to know of the cards, and under them the aim."""

    strips: tuple[Strip, ...]
    note: str = ""


def strip_of_suit(pack: Iterable[Card], say: Voice) -> Strip:
    """The order of the ranks."""
    return Strip(say("primer-order"), faces([card for card in pack if suit_of(card) == "d"][::-1], say))


def trick_strip(title: str, cards: str, best: Card, say: Voice) -> Strip:
    return Strip(title, tuple(face(card, say, lit=card == best) for card in cards.split()))


Picture: TypeAlias = Felt | SeatPicture | Sheet | Podium | Chart | Primer
