"""The buttons and lines that a hand and the group's table share in the chat."""

from bot.pictures.names import stand_ins
from bot.sessions.state import SessionState
from bot.tables.substitutes import absence_voters
from bot.tables.table import Table
from bot.telegram.buttons import action, plain_action
from bot.views.table import halt_actions
from games.engine.screen import Button, dotted
from games.engine.voice import Voice

# Long enough for a table that skips frames to show it.
DRAW_LINGERS_MOVES = 4


def seat_buttons(table: Table, say: Voice, reader: int | None = None) -> tuple[Button, ...]:
    """The buttons for a vote on a newcomer or an absent player, if the reader has yet to vote."""
    person = None if reader is None else table.seats[reader].person
    if (asking := table.seat_changes.request) and (
        person is None or person in table.playing - set(asking.consents)
    ):
        return (
            action(table, say("button-admit"), "admit", asking.occupant.key, "success"),
            action(table, say("button-decline"), "decline", asking.occupant.key),
        )
    votes = table.seat_changes.absence_votes
    if votes and person in absence_voters(table) - set(votes):
        return absence_button(table, say)
    return ()


def absence_button(table: Table, say: Voice) -> tuple[Button, ...]:
    """Its data names the seat, since the group's message may be some moves behind."""
    return () if table.on_clock is None else (action(table, say("button-absent"), "absent", table.on_clock),)


def table_buttons(state: SessionState, say: Voice, reader: int | None = None) -> tuple[Button | None, ...]:
    table = state.table
    if table.halt.stop_carried:
        return stop_answers(table, say)
    may_relieve = state.overdue and reader != table.on_clock
    return (
        *(plain_action(table, say, name, "primary") for name in halt_actions(table)),
        action(table, say("button-relieve"), "relieve", table.moves) if may_relieve else None,
    )


def stop_answers(table: Table, say: Voice) -> tuple[Button, Button]:
    if table.halt.stop_carried:
        return plain_action(table, say, "count-it"), action(table, say("button-not-rated"), "stop")
    return plain_action(table, say, "play-on", "primary"), plain_action(table, say, "stop")


def draw_line(table: Table, say: Voice) -> str:
    return say("draw-for-dealer", who=table.dealer or 0) if table.moves < DRAW_LINGERS_MOVES else ""


def name_legend(say: Voice) -> str:
    """For a caption. A picture shows a number for a name that its font cannot draw, and this says whose."""
    return dotted(*(say("stands-for", number=number, name=name) for number, name in stand_ins(say.names)))
