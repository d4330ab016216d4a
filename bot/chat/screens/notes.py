"""What a hand and the group's table both say about a running match, beside the game's own words."""

from bot.chat.buttons import action, plain_action
from bot.chat.screens.headings import stop_notice
from bot.pictures.names import stand_ins
from bot.sessions.state import SessionState
from bot.tables.table import Table
from games.engine.screen import Button, dotted, lines
from games.engine.voice import Voice

# Long enough for a table that skips frames to show it.
DRAW_LINGERS_MOVES = 4


def status(table: Table, say: Voice) -> str:
    if table.stop_carried:
        return say("status-stopping")
    if table.halted:
        return say("status-paused" if table.paused else "status-abandoned")
    return say("status-turn", who=table.turn.seat or 0)


def table_notes(state: SessionState, say: Voice, reader: int | None = None) -> str:
    table = state.table
    away = [seat for seat, sitter in enumerate(table.seats) if sitter.away and seat != reader]
    return lines(
        say("away-seats", names=say.together(away)) if away else "",
        say("slow-pause") if table.slow and table.challengers else "",
        stop_notice(table, say) if table.stopping else "",
        say("seat-overdue", who=table.on_clock) if state.overdue and table.on_clock is not None else "",
    )


def table_buttons(state: SessionState, say: Voice, reader: int | None = None) -> tuple[Button | None, ...]:
    table = state.table
    if table.stop_carried:
        return stop_answers(table, say)
    may_relieve = state.overdue and reader != table.on_clock
    return (
        plain_action(table, say, "resume", "primary") if table.paused else None,
        plain_action(table, say, "play-on", "primary") if table.stoppers else None,
        action(table, say("button-relieve"), "relieve", table.moves) if may_relieve else None,
    )


def stop_answers(table: Table, say: Voice) -> tuple[Button, Button]:
    if table.stop_carried:
        return plain_action(table, say, "count-it"), action(table, say("button-not-rated"), "stop")
    return plain_action(table, say, "play-on", "primary"), plain_action(table, say, "stop")


def draw_line(table: Table, say: Voice) -> str:
    return say("draw-for-dealer", who=table.dealer or 0) if table.moves < DRAW_LINGERS_MOVES else ""


def name_legend(say: Voice) -> str:
    """For a caption: whom the picture shows by a number, having no letters for their name."""
    return dotted(*(say("stands-for", number=number, name=name) for number, name in stand_ins(say.names)))
