"""What everyone at a running table is told, whether they play or watch, beside the game's own words."""

from typing import Literal, TypeAlias

from bot.sessions.state import SessionState
from bot.tables.substitutes import votes_needed
from bot.tables.table import Table
from bot.text.headings import stop_notice
from bot.text.names import name_of
from games.engine.screen import lines
from games.engine.voice import Voice

# What a person can do to a table, other than make a move. The words for each are `button-NAME`.
TableAction: TypeAlias = Literal["come-back", "resume", "play-on", "count-it"]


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
