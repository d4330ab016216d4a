"""What can happen to a running match. Each function gives the next table, or raises a `Refusal`."""

from contextlib import suppress
from dataclasses import replace
from typing import Literal

from bot.tables import lobby, premoves, substitutes
from bot.tables.occupants import Occupant
from bot.tables.outcome import is_rated
from bot.tables.parts import without
from bot.tables.table import Table
from games.engine.game import AnyState
from games.engine.shuffle import Decks
from games.engine.state import put
from games.engine.voice import Phrase, Refusal

MISSES_TO_LOSE_SEAT = 2
LONGEST_QUEUE = 24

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
    if by == "person" and (tip := tip_for(table, seat)):
        table = table.seated(
            seat, replace(table.seats[seat], tips_seen=(*table.seats[seat].tips_seen, tip.key))
        )
    was_on_clock = table.turn.seat
    was_unasked = text in (table.unasked.get(seat), table.due_at_once.get(seat))
    state = table.game.play(table.match, seat, text, decks)
    decisions = _decisions_after(table, seat, state)
    # Someone who is out, and does not answer whether they come back in, has missed nothing.
    is_excused = by != "person" and table.late_entry and seat in table.standings.out
    seats = put(
        table.seats, seat, _after_move(table.seats[seat], "forced" if is_excused else by, was_unasked)
    )
    table = replace(table, state=state, moves=table.moves + 1, decisions=decisions, held=None, seats=seats)
    if table.seat_changes.absence_votes and seat == was_on_clock:
        table = table.with_seat_changes(absence_votes=())
    return table.ended("finished") if table.turn.seat is None else premoves.after_move(table, seat)


def tip_for(table: Table, seat: int) -> Phrase | None:
    """It is shown while the seat's move is awaited, and counts as seen once its person has made that move."""
    occupant = table.seats[seat]
    if not (occupant.preferences.tips and table.is_waiting_for(seat)):
        return None
    tips = table.game.lessons.tips(table.view(seat))
    return next((tip for tip in tips if tip.key not in occupant.tips_seen), None)


def unasked_by(table: Table, seat: int) -> By:
    """A pre-move that its person has chosen is their own move."""
    return "person" if table.seats[seat].premove else "forced"


def _after_move(occupant: Occupant, by: By, was_unasked: bool) -> Occupant:
    """Counts the move as the person's own, or as one that they missed."""
    if by == "person":
        # A pre-move is no sign that they are still here.
        misses = occupant.misses if was_unasked else 0
        return replace(occupant, own_moves=occupant.own_moves + 1, misses=misses)
    if by in ("clock", "computer") and occupant.person:
        misses = occupant.misses + (by == "clock")
        away = occupant.away or misses >= MISSES_TO_LOSE_SEAT
        return replace(occupant, missed_moves=occupant.missed_moves + 1, misses=misses, away=away)
    return occupant


def _decisions_after(table: Table, mover: int, state: AnyState) -> tuple[int, ...]:
    """By seat, the move at which its decision began. The mover's is new, as is any that the move changed."""
    decision = table.game.decision

    def began(seat: int) -> int:
        is_same = seat != mover and decision(table.view(seat)) == decision(state.view(seat))
        return table.decision_began(seat) if is_same else table.moves + 1

    return tuple(map(began, range(len(table.seats))))


def leave(table: Table, person: int) -> Table:
    """Out of a lobby, a seat in a match, or the queue for the next one."""
    if person not in (*table.people, *table.queue) and not _has_applied(table, person):
        raise Refusal("not-seated")
    table = unqueued(table, person)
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


def unqueued(table: Table, person: int) -> Table:
    """Out of the queue for the next match, and no longer asking for a seat in this one."""
    if _has_applied(table, person):
        table = table.with_seat_changes(request=None)
    return replace(table, queue=without(table.queue, person))


def _has_applied(table: Table, person: int) -> bool:
    return table.seat_changes.request is not None and table.seat_changes.request.occupant.person == person


def come_back(table: Table, person: int) -> Table:
    seat = seat_of(table, person)
    if not table.seats[seat].away:
        raise Refusal("already-playing")
    if table.seat_changes.request and table.seat_changes.request.seat == seat:
        table = table.with_seat_changes(request=None)
    return table.with_occupant(seat, away=False, left=False, misses=0)


