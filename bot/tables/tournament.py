"""A tournament as an immutable value: what can happen to it, and how its rounds are seated."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from math import ceil
from random import Random
from typing import Literal, NamedTuple

from bot.base.place import Place
from bot.tables.occupants import Occupant
from bot.tables.outcome import TOP_POINTS
from bot.tables.table import Table
from games.engine.game import AnyGame
from games.engine.state import places_by, put
from games.engine.voice import Refusal

LEAST_PEOPLE, MOST_PEOPLE = 4, 40
USUAL_ROUNDS, MOST_ROUNDS = 3, 10
DRAW = TOP_POINTS // 2

Stage = Literal["signing-up", "playing", "finished", "stopped"]
# By seat, an entrant's number in the list, or nothing for a computer.
Seating = tuple[int | None, ...]
# Tables of four or five are the best company, and end at about the same time.
BEST_SIZE = 4.5
SWAPS = 1500
# The same partner twice, a computer included, is worse than the same face at the table.
PARTNER_WEIGHT = 10

_Meeting = tuple[bool, int, int]  # Whether as partners, and the two, a computer being -1.


@dataclass(frozen=True, slots=True)
class Entrant:
    id: int  # 0 for someone who has been forgotten.
    name: str = ""
    surname: str = ""
    sits_out: bool = False  # Of the rounds to come, until they sign up again.


@dataclass(frozen=True, slots=True)
class Heat:
    """One table of one round. Its id is chosen before it is opened, so that it is opened only once."""

    table: str
    seating: Seating
    points: tuple[int, ...] | None = None  # By seat, once it has ended.
    number: int = 0  # Its table's, once that is open.
    is_counted: bool = True  # Otherwise it was called a draw.
    is_void: bool = False

    @property
    def entrants(self) -> list[int]:
        return [entrant for entrant in self.seating if entrant is not None]


class Score(NamedTuple):
    """Compared in this order, which is the tie-break."""

    points: int
    firsts: int
    opposition: int  # In millionths: the mean of what those whom they met scored at other tables.


@dataclass(frozen=True)
class Tournament:
    id: str
    game_id: str
    terms: Mapping[str, str]
    round_count: int
    opener: int
    opened_at: float  # In the bot's uptime.
    entrants: tuple[Entrant, ...] = ()
    rounds: tuple[tuple[Heat, ...], ...] = ()
    stage: Stage = "signing-up"
    place: Place = Place(0)  # Stored beside the snapshot.

    @property
    def is_over(self) -> bool:
        return self.stage in ("finished", "stopped")

    @property
    def heats(self) -> tuple[Heat, ...]:
        """Of the latest round."""
        return self.rounds[-1] if self.rounds else ()

    @property
    def standing(self) -> list[Heat]:
        """Of all rounds, but for those that have been voided."""
        return [heat for heats in self.rounds for heat in heats if not heat.is_void]

    @property
    def is_between_rounds(self) -> bool:
        return self.stage == "playing" and all(heat.points is not None for heat in self.heats)

    @property
    def present(self) -> list[int]:
        return [number for number, entrant in enumerate(self.entrants) if not entrant.sits_out]

    def number_of(self, person: int) -> int | None:
        return next((number for number, entrant in enumerate(self.entrants) if entrant.id == person), None)

    def is_in(self, person: int) -> bool:
        return self.number_of(person) in self.present


def sign_up(tournament: Tournament, entrant: Entrant) -> Tournament:
    """Once it is under way, from the next round on."""
    if tournament.is_in(entrant.id):
        raise Refusal("already-signed-up")
    if len(tournament.rounds) >= tournament.round_count:
        raise Refusal("last-round-is-on")
    if (number := tournament.number_of(entrant.id)) is not None:
        return replace(tournament, entrants=put(tournament.entrants, number, entrant))
    if len(tournament.entrants) >= MOST_PEOPLE:
        raise Refusal("tournament-full", count=MOST_PEOPLE)
    return replace(tournament, entrants=(*tournament.entrants, entrant))


def withdraw(tournament: Tournament, person: int) -> Tournament:
    if not tournament.is_in(person):
        raise Refusal("not-signed-up")
    if tournament.stage != "signing-up":
        return sitting_out(tournament, {person})
    entrants = tuple(each for each in tournament.entrants if each.id != person)
    if not entrants:
        return replace(tournament, entrants=(), stage="stopped", opener=0)
    opener = entrants[0].id if tournament.opener == person else tournament.opener
    return replace(tournament, entrants=entrants, opener=opener)


def sitting_out(tournament: Tournament, people: set[int]) -> Tournament:
    entrants = (replace(each, sits_out=each.sits_out or each.id in people) for each in tournament.entrants)
    return replace(tournament, entrants=tuple(entrants))


def forget(tournament: Tournament, person: int) -> Tournament:
    """Their points stay under no name, since others' tie-breaks rest on them."""
    number = tournament.number_of(person)
    if number is None:
        return tournament
    if tournament.stage == "signing-up":
        return withdraw(tournament, person)
    entrants = put(tournament.entrants, number, Entrant(0, sits_out=True))
    return replace(
        tournament, entrants=entrants, opener=0 if tournament.opener == person else tournament.opener
    )


def start(tournament: Tournament, unreachable: set[int]) -> Tournament:
    """Whoever cannot be sent a hand sits out, and may come in later."""
    if tournament.stage != "signing-up":
        raise Refusal("tournament-has-begun")
    started = replace(sitting_out(tournament, unreachable), stage="playing")
    if len(started.present) < LEAST_PEOPLE:
        key = "too-few-reachable" if len(tournament.entrants) >= LEAST_PEOPLE else "too-few-entrants"
        raise Refusal(key, count=LEAST_PEOPLE)
    return started


