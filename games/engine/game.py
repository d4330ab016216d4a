"""What a game is: rules, screens and computer players, each of which is usually just a module."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, Generic, Literal, NamedTuple, Protocol, TypeAlias

from games.engine.hand import Hand, HandScreen
from games.engine.kernel import Kernel
from games.engine.lessons import Lessons
from games.engine.options import Option, Preset, SeatLimit, settle
from games.engine.picture import CaptionedFelt
from games.engine.premove import PreMove
from games.engine.screen import Draft, Screen, Tapped
from games.engine.shuffle import Decks
from games.engine.state import Hidden, Length, Private, Public, Setup, Standings, State, Turn, View
from games.engine.voice import Phrase, Refusal, Voice, phrase


class Rules(Protocol[Public, Private, Hidden]):
    def start(self, setup: Setup, decks: Decks, /) -> State[Public, Private, Hidden]: ...

    def apply(
        self, state: State[Public, Private, Hidden], seat: int, move: str, decks: Decks, /
    ) -> State[Public, Private, Hidden]:
        """The next state, or a `Refusal`. `move` is any text; `Game.play` has checked whose turn it is."""

    def turn(self, public: Public, /) -> Turn: ...

    def standings(self, state: State[Public, Private, Hidden], /) -> Standings: ...

    def length(self, setup: Setup, /) -> Length: ...


class Screens(Protocol[Public, Private]):
    def bare_hand(self, view: View[Public, Private], draft: Draft, say: Voice, /) -> Hand:
        """All that a seat needs to play. The live table asks for this at every move, so keep it cheap."""

    def hand(self, view: View[Public, Private], draft: Draft, say: Voice, /) -> HandScreen:
        """The same as a message. The table adds whose turn it is, the title and its own buttons."""

    def tap(self, view: View[Public, Private], draft: Draft, choice: str, /) -> Tapped:
        """What a button comes to, or a `Refusal`. `choice` may be forged, and may come out of turn."""

    def bare_table(self, public: Public, say: Voice, /) -> CaptionedFelt:
        """What a watcher sees."""

    def table(self, public: Public, say: Voice, /) -> Screen:
        """The same as the group's message. The table adds the title, whose turn it is and its buttons."""

    def score(self, public: Public, say: Voice, /) -> Screen:
        """The score so far, with a `Sheet` if the game keeps one."""

    def peek(self, view: View[Public, Private], say: Voice, /) -> str:
        """A seat's cards for a pop-up: 200 characters at most."""

    def ending(self, public: Public, say: Voice, /) -> str:
        """A few lines on how a finished match was decided, for its result."""

    def retell(self, before: Public, seat: int, move: str, after: Public, say: Voice, /) -> str:
        """A move and what came of it, for the story of a record."""


class Appraisal(NamedTuple):
    """What a move may be expected to come to. Only differences within one position mean anything."""

    worth: float  # For the match, on any scale.
    score: float  # In the game's score; where that only ranks the players, as a chance of winning.


class Coach(Protocol[Public, Private]):
    """What a review asks about a seat's decision. The words for a loss are `FAMILY-loss`."""

    def choices(self, view: View[Public, Private], /) -> Sequence[str]:
        """The moves worth weighing; none if this is no decision to judge."""

    def appraise(
        self, view: View[Public, Private], moves: Sequence[str], rng: Random, effort: float, /
    ) -> Sequence[Appraisal]:
        """One estimate for any legal moves. Asking again gives an independent one, by other play."""

    def least_loss(self, view: View[Public, Private], /) -> float:
        """Below this, a difference may be only the computer's taste."""

    def explain(
        self, view: View[Public, Private], move: str, rng: Random, effort: float, played: str = "", /
    ) -> Phrase:
        """The advice for one of the `choices`. Set against a move that was played, it speaks of no third."""

    def name_move(self, view: View[Public, Private], move: str, say: Voice, /) -> str: ...