def book(table: Table, person: int) -> Table:
    if table.slot:
        raise Refusal("tournament-table")
    if not table.dealt and (not table.is_full or person in table.people):
        raise Refusal("already-seated" if person in table.people else "lobby-has-room")
    if person in table.queue:
        raise Refusal("already-booked")
    if len(table.queue) >= LONGEST_QUEUE:
        raise Refusal("queue-full")
    return replace(table, queue=(*table.queue, person))


def pause(table: Table, person: int) -> Table:
    _check_is_playing(table, person)
    if table.halt.paused:
        raise Refusal("already-paused")
    return table.with_halt(paused=True)


def resume(table: Table, person: int) -> Table:
    """With nobody left playing, anyone who has a seat may."""
    seat_of(table, person)
    if table.playing or table.halt.stop_carried:
        _check_is_playing(table, person)
    if not table.halted:
        raise Refusal("not-paused")
    table = come_back(table, person) if table.abandoned else table
    return table.with_halt(paused=False)


def keep_open(table: Table, person: int) -> Table:
    """After a warning that it is to be closed. It also lifts a pause, if the person may."""
    seat_of(table, person)
    if not table.halt.is_closing:
        raise Refusal("stale-tap")
    with suppress(Refusal):
        table = resume(table, person)
    return table.with_halt(is_closing=False)


def _check_is_playing(table: Table, person: int) -> None:
    seat = seat_of(table, person)
    if table.halt.stop_carried:
        raise Refusal("table-is-stopping")
    if person not in table.playing:
        raise Refusal("players-only" if seat in table.standings.out else "come-back-first")


def ask_to_stop(table: Table, person: int, admin: bool) -> Table:
    if person not in table.people:
        if not admin and not table.abandoned:
            raise Refusal("stop-not-allowed")
        return table.ended("stopped")
    stoppers = tuple(dict.fromkeys((*table.halt.stoppers, person)))
    if set(stoppers) >= set(table.people):
        return table.ended("agreed")
    asked = table.with_halt(stoppers=stoppers)
    if admin or not table.playing or 2 * len(table.playing & set(stoppers)) > len(table.playing):
        # A rating must not hang on the order in which people asked.
        is_at_stake = table.dealt and is_rated(table, "stopped")
        asked = asked.with_halt(stop_carried=True) if is_at_stake else table.ended("stopped")
    if asked == table:
        raise Refusal("stop-already-asked")
    return asked


def play_on(table: Table, person: int) -> Table:
    """An objection to stopping."""
    if person not in table.people:
        raise Refusal("not-seated")
    if table.halt.stop_carried:
        raise Refusal("table-is-stopping")
    if not table.halt.stoppers:
        raise Refusal("nobody-is-stopping")
    return table.with_halt(stoppers=())


def count_it(table: Table, person: int) -> Table:
    """To leave a stopped match unrated takes everyone, so anyone may say that it is no use waiting."""
    seat_of(table, person)
    if not table.halt.stop_carried:
        raise Refusal("stale-tap")
    return table.ended("stopped")


def mentions(table: Table, person: int) -> bool:
    gathering = table.gathering
    in_pairs = any(str(person) in pair for pair in gathering.former_pairs)
    departed = (each.occupant.person for each in table.seat_changes.departed)
    is_listed = person in (*table.people, *table.queue, *gathering.company, gathering.opener, *departed)
    in_circle = table.circle is not None and person in (table.circle.host, *table.circle.removed)
    is_named = in_pairs or is_listed or in_circle or str(person) in dict(table.series)
    return is_named or table.is_invited(person) or _has_applied(table, person)


def forget(table: Table, person: int) -> Table:
    """No trace of the person stays. In a match a nameless computer plays their cards out, as for a leaver."""
    table = unqueued(table, person).with_halt(stoppers=without(table.halt.stoppers, person))
    table = substitutes.forget(lobby.forget(table, person), person)
    if table.in_lobby:
        return lobby.free(table, str(person)) if person in table.people else table
    if person in table.people:
        seat = table.people[person]
        nameless = table.seats[seat].nameless()
        table = table.seated(seat, replace(nameless, left=nameless.left or _deserts(table, person)))
    return table if table.people else table.ended("deserted")
