"""A table as an immutable value: who sits at it, by which rules, and how far they have got."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Concatenate, NamedTuple, ParamSpec, Self, Unpack

from bot.base.place import FRIENDS, Place
from bot.tables.occupants import Occupant, OccupantChanges
from bot.tables.parts import (
    USUAL_CLOCK,
    Circle,
    Club,
    Ending,
    Gathering,
    Halt,
    HeldMove,
    Moments,
    Reason,
    SeatChanges,
    Terms,
    TournamentSlot,
)
from games.catalog import GAMES
from games.engine.game import AnyGame, AnyState, AnyView, LateEntry
from games.engine.state import Standings, Turn, put

HOUR, DAY, WEEK = 3600, 86400, 7 * 86400
TOURNAMENT_PATIENCE = 600

Fields = ParamSpec("Fields")


class Awaited(NamedTuple):
    """What a match is waiting for. Whatever is pending is void once this changes."""

    since_move: int
    halted: bool
    on_clock: int | None
    unasked: str | None = None


def _changing(name: str, part: Callable[Fields, object]) -> Callable[Concatenate["Table", Fields], "Table"]:
    """A method that changes some fields of one part, as in `table.with_halt(paused=True)`."""

    def change(table: "Table", /, *_: Fields.args, **fields: Fields.kwargs) -> "Table":
        return replace(table, **{name: replace(getattr(table, name), **fields)})

    return change


@dataclass(frozen=True)
class Table:
    id: str
    game_id: str
    secret: str  # In hex. Every shuffle follows from it.
    club: Club = Club()
    board: Place | None = None  # Where its shared message is. Outside a group there are only hands.
    private_topic: int | None = None  # Of that private chat, if it has topics.
    circle: Circle | None = None  # At a friends' table.
    number: int = 0  # Among the tables of its place, from 1. It has none until there are two.
    slot: TournamentSlot | None = None
    terms: Terms = Terms()
    gathering: Gathering = Gathering()

    seats: tuple[Occupant, ...] = ()
    late: int = 0  # How many of them, from the last, were added after the deal.
    seat_changes: SeatChanges = SeatChanges()
    queue: tuple[int, ...] = ()  # The people waiting for the next match.

    # Wins by `Occupant.key`, over this match and those that it follows. It is counted at the end.
    series: tuple[tuple[str, int], ...] = ()

    dealer: int | None = None  # Drawn at the deal.
    state: AnyState | None = None  # A lobby has none yet, and a closed table none any more.
    moves: int = 0
    # By seat, the number of moves at which its present decision began. With none, all began just now.
    decisions: tuple[int, ...] = ()
    # The seats whose clocks run together, each with the moment at which its own began.
    waits: tuple[tuple[int, float], ...] = ()
    held: HeldMove | None = None
    halt: Halt = Halt()
    ending: Ending | None = None

    touched: float = 0  # When a person last did something here, in Unix time.
    moments: Moments = Moments()

    with_club = _changing("club", Club)
    with_terms = _changing("terms", Terms)
    with_gathering = _changing("gathering", Gathering)
    with_seat_changes = _changing("seat_changes", SeatChanges)
    with_halt = _changing("halt", Halt)

    @property
    def place(self) -> Place:
        """Where it was opened, and where commands about it are given."""
        return self.board or Place(self.club.id, self.private_topic)

    def at(self, place: Place) -> "Table":
        """In the club of that chat."""
        table = self.with_club(id=place.chat)
        if place.chat == FRIENDS:
            return table
        return replace(table, private_topic=place.topic) if place.private else replace(table, board=place)

    @property
    def game(self) -> AnyGame:
        return GAMES[self.game_id]

    @property
    def name_key(self) -> str:
        return self.game.name_key(self.terms.options)

    @cached_property
    def late_entry(self) -> LateEntry[Any, Any, Any] | None:
        return self.game.entry_under(self.terms.options)

    @property
    def most_seats(self) -> int:
        return self.game.seat_counts(self.terms.options)[-1]

    @property
    def in_teams(self) -> bool:
        return self.game.in_teams(self.terms.options)

    @property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        return self.game.sides(len(self.seats), self.terms.options)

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
        return not self.club.is_solo if self.terms.clock is None else self.terms.clock >= HOUR

    @property
    def usual_clock(self) -> int | None:
        return None if self.club.is_solo else USUAL_CLOCK

    def shows_pictures_to(self, chat: int) -> bool:
        seat = self.people.get(chat)
        return self.club.pictures if seat is None else self.seats[seat].preferences.pictures

    @property
    def patience(self) -> int:
        """How long it stays open untouched."""
        if self.slot:
            # Every other table is waiting for it.
            return max(TOURNAMENT_PATIENCE, 4 * (self.terms.clock or 0))
        # A friend may not open a link for hours.
        awaits_friends = self.circle is not None and not self.gathering.follows
        return WEEK if self.dealt else DAY if self.slow or awaits_friends else HOUR

    @property
    def notice(self) -> int:
        """How long before that its players are warned. A lobby has nothing to lose."""
        return min(DAY, self.patience // 2) if self.dealt else 0

    @property
    def is_full(self) -> bool:
        """Of people. A computer gives its seat up."""
        return len(self.people) >= self.most_seats

    @property
    def is_gathering(self) -> bool:
        """A lobby with room, for a match that is to start soon."""
        return self.in_lobby and not self.is_full and self.gathering.starts_at is None

    @property
    def is_quiet(self) -> bool:
        return self.slot is not None and self.slot.is_quiet

    def is_invited(self, person: int) -> bool:
        return any(each.person == person for each in self.gathering.invited)

    def knows(self, person: int) -> bool:
        """Whether they sit here, wait for a seat, or are expected."""
        return person in (*self.people, *self.queue, *self.gathering.company) or self.is_invited(person)

    @property
    def host(self) -> int | None:
        """Of a friends' table. While its host is absent, one of the company stands in, never a guest."""
        if self.circle is None:
            return None
        candidates = (self.circle.host, *(self.gathering.company or self.people))
        seated = (self.seats[self.people[person]] for person in candidates if person in self.people)
        first = min(seated, key=lambda occupant: occupant.arrival == "expected", default=None)
        return first.person if first else None

    @property
    def advising(self) -> bool:
        return len(self.people) == 1 if self.terms.advice is None else self.terms.advice

    @cached_property
    def people(self) -> dict[int, int]:
        """Each person's seat."""
        return {occupant.person: seat for seat, occupant in enumerate(self.seats) if occupant.person}

    @cached_property
    def turn(self) -> Turn:
        return self.game.rules.turn(self.public) if self.in_play else Turn(None)

    @cached_property
    def standings(self) -> Standings:
        return self.game.rules.standings(self.match)

    @property
    def left_to_computers(self) -> bool:
        """Not while someone who is here may still come back in."""
        may_move = any(self.seats[seat].present for seat in self._movers)
        return not may_move and set(self.people.values()) <= set(self.standings.out)

    @property
    def _movers(self) -> tuple[int, ...]:
        return () if self.turn.seat is None else (self.turn.seat, *self.turn.others)

    @property
    def abandoned(self) -> bool:
        return not any(occupant.present for occupant in self.seats)

    @property
    def stopping(self) -> bool:
        return bool(self.halt.stoppers) or self.halt.stop_carried

    @cached_property
    def halted(self) -> bool:
        waits_for_a_return = self.abandoned and not self.left_to_computers and not self.slot
        return self.halt.paused or self.halt.stop_carried or waits_for_a_return

    @cached_property
    def forced(self) -> str | None:
        return None if self.turn.seat is None else self.game.forced(self.view(self.turn.seat))

    @cached_property
    def on_clock(self) -> int | None:
        """The seat of the person whom the table is waiting for, if it is waiting for one."""
        seat = self.turn.seat
        if seat is None or self.halt.paused or self.halt.stop_carried:
            return None
        return seat if self.seats[seat].present and not self.forced else None

    @property
    def has_one_person(self) -> bool:
        return len(self.people) == 1

    @cached_property
    def unasked(self) -> dict[int, str]:
        """By seat, the pre-moves that are due. To everyone else such a seat is waited for like any other."""
        seats = () if self.turn.seat is None else (self.turn.seat, *self.turn.waited)
        return {
            seat: each.move
            for seat in seats
            if self.seats[seat].present and (self.seats[seat].premove or self.has_one_person)
            for each in self.game.premoves(self.view(seat))
            if each.move and (each.name == self.seats[seat].premove or (each.stands and self.has_one_person))
        }

    @cached_property
    def due_at_once(self) -> dict[int, str]:
        """By seat, the moves that wait for no turn: people's wishes, and computers coming back in."""
        entry = self.late_entry
        returning = [seat for seat in self.turn.others if self.seats[seat].computer]
        wishes = {
            seat: each.move
            for seat in self._movers
            if self.seats[seat].present and self.seats[seat].wish
            for each in self.game.premoves(self.view(seat))
            if each.move and each.name == self.seats[seat].wish
        }
        return wishes | {
            seat: entry.move
            for seat in returning
            if entry and entry.move in self.game.cut_ins(self.view(seat))
        }

    @cached_property
    def also_awaited(self) -> tuple[int, ...]:
        """The seats of the people whose clocks run together with that of the seat on turn."""
        asked = (seat for seat in self.turn.waited if seat not in self.unasked)
        return tuple(seat for seat in asked if self.seats[seat].present and not self.halted)

    def is_on_clock(self, person: int) -> bool:
        return person in self.people and self.people[person] == self.on_clock

    def is_waiting_for(self, seat: int) -> bool:
        return (seat == self.on_clock and seat not in self.unasked) or seat in self.also_awaited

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
    def computers_cutting_in(self) -> list[int]:
        """The seats of the computers that could move during this turn."""
        computers = (seat for seat in self.turn.others if not self.seats[seat].person)
        return [seat for seat in computers if self.game.cut_ins(self.view(seat))]

    @cached_property
    def awaited(self) -> Awaited | None:
        if not self.in_play:
            return None
        # A person's clock runs on through others' moves. A computer must think again after each.
        if self.on_clock is None or self.turn.claim:
            return Awaited(self.moves, self.halted, self.on_clock)
        seat = self.on_clock
        return Awaited(self.decision_began(seat), self.halted, seat, self.unasked.get(seat))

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

    def hears_talk(self, person: int) -> bool:
        """Only players do, and not those who have left or have muted it."""
        occupant = self.seats[self.people[person]] if person in self.people else None
        return occupant is not None and not occupant.left and occupant.preferences.hears_talk

    def language_of(self, person: int) -> str:
        seat = self.people.get(person)
        return self.club.language if seat is None else self.seats[seat].language or self.club.language

    def seated(self, seat: int, occupant: Occupant) -> Self:
        return replace(self, seats=put(self.seats, seat, occupant))

    def with_occupant(self, seat: int, **changes: Unpack[OccupantChanges]) -> Self:
        return self.seated(seat, replace(self.seats[seat], **changes))

    def with_person(self, person: int, /, **changes: Unpack[OccupantChanges]) -> Self:
        return self.with_occupant(self.people[person], **changes) if person in self.people else self

    def ended(self, reason: Reason) -> Self:
        if self.ending:
            return self
        seat_changes = SeatChanges(departed=self.seat_changes.departed)
        gathering = replace(self.gathering, invited=())
        table = replace(
            self, seats=tuple(replace(each, premove="", wish="") for each in self.seats), waits=()
        )
        return replace(
            table, ending=Ending(reason), halt=Halt(), seat_changes=seat_changes, gathering=gathering
        )