@dataclass(frozen=True)
class Mind(Generic[Public, Private]):
    """One way of playing. The float is its effort: a measure of work, usually 1.

    `move` is asked of the seat on the clock, or of one that has `cut_ins`, and `challenges` of a seat that
    may challenge a claim.
    """

    move: Callable[[View[Public, Private], Random, float], str]
    challenges: Callable[[View[Public, Private], Random, float], bool] = lambda view, rng, effort: False


@dataclass(frozen=True)
class Feat:
    """A record in a group's figures, kept from `Standings.figures[seat][name]`. Its words are `feat-NAME`."""

    name: str
    kept: Literal["sum", "max"] = "sum"
    is_tallied: bool = False  # An evening's figures give everyone's count, as `feat-NAME-tally`.
    is_honour: bool = True  # Only such a record gets a medal.


@dataclass(frozen=True)
class LateEntry(Generic[Public, Private, Hidden]):
    """How a latecomer, or a seat that is out, comes into a running match. Its words are `FAMILY-entered`."""

    move: str  # A computer makes it at once whenever it is among its `cut_ins`.
    is_allowed: Callable[[Mapping[str, str]], bool]  # Given every option's value.
    # With one more seat, which is out. A record adds it at the start, so until it moves it affects nothing.
    with_seat: Callable[[State[Public, Private, Hidden]], State[Public, Private, Hidden]]
    why_not: Callable[[Public, int], Phrase | None]  # Nothing if that seat may make the move now.


