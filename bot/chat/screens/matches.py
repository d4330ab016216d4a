"""A running match: the game's own screens, in the frame that every game shares."""

from dataclasses import replace

from bot.chat.buttons import action, keyboard, plain_action, stamped
from bot.chat.links import bot_link
from bot.chat.screens.headings import duration, game_name, heading, stop_notice
from bot.names import voice_at
from bot.place import Place
from bot.sessions.state import SessionState
from bot.tables.table import Table
from games.engine.cards import rank_of
from games.engine.screen import Button, Screen, dotted, lines, paragraphs
from games.engine.shuffle import draw_for_dealer
from games.engine.voice import Voice

# Long enough for a table that skips frames to show it.
DRAW_LINGERS_MOVES = 8


def hand_screen(state: SessionState, person: int, table_message: int | None) -> Screen:
    table = state.table
    seat, say = table.people[person], voice_at(table, table.language_of(person))
    sitter = table.seats[seat]
    own = table.game.screens.hand(table.view(seat), state.drafts.get(seat, ()), say)
    notes = lines(
        say("you-are-away") if sitter.away else say("you-missed") if sitter.misses else "",
        _notes(state, say, seat),
        _draw_line(table, say) if table.place.private else "",
        say("tip", tip=say(f"{table.game.family}-tip")) if sitter.newcomer and not sitter.own_moves else "",
    )
    top = lines(_status(state, say, seat), heading(table, say, table_message))
    # A chat is anchored at the bottom, so rows that come and go above the cards move none of them.
    passing = keyboard(
        (plain_action(table, say, "come-back", "primary") if sitter.away else None,),
        _table_buttons(state, say, seat),
    )
    advice = plain_action(table, say, "advice") if table.advising else None
    footer = keyboard((plain_action(table, say, "score"), advice, plain_action(table, say, "rules")))
    buttons = (*passing, *stamped(table, own.buttons, seat), *footer)
    return Screen(paragraphs(lines(top, own.text), notes), buttons)


def table_screen(state: SessionState, username: str) -> Screen:
    table, say = state.table, voice_at(state.table)
    own = table.game.screens.table(table.public, say)
    top = dotted(game_name(table, say), _status(state, say))
    notes = lines(
        _notes(state, say),
        _draw_line(table, say),
        say("booked-count", count=len(table.booked)) if table.booked else "",
    )
    stop = plain_action(table, say, "stop") if table.stoppers else None
    buttons = keyboard(
        *stamped(table, own.buttons),
        (*_table_buttons(state, say), stop),
        (plain_action(table, say, "peek"), Button(say("button-to-hand"), url=bot_link(username))),
        (plain_action(table, say, "score"), plain_action(table, say, "book")),
    )
    return Screen(
        paragraphs(lines(top, own.text), notes),
        buttons,
        own.picture if table.pictures else None,
        paragraphs(lines(top, own.caption), notes),
    )


def _status(state: SessionState, say: Voice, reader: int | None = None) -> str:
    table = state.table
    if table.halted:
        return say("status-paused" if table.paused else "status-abandoned")
    if reader is None or reader != table.turn.seat or table.seats[reader].away:
        return say("status-turn", who=table.turn.seat or 0)
    if table.held:
        return say("move-held")
    return say("status-your-turn" if reader == table.on_clock else "status-forced")


def _notes(state: SessionState, say: Voice, reader: int | None = None) -> str:
    table = state.table
    away = [seat for seat, sitter in enumerate(table.seats) if sitter.away and seat != reader]
    return lines(
        say("away-seats", names=say.together(away)) if away else "",
        say("slow-pause") if table.slow and table.challengers else "",
        stop_notice(table, say) if table.stoppers else "",
        say("seat-overdue", who=table.on_clock) if state.overdue and table.on_clock is not None else "",
    )


def _table_buttons(state: SessionState, say: Voice, reader: int | None = None) -> tuple[Button | None, ...]:
    table = state.table
    relieve = action(table, say("button-relieve"), "relieve", table.moves)
    return (
        plain_action(table, say, "resume", "primary") if table.paused else None,
        plain_action(table, say, "play-on", "primary") if table.stoppers else None,
        relieve if state.overdue and reader != table.on_clock else None,
    )


def _draw_line(table: Table, say: Voice) -> str:
    """Only the ranks: they alone decide it, and whole cards would be taken for those in play."""
    if table.moves >= DRAW_LINGERS_MOVES:
        return ""
    draw = draw_for_dealer(bytes.fromhex(table.secret), len(table.seats))
    rounds = (
        ", ".join(say("drew", who=seat, rank=rank_of(card)) for seat, card in taken) for taken in draw.rounds
    )
    return say("draw-for-dealer", rounds=say("draw-again").join(rounds), who=draw.dealer)


def score(table: Table, language: str) -> Screen:
    say = voice_at(table, language)
    own = table.game.screens.score(table.public, say)
    top = say("score-heading", game=game_name(table, say))
    picture = own.picture if table.pictures else None
    return replace(own, text=lines(top, own.text), caption=lines(top, own.caption), picture=picture)


def stop_question(table: Table, place: Place) -> Screen:
    say = voice_at(table, table.language_of(place.chat))
    buttons = keyboard((plain_action(table, say, "play-on", "primary"), plain_action(table, say, "stop")))
    return Screen(lines(heading(table, say) if place.private else "", stop_notice(table, say)), buttons)


def reminder(table: Table, person: int, seconds: int) -> Screen:
    say = voice_at(table, table.language_of(person))
    rounded = seconds if seconds < 120 else seconds // 60 * 60
    return Screen(say("reminder", table=heading(table, say), time=duration(rounded, say)))
