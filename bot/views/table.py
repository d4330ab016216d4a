"""What everyone at a running table is told, whether they play or watch, beside the game's own words."""

from typing import Literal, NamedTuple, TypeAlias

from bot.sessions.state import SessionState
from bot.tables.latecomers import may_enter
from bot.tables.substitutes import absence_voters, votes_needed
from bot.tables.table import Table
from bot.text.headings import stop_notice
from bot.text.names import name_of
from games.engine.screen import lines
from games.engine.voice import Voice

# What a person can do to a table, other than make a move.
TableAction: TypeAlias = Literal[
    "join",
    "come-back",
    "pause",
    "resume",
    "keep-open",
    "stop",
    "play-on",
    "count-it",
    "leave",
    "absent",
    "relieve",
    "admit",
    "decline",
]


class Offer(NamedTuple):
    action: TableAction
    argument: str = ""
    words: str = ""  # The key of its label, unless that is `button-ACTION`.


_PAUSE = Offer("pause", words="live-pause")
_LEAVE = Offer("leave", words="live-leave")
_STOP = Offer("stop", words="live-stop")


def status(table: Table, say: Voice) -> str:
    """Whose turn it is, or why it is nobody's."""
    if table.halt.stop_carried:
        return say("status-stopping")
    if table.halted:
        return say("status-paused" if table.halt.paused else "status-abandoned")
    return say("status-turn", who=table.turn.seat or 0)


def halt_actions(table: Table) -> list[TableAction]:
    """The answers to a pause, or to a request to stop."""
    if table.halt.stop_carried:
        return ["count-it"]
    offered: dict[TableAction, object] = {"resume": table.halt.paused, "play-on": table.halt.stoppers}
    return [action for action, is_offered in offered.items() if is_offered]


def asked_of(state: SessionState, seat: int) -> list[Offer]:
    """The answers to whatever the table is asking of this seat's person."""
    table = state.table
    offers = [Offer("come-back")] if table.seats[seat].away else []
    if table.halt.is_closing:
        offers.append(Offer("keep-open", words="button-play-on"))
    elif table.halt.paused and not table.halt.stop_carried and not offers:
        offers.append(Offer("resume"))
    if state.overdue and table.on_clock not in (None, seat):
        offers.append(Offer("relieve", str(table.moves)))
    person = table.seats[seat].person
    return [*offers, *_stop_answers(table, person), *_seat_answers(table, person)]


def asked_of_watcher(table: Table, person: int) -> list[Offer]:
    if may_enter(table, person):
        return [Offer("join", words="button-take-chair")]
    may_book = table.in_play and not table.slot and person not in table.queue
    return [Offer("join", words="button-book")] if may_book else []


def _stop_answers(table: Table, person: int | None) -> list[Offer]:
    if not table.stopping:
        return []
    if table.halt.stop_carried:
        against, agreeing = Offer("count-it"), Offer("stop", "second", "button-not-rated")
    else:
        against, agreeing = Offer("play-on"), Offer("stop", "second")
    return [against] if person in table.halt.stoppers else [against, agreeing]


def _seat_answers(table: Table, person: int | None) -> list[Offer]:
    asking, votes = table.seat_changes.request, table.seat_changes.absence_votes
    offers = []
    if asking and person in table.playing - set(asking.consents):
        offers += [Offer("admit", asking.occupant.key), Offer("decline", asking.occupant.key)]
    if votes and table.on_clock is not None and person in absence_voters(table) - set(votes):
        offers.append(Offer("absent", str(table.on_clock)))
    return offers


def open_to(table: Table, seat: int) -> list[Offer]:
    """What this seat's person may begin, unasked."""
    occupant, offers = table.seats[seat], []
    if occupant.present and not table.halted:
        offers.append(_PAUSE)
    if not occupant.left:
        offers.append(_LEAVE)
    if not table.stopping:
        offers.append(_STOP)
    # It comes and goes with the turn, so it is last and moves nothing.
    if occupant.present and table.on_clock not in (None, seat) and not table.seat_changes.absence_votes:
        offers.append(Offer("absent", str(table.on_clock)))
    return offers


def table_notes(state: SessionState, say: Voice, reader: int | None = None) -> str:
    """Who is away, and what is being voted on. `reader` is the seat of whoever reads it, if they have one."""
    table = state.table
    away = [seat for seat, occupant in enumerate(table.seats) if occupant.away and seat != reader]
    return lines(
        say("away-seats", names=say.together(away)) if away else "",
        say("slow-pause") if table.slow and table.challengers else "",
        stop_notice(table, say) if table.stopping else "",
        _absence_note(table, say),
        _applicant_note(table, say),
        say("seat-overdue", who=table.on_clock) if state.overdue and table.on_clock is not None else "",
    )


def _absence_note(table: Table, say: Voice) -> str:
    if not table.seat_changes.absence_votes or table.on_clock is None:
        return ""
    return say(
        "absence-votes",
        who=table.on_clock,
        count=len(table.seat_changes.absence_votes),
        needed=votes_needed(table),
    )


def _applicant_note(table: Table, say: Voice) -> str:
    asking = table.seat_changes.request
    if asking is None:
        return ""
    silent = sorted(table.people[person] for person in table.playing - set(asking.consents))
    return say("applicant", name=name_of(asking.occupant, say), who=asking.seat, names=say.together(silent))