@dataclass(frozen=True)
class Game(Generic[Public, Private, Hidden]):
    """A game, or one variant of a family.

    Its words are `ID-name`, `ID-aliases`, `ID-blurb`, `ID-rules-1` and on for each page, and for the
    family `FAMILY-deals`, `FAMILY-score`, and if it has chips `FAMILY-gain`.
    """

    id: str
    family: str
    seats: range  # Under any options. `seat_counts` gives those for one table.
    emblem: tuple[str, ...]  # Three cards that stand for it in a menu. An empty one lies face down.
    options: tuple[Option, ...]
    quick: Mapping[str, str]
    state_type: type[State[Public, Private, Hidden]]
    rules: Rules[Public, Private, Hidden]
    screens: Screens[Public, Private]
    # `random`, `simple` and `strong`; `cautious` for a time-out; `keeper` for an absent person's seat;
    # and any cheap tricks for the arena.
    minds: Mapping[str, Mind[Public, Private]]
    # What `strong` would do and why, for the seat on the clock or one that may challenge.
    advise: Callable[[View[Public, Private], Random, float], Phrase]
    # The move to make unasked for the seat on the clock, where it has no choice worth a tap.
    forced: Callable[[View[Public, Private]], str | None] = field(default=lambda view: None)
    # What a seat may settle on ahead. It is asked on the seat's turn too, to learn what one comes to.
    premoves: Callable[[View[Public, Private]], Sequence[PreMove]] = field(default=lambda view: ())
    # The moves that a computer may make during another's turn. It waits if its mind names any other.
    cut_ins: Callable[[View[Public, Private]], Sequence[str]] = field(default=lambda view: ())
    feats: tuple[Feat, ...] = ()
    seat_limits: tuple[SeatLimit, ...] = ()
    presets: tuple[Preset, ...] = ()
    late_entry: LateEntry[Public, Private, Hidden] | None = None
    # Given every option's value, the key of its name at such a table, where that is not `ID-name`.
    title: Callable[[Mapping[str, str]], str] | None = None
    # Given every option's value: whether the even seats play against the odd ones.
    teams: Callable[[Mapping[str, str]], bool] = field(default=lambda options: False)
    # For a game in which several seats act at once: all that the meaning of a seat's buttons rests on.
    deciding: Callable[[View[Public, Private]], object] | None = None
    # The options whose values the number of seats, or other options, have overruled.
    overruled: Callable[[Setup], Mapping[str, str]] = field(default=lambda setup: {})
    too_late: str = ""  # The key of its own words for a tap whose decision is over.
    coach: Coach[Public, Private] | None = None
    lessons: Lessons[Public, Private] = field(default_factory=Lessons)
    searched: bool = False  # `strong` thinks with a search that may be compiled.
    kernel: Kernel | None = None  # That search, unless it is the one in games/search/.

    def setup(self, seats: int, dealer: int, options: Mapping[str, str]) -> Setup:
        settled = settle(self.options, options)
        if reason := self.why_not_seated(seats, settled):
            raise Refusal(reason.key, **reason.arguments)
        if dealer not in range(seats):
            raise Refusal("dealer-not-seated", dealer=str(dealer))
        return Setup(self.id, seats, dealer, settled)

    def why_not_seated(self, seats: int, options: Mapping[str, str]) -> Phrase | None:
        """Nothing if so many can play. Here and below, an option that is left out has its default."""
        if seats not in self.seats:
            counts = self.seat_counts(options)
            return phrase("wrong-seat-count", count=seats, least=counts[0], most=counts[-1])
        broken = (limit for limit in self._limits(options) if seats not in limit.seats)
        return next((phrase(limit.why, count=seats) for limit in broken), None)

    def seat_counts(self, options: Mapping[str, str]) -> tuple[int, ...]:
        """The numbers of seats that the options allow, from the least."""
        limits = self._limits(options)
        return tuple(count for count in self.seats if all(count in limit.seats for limit in limits))

    def seats_for(self, players: int, options: Mapping[str, str]) -> int:
        """The smallest table that has room for so many, or else the largest."""
        counts = self.seat_counts(options)
        return next((count for count in counts if count >= players), counts[-1])

    def name_key(self, options: Mapping[str, str]) -> str:
        return self.title(self._with_defaults(options)) if self.title else f"{self.id}-name"

    def entry_under(self, options: Mapping[str, str]) -> LateEntry[Public, Private, Hidden] | None:
        """Nothing unless these options let people in during a match."""
        entry = self.late_entry
        return entry if entry and entry.is_allowed(self._with_defaults(options)) else None

    def in_teams(self, options: Mapping[str, str]) -> bool:
        return self.teams(self._with_defaults(options))

    def sides(self, seats: int, options: Mapping[str, str]) -> tuple[tuple[int, ...], ...]:
        """The seats that win and lose together."""
        if self.in_teams(options):
            return tuple(range(0, seats, 2)), tuple(range(1, seats, 2))
        return tuple((seat,) for seat in range(seats))

    def _limits(self, options: Mapping[str, str]) -> list[SeatLimit]:
        return [each for each in self.seat_limits if self._with_defaults(options)[each.option] == each.value]

    def _with_defaults(self, options: Mapping[str, str]) -> dict[str, str]:
        return {option.name: options.get(option.name, option.values[0]) for option in self.options}

    def play(
        self, state: State[Public, Private, Hidden], seat: int, move: str, decks: Decks
    ) -> State[Public, Private, Hidden]:
        """The one door to the rules, for people, computers, clocks and records."""
        turn = self.rules.turn(state.public)
        if turn.seat is None:
            raise Refusal("match-is-over")
        if seat not in range(len(state.private)) or not turn.admits(seat, move):
            raise Refusal("not-your-turn", who=turn.seat)
        return self.rules.apply(state, seat, move, decks)

    def decision(self, view: View[Public, Private]) -> object:
        """While this stays equal, other seats' moves leave the seat's buttons good and its clock running."""
        if self.deciding:
            return self.deciding(view)
        turn = self.rules.turn(view.public)
        return view if view.seat == turn.seat else view.seat in turn.others


AnyGame: TypeAlias = Game[Any, Any, Any]
AnyState: TypeAlias = State[Any, Any, Any]
AnyView: TypeAlias = View[Any, Any]


def by_id(games: Iterable[AnyGame]) -> dict[str, AnyGame]:
    found: dict[str, AnyGame] = {}
    for game in games:
        if found.setdefault(game.id, game) is not game:
            raise ValueError(f"two games have the id {game.id}")
    return found
