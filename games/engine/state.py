"""A match as an immutable value, and what the engine needs to know about one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

Public = TypeVar("Public")
Private = TypeVar("Private")
Hidden = TypeVar("Hidden")
Item = TypeVar("Item")


@dataclass(frozen=True, slots=True)
class Setup:
    """What is settled before the rules begin. `options` has a value for every option."""

    game: str
    seats: int
    dealer: int
    options: Mapping[str, str]


@dataclass(frozen=True)
class View(Generic[Public, Private]):
    """All that one seat knows. Screens and computer players never get more."""

    seat: int
    public: Public
    own: Private


@dataclass(frozen=True)
class State(Generic[Public, Private, Hidden]):
    """It is stored as JSON by its type, so its parts are frozen dataclasses, tuples and scalars."""

    public: Public
    private: tuple[Private, ...]
    hidden: Hidden

    def view(self, seat: int) -> View[Public, Private]:
        return View(seat, self.public, self.private[seat])


@dataclass(frozen=True, slots=True)
class Claim:
    """Something just done that other seats may challenge out of turn."""

    number: int  # Never repeats within a match.
    seats: tuple[int, ...]  # Who may challenge, in the order in which computers get to.
    challenge: str  # The move that does it.


@dataclass(frozen=True, slots=True)
class Turn:
    seat: int | None  # On the clock; nobody once the match is over.
    claim: Claim | None = None
    pause: float = 0  # For reading what has just happened, in computer delays.
    others: tuple[int, ...] = ()  # Seats that may move meanwhile.
    waited: tuple[int, ...] = ()  # Those of them that must, and whose clocks run together with the seat's.

    def admits(self, seat: int, move: str) -> bool:
        """Whether it is the seat's place to make this move. The rules have yet to judge it."""
        challenging = self.claim is not None and move == self.claim.challenge
        return seat == self.seat or seat in self.others or challenging


@dataclass(frozen=True, slots=True)
class Standings:
    """How the match stands if it ends now. The first four tuples are by seat."""

    scores: tuple[int, ...]
    places: tuple[int, ...]  # From 1; shared in a tie.
    chips: tuple[int, ...]
    figures: tuple[Mapping[str, int], ...]  # For the game's `feats`. They may tell secrets until the end.
    under_way: bool  # Past the first deal, so that stopping no longer escapes a rating.
    out: tuple[int, ...] = ()  # Seats with nothing left to play for.
    won_by: str = ""  # The key of a word to stand for the winners' score, if the score did not decide it.
    # Once it is over, where a match has a loser and not a winner: everyone else, so in a draw every seat.
    spared: tuple[int, ...] | None = None
    score_words: str = ""  # The key of the words for a score, where the options make it other than usual.
    unplaced: tuple[int, ...] = ()  # Latecomers who have yet to be dealt in. In `places` they come last.

    @property
    def leaders(self) -> tuple[int, ...]:
        return self.spared or tuple(seat for seat, place in enumerate(self.places) if place == 1)


@dataclass(frozen=True)
class Length:
    """What a lobby can promise. The words for `deals` are `FAMILY-deals`."""

    deals: int
    moves: int  # In a typical match.


def places_by(merits: Sequence[int] | Sequence[tuple[int, ...]]) -> tuple[int, ...]:
    """Each seat's place when the greatest merit is first: 1, 1, 3 for a tie at the top."""
    ranked = sorted(merits, reverse=True)
    return tuple(ranked.index(merit) + 1 for merit in merits)


def put(items: tuple[Item, ...], index: int, item: Item) -> tuple[Item, ...]:
    return (*items[:index], item, *items[index + 1 :])
