"""What a hand and the group's table both say about a running match, beside the game's own words."""

from bot.base.user_text import shown, tidy
from bot.pictures.names import stand_ins
from bot.sessions.state import SessionState
from bot.tables.occupants import Occupant
from bot.tables.substitutes import absence_voters, votes_needed
from bot.tables.table import Table
from bot.telegram.buttons import action, plain_action
from bot.text.headings import stop_notice
from bot.text.names import own_name
from games.engine.screen import Button, dotted, lines
from games.engine.voice import Voice

# Long enough for a table that skips frames to show it.
DRAW_LINGERS_MOVES = 4


def status(table: Table, say: Voice) -> str:
    if table.halt.stop_carried:
        return say("status-stopping")
    if table.halted:
        return say("status-paused" if table.halt.paused else "status-abandoned")
    return say("status-turn", who=table.turn.seat or 0)


def table_notes(state: SessionState, say: Voice, reader: int | None = None) -> str:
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


def name_of(occupant: Occupant, say: Voice) -> str:
    """Of someone who has no seat just now."""
    name, surname = own_name(occupant.name, occupant.surname)
    return shown(tidy(name) or tidy(surname)) or say("nameless")


def seat_buttons(table: Table, say: Voice, reader: int | None = None) -> tuple[Button, ...]:
    """The answers to a question about a seat, for those who have yet to give one."""
    person = None if reader is None else table.seats[reader].person
    if (asking := table.seat_changes.request) and (
        person is None or person in table.playing - set(asking.consents)
    ):
        return (
            action(table, say("button-admit"), "admit", asking.occupant.key, "success"),
            action(table, say("button-decline"), "decline", asking.occupant.key),
        )
    if table.seat_changes.absence_votes and person in absence_voters(table) - set(
        table.seat_changes.absence_votes
    ):
        return absence_button(table, say)
    return ()


def absence_button(table: Table, say: Voice) -> tuple[Button, ...]:
    """It names the seat, since the group's frame may be some moves old."""
    return () if table.on_clock is None else (action(table, say("button-absent"), "absent", table.on_clock),)


def table_buttons(state: SessionState, say: Voice, reader: int | None = None) -> tuple[Button | None, ...]:
    table = state.table
    if table.halt.stop_carried:
        return stop_answers(table, say)
    may_relieve = state.overdue and reader != table.on_clock
    return (
        plain_action(table, say, "resume", "primary") if table.halt.paused else None,
        plain_action(table, say, "play-on", "primary") if table.halt.stoppers else None,
        action(table, say("button-relieve"), "relieve", table.moves) if may_relieve else None,
    )


def stop_answers(table: Table, say: Voice) -> tuple[Button, Button]:
    if table.halt.stop_carried:
        return plain_action(table, say, "count-it"), action(table, say("button-not-rated"), "stop")
    return plain_action(table, say, "play-on", "primary"), plain_action(table, say, "stop")


def draw_line(table: Table, say: Voice) -> str:
    return say("draw-for-dealer", who=table.dealer or 0) if table.moves < DRAW_LINGERS_MOVES else ""


def name_legend(say: Voice) -> str:
    """For a caption: whom the picture shows by a number, having no letters for their name."""
    return dotted(*(say("stands-for", number=number, name=name) for number, name in stand_ins(say.names)))
