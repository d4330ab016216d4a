"""What can happen to a running match. Each function gives the next table, or raises a `Refusal`."""

from contextlib import suppress
from dataclasses import replace
from typing import Literal

from bot.tables import lobby, substitutes
from bot.tables.outcome import is_rated
from bot.tables.table import Table
from games.engine.game import AnyState
from games.engine.shuffle import Decks
from games.engine.voice import Refusal

MISSES_TO_LOSE_SEAT = 2
MOST_BOOKED = 24

# A forced move is one that left no choice, made for whoever holds the seat. A proxy's is the
# computer's, at the wish of a person whom Telegram has cut off from their hand.
By = Literal["person", "clock", "computer", "forced", "proxy"]


def seat_of(table: Table, person: int) -> int:
    if not table.dealt:
        raise Refusal("not-dealt-yet")
    if person not in table.people:
        raise Refusal("not-playing")
    return table.people[person]


def move(table: Table, seat: int, text: str, by: By, decks: Decks) -> Table:
    was_on_clock = table.turn.seat
    state = table.game.play(table.match, seat, text, decks)
    decisions = _decisions_after(table, seat, state)
    table = replace(table, state=state, moves=table.moves + 1, decisions=decisions)
    table = replace(table, held=None, is_held_by_proxy=False)
    if table.absence_votes and seat == was_on_clock:
        table = replace(table, absence_votes=())
    sitter = table.seats[seat]
    if by == "person":
        table = table.with_sitter(seat, own_moves=sitter.own_moves + 1, misses=0)
    elif by in ("clock", "computer") and sitter.person:
        misses = sitter.misses + (by == "clock")
        away = sitter.away or misses >= MISSES_TO_LOSE_SEAT
        table = table.with_sitter(seat, missed_moves=sitter.missed_moves + 1, misses=misses, away=away)
    return table.ended("finished") if table.turn.seat is None else table


def _decisions_after(table: Table, mover: int, state: AnyState) -> tuple[int, ...]:
    """The mover's decision is over, and so is that of any seat for which the move changes what to decide."""
    decision = table.game.decision

    def began(seat: int) -> int:
        is_same = seat != mover and decision(table.view(seat)) == decision(state.view(seat))
        return table.decision_began(seat) if is_same else table.moves + 1

    return tuple(map(began, range(len(table.seats))))


def leave(table: Table, person: int) -> Table:
    """Out of a lobby, a seat in a match, or the queue for the next one."""
    if person not in (*table.people, *table.booked) and not _has_applied(table, person):
        raise Refusal("not-seated")
    table = _unbooked(table, person)
    if person not in table.people:
        return table
    if table.in_lobby:
        return lobby.free(table, str(person))
    if table.seats[table.people[person]].left:
        raise Refusal("already-left")
    return table.with_person(person, away=True, left=_deserts(table, person))


def _deserts(table: Table, person: int) -> bool:
    """Getting up with nothing left to play for is no desertion."""
    return table.in_play and table.people.get(person) not in table.standings.out


def _unbooked(table: Table, person: int) -> Table:
    applicant = None if _has_applied(table, person) else table.applicant
    return replace(table, booked=tuple(each for each in table.booked if each != person), applicant=applicant)


def _has_applied(table: Table, person: int) -> bool:
    return table.applicant is not None and table.applicant.sitter.person == person


def come_back(table: Table, person: int) -> Table:
    seat = seat_of(table, person)
    if not table.seats[seat].away:
        raise Refusal("already-playing")
    if table.applicant and table.applicant.seat == seat:
        table = replace(table, applicant=None)
    return table.with_sitter(seat, away=False, left=False, misses=0)


def book(table: Table, person: int) -> Table:
    if table.fixture:
        raise Refusal("tournament-table")
    if not table.dealt and (not table.is_full or person in table.people):
        raise Refusal("already-seated" if person in table.people else "lobby-has-room")
    if person in table.booked:
        raise Refusal("already-booked")
    if len(table.booked) >= MOST_BOOKED:
        raise Refusal("queue-full")
    return replace(table, booked=(*table.booked, person))