def with_heat(tournament: Tournament, at: int, heat: Heat) -> Tournament:
    return replace(tournament, rounds=(*tournament.rounds[:-1], put(tournament.heats, at, heat)))


def with_outcome(tournament: Tournament, at: int, table: Table | None) -> Tournament:
    """Of one of the latest round's heats. A table that has been lost is a draw."""
    heat = tournament.heats[at]
    points = table.ending.points if table and table.ending else (DRAW,) * len(heat.seating)
    is_counted = bool(table and table.ending and table.ending.counted)
    gone = {
        each.person for each in (table.seats if table else ()) if each.person and each.away and each.deserted
    }
    return sitting_out(with_heat(tournament, at, replace(heat, points=points, is_counted=is_counted)), gone)


def without(tournament: Tournament, voided: Container[str]) -> Tournament:
    """A match that has been voided gives no points."""
    rounds = (
        tuple(replace(heat, is_void=heat.table in voided) for heat in heats) for heats in tournament.rounds
    )
    return replace(tournament, rounds=tuple(rounds))


def played_at(tables: Iterable[Table]) -> Tournament:
    """A finished tournament, as far as its tables tell. Each forgotten seat is an entrant apart."""
    people: list[int] = []

    def number_of(occupant: Occupant) -> int:
        if not occupant.person or occupant.person not in people:
            people.append(occupant.person or 0)
        return people.index(occupant.person) if occupant.person else len(people) - 1

    heats = tuple(
        Heat(
            table.id,
            tuple(None if occupant.computer else number_of(occupant) for occupant in table.seats),
            table.ending.points,
            is_counted=table.ending.counted,
        )
        for table in tables
        if table.ending
    )
    return Tournament("", "", {}, 1, 0, 0, tuple(map(Entrant, people)), (heats,), "finished")


def has_another_round(tournament: Tournament) -> bool:
    return len(tournament.rounds) < tournament.round_count and len(tournament.present) > 1


def scores(tournament: Tournament) -> list[Score]:
    """By entrant."""
    played = [list(_played_by(tournament, number)) for number in range(len(tournament.entrants))]
    totals = [sum(points for _heat, points in own) for own in played]

    def score(number: int) -> Score:
        firsts = sum(points > DRAW and points == max(heat.points or ()) for heat, points in played[number])
        # Without the table that they shared, where the others' mean depends on its size and on nothing else.
        met = [
            totals[other] - points
            for heat, _own in played[number]
            for other, points in zip(heat.seating, heat.points or (), strict=True)
            if other is not None and other != number
        ]
        return Score(totals[number], firsts, 10**6 * sum(met) // max(len(met), 1))

    return list(map(score, range(len(totals))))


def _played_by(tournament: Tournament, number: int) -> Iterator[tuple[Heat, int]]:
    for heat in tournament.standing:
        if heat.points is not None and number in heat.seating:
            yield heat, heat.points[heat.seating.index(number)]


def places(tournament: Tournament) -> tuple[int, ...]:
    return places_by(scores(tournament))


def champions(tournament: Tournament) -> list[int]:
    """Nobody, unless it was played out and points were earned. Those level at the top share the cup."""
    is_earned = any(heat.is_counted and any(heat.points or ()) for heat in tournament.standing)
    if tournament.stage != "finished" or not is_earned:
        return []
    return [number for number, place in enumerate(places(tournament)) if place == 1]


def seat_round(
    game: AnyGame,
    options: Mapping[str, str],
    entrants: Sequence[int],
    earlier: Iterable[Seating],
    rng: Random,
) -> list[Seating]:
    """So that people meet as many others as they can: by swaps that repeat no more meetings than before."""
    in_teams = game.in_teams(options)
    met = Counter(meeting for seating in earlier for meeting in _meetings(seating, in_teams))
    shuffled = rng.sample(entrants, len(entrants))
    count = max(ceil(len(entrants) / game.seat_counts(options)[-1]), round(len(entrants) / BEST_SIZE))
    tables = [_filled(game, options, shuffled[first::count]) for first in range(count)]
    places = [(table, seat) for table in tables for seat, entrant in enumerate(table) if entrant is not None]

    def repeats(*changed: list[int | None]) -> int:
        meetings = (meeting for table in changed for meeting in _meetings(table, in_teams))
        return sum(met[meeting] ** 2 * (PARTNER_WEIGHT if meeting[0] else 1) for meeting in meetings)

    for _ in range(SWAPS if met else 0):
        (one, first), (other, second) = rng.sample(places, 2)
        before = repeats(one, other)
        one[first], other[second] = other[second], one[first]
        if repeats(one, other) > before:
            one[first], other[second] = other[second], one[first]
    return list(map(tuple, tables))


def _filled(game: AnyGame, options: Mapping[str, str], entrants: list[int]) -> list[int | None]:
    """Computers come last, which in a game of pairs leaves a person on each side."""
    return [*entrants, *[None] * (game.seats_for(len(entrants), options) - len(entrants))]


def _meetings(seating: Sequence[int | None], in_teams: bool) -> Iterator[_Meeting]:
    for first, second in combinations(sorted(each for each in seating if each is not None), 2):
        yield False, first, second
    for side in (seating[0::2], seating[1::2]) if in_teams else ():
        for first, second in combinations(sorted(-1 if each is None else each for each in side), 2):
            yield True, first, second
