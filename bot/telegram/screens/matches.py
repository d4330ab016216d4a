"""A running match in its group, and the messages beside it: the score, and the question whether to stop."""

from dataclasses import replace
from math import ceil

from bot.base.place import Place
from bot.sessions.state import SessionState
from bot.tables.latecomers import has_free_chair
from bot.tables.outcome import is_rated
from bot.tables.substitutes import vacant_seats
from bot.tables.table import Table
from bot.telegram.buttons import action, keyboard, plain_action, stamped
from bot.telegram.links import bot_link
from bot.telegram.screens.notes import (
    absence_button,
    draw_line,
    name_legend,
    seat_buttons,
    stop_answers,
    table_buttons,
)
from bot.text.headings import duration, game_name, heading, stop_notice
from bot.text.names import voice_at
from bot.views.table import status, table_notes
from games.engine.screen import Button, Keyboard, Screen, dotted, lines, paragraphs
from games.engine.voice import Voice


def table_screen(state: SessionState, username: str, cut_off: float = 0) -> Screen:
    """`cut_off` is for how many more seconds Telegram refuses the DM of the player on the clock."""
    table, say = state.table, voice_at(state.table)
    own = table.game.screens.table(table.public, say)
    top = dotted(game_name(table, say), status(table, say))
    notes = lines(
        _cut_off_note(table, say, cut_off) if cut_off else "",
        table_notes(state, say),
        draw_line(table, say),
        say("booked-count", count=len(table.queue)) if table.queue else "",
    )
    proxy = action(table, say("button-proxy"), "proxy", table.moves, "primary") if cut_off else None
    stop = plain_action(table, say, "stop") if table.halt.stoppers and not table.halt.stop_carried else None
    buttons = keyboard(
        *stamped(table, () if table.halted else own.buttons),
        (proxy,),
        (*table_buttons(state, say), stop),
        seat_buttons(table, say),
        *vacancy_buttons(table, say),
        (action(table, say("button-take-chair"), "join") if has_free_chair(table) else None,),
        (plain_action(table, say, "peek"), Button(say("button-to-hand"), url=bot_link(username))),
        (plain_action(table, say, "score"), None if table.slot else plain_action(table, say, "book")),
        absence_button(table, say) if len(table.people) > 1 else (),
    )
    text = paragraphs(lines(top, own.text), notes)
    if not table.club.pictures:
        return Screen(text, buttons)
    return Screen(
        text, buttons, own.picture, paragraphs(lines(top, own.caption), lines(notes, name_legend(say)))
    )


def vacancy_buttons(table: Table, say: Voice) -> Keyboard:
    seats = () if table.seat_changes.request or not table.in_play else vacant_seats(table)
    return tuple((action(table, say("button-take-over", who=seat), "take-over", seat),) for seat in seats)


def _cut_off_note(table: Table, say: Voice, seconds: float) -> str:
    rounded = ceil(seconds / 60) * 60 if seconds > 50 else ceil(seconds / 10) * 10
    return say("seat-cut-off", who=table.on_clock or 0, time=duration(rounded, say))


def score(table: Table, language: str) -> Screen:
    say = voice_at(table, language)
    own = table.game.screens.score(table.public, say)
    top = say("score-heading", game=game_name(table, say))
    picture = own.picture if table.shows_pictures_to(table.club.id) else None
    caption = lines(top, own.caption, name_legend(say))
    return replace(own, text=lines(top, own.text), caption=caption, picture=picture)


def stop_question(table: Table, place: Place) -> Screen:
    say = voice_at(table, table.language_of(place.chat))
    top = heading(table, say) if place.private else ""
    if table.stopping:
        return Screen(lines(top, stop_notice(table, say)), keyboard(stop_answers(table, say)))
    stakes = say("closing-stakes") if is_rated(table, "expired") else ""
    text = lines(top or game_name(table, say), say("closing-soon", time=duration(table.notice, say)), stakes)
    return Screen(text, ((action(table, say("button-play-on"), "keep-open", style="primary"),),))