def pause(table: Table, person: int) -> Table:
    _check_is_playing(table, person)
    if table.paused:
        raise Refusal("already-paused")
    return replace(table, paused=True)


def resume(table: Table, person: int) -> Table:
    """With nobody left playing, anyone who has a seat may."""
    seat_of(table, person)
    if table.playing or table.stop_carried:
        _check_is_playing(table, person)
    if not table.halted:
        raise Refusal("not-paused")
    return replace(come_back(table, person) if table.abandoned else table, paused=False)


def keep_open(table: Table, person: int) -> Table:
    """After a warning that it is to be closed. It also lifts a pause, if the person may."""
    seat_of(table, person)
    if not table.is_closing:
        raise Refusal("stale-tap")
    with suppress(Refusal):
        table = resume(table, person)
    return replace(table, is_closing=False)


def _check_is_playing(table: Table, person: int) -> None:
    seat = seat_of(table, person)
    if table.stop_carried:
        raise Refusal("table-is-stopping")
    if person not in table.playing:
        raise Refusal("players-only" if seat in table.standings.out else "come-back-first")


def ask_to_stop(table: Table, person: int, admin: bool) -> Table:
    if person not in table.people:
        if not admin and not table.abandoned:
            raise Refusal("stop-not-allowed")
        return table.ended("stopped")
    stoppers = tuple(dict.fromkeys((*table.stoppers, person)))
    if set(stoppers) >= set(table.people):
        return table.ended("agreed")
    asked = replace(table, stoppers=stoppers)
    if admin or not table.playing or 2 * len(table.playing & set(stoppers)) > len(table.playing):
        # A rating must not hang on the order in which people asked.
        is_at_stake = table.dealt and is_rated(table, "stopped")
        asked = replace(asked, stop_carried=True) if is_at_stake else table.ended("stopped")
    if asked == table:
        raise Refusal("stop-already-asked")
    return asked


def play_on(table: Table, person: int) -> Table:
    """An objection to stopping."""
    if person not in table.people:
        raise Refusal("not-seated")
    if table.stop_carried:
        raise Refusal("table-is-stopping")
    if not table.stoppers:
        raise Refusal("nobody-is-stopping")
    return replace(table, stoppers=())


def count_it(table: Table, person: int) -> Table:
    """To leave a stopped match unrated takes everyone, so anyone may say that it is no use waiting."""
    seat_of(table, person)
    if not table.stop_carried:
        raise Refusal("stale-tap")
    return table.ended("stopped")


def mentions(table: Table, person: int) -> bool:
    in_pairs = any(str(person) in pair for pair in table.former_pairs)
    departed = (each.sitter.person for each in table.departed)
    is_listed = person in (*table.people, *table.booked, *table.company, table.opener, *departed)
    return in_pairs or is_listed or table.is_invited(person) or _has_applied(table, person)


def forget(table: Table, person: int) -> Table:
    """No trace of the person stays. In a match a nameless computer plays their cards out, as for a leaver."""
    table = replace(_unbooked(table, person), opener=None if table.opener == person else table.opener)
    table = replace(table, company=tuple(each for each in table.company if each != person))
    kept = tuple(pair for pair in table.former_pairs if str(person) not in pair)
    table = replace(
        table, former_pairs=kept, stoppers=tuple(each for each in table.stoppers if each != person)
    )
    table = substitutes.forget(lobby.uninvite(table, person), person)
    if table.in_lobby:
        return lobby.free(table, str(person)) if person in table.people else table
    if person in table.people:
        seat = table.people[person]
        nameless = table.seats[seat].nameless()
        table = table.seated(seat, replace(nameless, left=nameless.left or _deserts(table, person)))
    return table if table.people else table.ended("deserted")
