"""A table as an immutable value: who sits at it, by which rules, and how far they have got."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, NamedTuple, Self, TypedDict, Unpack

from bot.base.place import Place
from games.catalog import GAMES
from games.engine.game import AnyGame, AnyState, AnyView
from games.engine.state import Standings, Turn, put

HOUR, DAY, WEEK = 3600, 86400, 7 * 86400
USUAL_CLOCK = 60
TOURNAMENT_PATIENCE = 600
LEVELS = ("strong", "simple")
NOWHERE = Place(0)

# `expected` has yet to press Start, and to `invited` a DM is on its way.
Arrival = Literal["expected", "invited", "here"]
Reason = Literal["finished", "agreed", "stopped", "expired", "deserted", "shut-out", "fault", "operator"]


@dataclass(frozen=True, slots=True)
class Preferences:
    pictures: bool = True
    large_cards: bool = False
    four_colours: bool = False
    confirm_moves: bool = False


USUAL = Preferences()


@dataclass(frozen=True, slots=True)
class Occupant:
    person: int | None = None
    name: str = ""
    surname: str = ""
    language: str | None = None  # Only if they chose one.
    computer: int = 0  # Which computer player, from 1. With no person either, someone who was forgotten.
    level: str = LEVELS[0]
    arrival: Arrival = "here"
    newcomer: bool = False  # To this game.
    away: bool = False  # A computer keeps the seat.
    left: bool = False  # And that by their own choice.
    misses: int = 0  # Time-outs in a row.
    own_moves: int = 0
    missed_moves: int = 0
    preferences: Preferences = USUAL
    ready: bool = True  # Except from a roll call until they answer it.

    @property
    def present(self) -> bool:
        return self.person is not None and not self.away

    @property
    def deserted(self) -> bool:
        return self.left or 3 * self.missed_moves > self.own_moves + self.missed_moves

    @property
    def is_forgotten(self) -> bool:
        return not self.person and not self.computer

    def nameless(self) -> "Occupant":
        """As /forget leaves them: with only what their place in the match depends on."""
        return Occupant(
            level="simple", left=self.left, own_moves=self.own_moves, missed_moves=self.missed_moves
        )

    @property
    def key(self) -> str:
        """What a button calls them, since seats shift in a lobby."""
        return str(self.person or -self.computer)


class OccupantChanges(TypedDict, total=False):
    person: int | None
    name: str
    surname: str
    language: str | None
    computer: int
    level: str
    arrival: Arrival
    newcomer: bool
    away: bool
    left: bool
    misses: int
    own_moves: int
    missed_moves: int
    preferences: Preferences
    ready: bool


class Awaited(NamedTuple):
    """What a match is waiting for. Whatever is pending is void once this changes."""

    since_move: int
    halted: bool
    on_clock: int | None


@dataclass(frozen=True, slots=True)
class Moments:
    """In seconds of the bot's uptime over all its runs, which neither downtime nor a wrong date can move."""

    touched: float = 0
    turn_began: float = 0  # Put forward by the length of each halt since.
    halted: float = 0
    stop_asked: float = 0


@dataclass(frozen=True, slots=True)
class Invitee:
    person: int
    language: str | None = None


@dataclass(frozen=True, slots=True)
class SeatRequest:
    """A latecomer who has asked for the seat of someone who left."""

    sitter: Occupant
    seat: int
    consents: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Departed:
    """Someone whose seat a latecomer has taken."""

    seat: int
    sitter: Occupant


@dataclass(frozen=True, slots=True)
class TournamentSlot:
    """A table's place in a tournament."""

    tournament: str
    round: int
    is_quiet: bool  # The standings speak for it in the group.


@dataclass(frozen=True)
class RatingChange:
    seat: int
    before: int
    after: int


@dataclass(frozen=True)
class Ending:
    reason: Reason
    counted: bool = False
    changes: tuple[RatingChange, ...] = ()
    points: tuple[int, ...] = ()  # By seat, for an evening or a tournament.


@dataclass(frozen=True)
class Table:
    id: str
    game_id: str
    secret: str  # In hex. Every shuffle follows from it.
    language: str
    title: str = ""
    pictures: bool = True
    options: Mapping[str, str] = field(default_factory=dict)
    clock: int | None = USUAL_CLOCK
    advice: bool | None = None  # Until somebody chooses, it depends on who sits down.
    level: str = LEVELS[0]  # Of the computers yet to be seated.
    seats: tuple[Occupant, ...] = ()
    pairing: int = 0
    former_pairs: tuple[tuple[str, ...], ...] = ()  # By their keys, for a lobby that follows a match.
    dealer: int | None = None  # Drawn at the deal.
    moves: int = 0
    held: str | None = None  # An early move, waiting for the pause for challenges to end.
    paused: bool = False
    stoppers: tuple[int, ...] = ()  # The people who have asked to stop.
    booked: tuple[int, ...] = ()  # The people waiting for the next match.
    touched: float = 0  # When a person last did something here, in Unix time.
    ending: Ending | None = None
    # The place and the state are stored beside the snapshot, not in it.
    place: Place = NOWHERE
    state: AnyState | None = None  # A lobby has none yet, and a closed table none any more.
    # By seat, the number of moves at which its present decision began. With none, all began just now.
    decisions: tuple[int, ...] = ()
    opener: int | None = None  # The person who opened it.
    moments: Moments = Moments()
    # Enough have asked to stop. Play is over, and the rest may still ask too, which leaves it unrated.
    stop_carried: bool = False
    number: int = 0  # Among the tables of its place, from 1. It has none until there are two.
    zone: str = "UTC"
    rated: bool = True
    follows: str | None = None  # The id of the match that it is a rematch of.
    invited: tuple[Invitee, ...] = ()
    starts_at: float | None = None  # In Unix time, for a lobby that gathers for later.
    roll_call: bool = False  # That time has come, and it deals once all are ready.
    absence_votes: tuple[int, ...] = ()  # Those who say that the person on the clock is not here.
    applicant: SeatRequest | None = None
    departed: tuple[Departed, ...] = ()  # In the order of their going.
    fixture: TournamentSlot | None = None
    is_held_by_proxy: bool = False  # The computer chose the held move, at its person's wish.
    company: tuple[int, ...] = ()  # In a rematch's lobby, the people of the match before.
    is_closing: bool = False  # Its players have been warned that it has stood untouched for too long.
    start_zone: str = ""  # The zone that was typed with the time to start, if one was.

    @property
    def game(self) -> AnyGame:
        return GAMES[self.game_id]

    @property
    def match(self) -> AnyState:
        """The state of a table that has one."""
        assert self.state is not None
        return self.state

    @property
    def public(self) -> object:
        """Only the game itself may look inside."""
        return self.match.public

    @property
    def dealt(self) -> bool:
        return self.dealer is not None

    @property
    def in_lobby(self) -> bool:
        return not self.dealt and not self.ending

    @property
    def in_play(self) -> bool:
        return self.dealt and not self.ending

    @property
    def slow(self) -> bool:
        """Played between other things. Someone who plays alone with no clock is still at the screen."""
        return not self.place.private if self.clock is None else self.clock >= HOUR

    @property
    def usual_clock(self) -> int | None:
        return None if self.place.private else USUAL_CLOCK

    @property
    def shows_pictures(self) -> bool:
        """In its own chat, which for a private table is its person's."""
        seat = self.people.get(self.place.chat)
        return self.pictures if seat is None else self.seats[seat].preferences.pictures

    @property
    def patience(self) -> int:
        """How long it stays open untouched."""
        if self.fixture:
            # Every other table is waiting for it.
            return max(TOURNAMENT_PATIENCE, 4 * (self.clock or 0))
        return WEEK if self.dealt else DAY if self.slow else HOUR

    @property
    def notice(self) -> int:
        """How long before that its players are warned. A lobby has nothing to lose."""
        return min(DAY, self.patience // 2) if self.dealt else 0

    @property
    def is_full(self) -> bool:
        """Of people. A computer gives its seat up."""
        return len(self.people) == self.game.seats[-1]

    @property
    def is_gathering(self) -> bool:
        """A lobby with room, for a match that is to start soon."""
        return self.in_lobby and not self.is_full and self.starts_at is None

    @property
    def is_quiet(self) -> bool:
        return self.fixture is not None and self.fixture.is_quiet

    def is_invited(self, person: int) -> bool:
        return any(each.person == person for each in self.invited)

    @property
    def advising(self) -> bool:
        return len(self.people) == 1 if self.advice is None else self.advice

    @cached_property
    def people(self) -> dict[int, int]:
        """Each person's seat."""
        return {sitter.person: seat for seat, sitter in enumerate(self.seats) if sitter.person}

    @cached_property
    def turn(self) -> Turn:
        return self.game.rules.turn(self.public) if self.in_play else Turn(None)

    @cached_property
    def standings(self) -> Standings:
        return self.game.rules.standings(self.match)

    @property
    def left_to_computers(self) -> bool:
        return set(self.people.values()) <= set(self.standings.out)

    @property
    def abandoned(self) -> bool:
        return not any(sitter.present for sitter in self.seats)

    @property
    def stopping(self) -> bool:
        return bool(self.stoppers) or self.stop_carried

    @property
    def halted(self) -> bool:
        waits_for_a_return = self.abandoned and not self.left_to_computers and not self.fixture
        return self.paused or self.stop_carried or waits_for_a_return

    @cached_property
    def forced(self) -> str | None:
        return None if self.turn.seat is None else self.game.forced(self.view(self.turn.seat))

    @cached_property
    def on_clock(self) -> int | None:
        """The seat of the person whom the table is waiting for, if it is waiting for one."""
        seat = self.turn.seat
        if seat is None or self.paused or self.stop_carried or not self.seats[seat].present or self.forced:
            return None
        return seat

    @cached_property
    def also_awaited(self) -> tuple[int, ...]:
        """The seats of the people whose clocks run together with that of the seat on turn."""
        return tuple(seat for seat in self.turn.waited if self.seats[seat].present and not self.halted)

    def is_waiting_for(self, seat: int) -> bool:
        return seat == self.on_clock or seat in self.also_awaited

    @cached_property
    def challengers(self) -> frozenset[int]:
        """The seats of the people for whom the next move is held back, so they may challenge the last."""
        seats = self.turn.claim.seats if self.turn.claim else ()
        return frozenset(seat for seat in seats if seat != self.turn.seat and self.seats[seat].present)

    @property
    def computer_challengers(self) -> list[int]:
        """The seats of the computers that may challenge. One that keeps a person's seat never does."""
        seats = self.turn.claim.seats if self.turn.claim else ()
        return [seat for seat in seats if not self.seats[seat].person]

    @property
    def awaited(self) -> Awaited | None:
        if not self.in_play:
            return None
        # A person's clock runs on through others' moves. A computer must think again after each.
        if self.on_clock is None or self.turn.claim:
            return Awaited(self.moves, self.halted, self.on_clock)
        return Awaited(self.decision_began(self.on_clock), self.halted, self.on_clock)

    @property
    def playing(self) -> set[int]:
        """The people who are here and have something left to play for."""
        out = self.standings.out if self.dealt else ()
        return {
            person for person, seat in self.people.items() if self.seats[seat].present and seat not in out
        }

    def view(self, seat: int) -> AnyView:
        return self.match.view(seat)

    def decision_began(self, seat: int) -> int:
        return self.decisions[seat] if self.decisions else self.moves

    def language_of(self, person: int) -> str:
        seat = self.people.get(person)
        return self.language if seat is None else self.seats[seat].language or self.language

    def seated(self, seat: int, sitter: Occupant) -> Self:
        return replace(self, seats=put(self.seats, seat, sitter))

    def with_sitter(self, seat: int, **changes: Unpack[OccupantChanges]) -> Self:
        return self.seated(seat, replace(self.seats[seat], **changes))

    def with_person(self, person: int, /, **changes: Unpack[OccupantChanges]) -> Self:
        return self.with_sitter(self.people[person], **changes) if person in self.people else self

    def ended(self, reason: Reason) -> Self:
        if self.ending:
            return self
        settled = replace(self, stoppers=(), stop_carried=False, absence_votes=(), applicant=None, invited=())
        return replace(settled, ending=Ending(reason), paused=False, is_closing=False)
