"""A person's hand in their DM: the game's own screen, in the frame that every game shares."""

from dataclasses import replace

from bot.sessions.acts import CONFIRMED
from bot.sessions.state import SessionState
from bot.tables.occupants import Preferences
from bot.tables.table import Table
from bot.telegram.buttons import keyboard, plain_action, stamped
from bot.telegram.links import message_link
from bot.telegram.screens.notes import (
    draw_line,
    name_legend,
    seat_buttons,
    status,
    table_buttons,
    table_notes,
)
from bot.text.headings import duration, heading
from bot.text.names import voice_at
from games.engine.hand import HandScreen, at_rest, unprompted
from games.engine.picture import Picture, SeatPicture
from games.engine.screen import Button, Keyboard, Screen, dotted, lines, paragraphs
from games.engine.voice import Voice

# With the picture and three rows of buttons, this many fill a phone's screen.
CAPTION_LINES = 4


def hand_screen(state: SessionState, person: int, table_message: int | None) -> Screen:
    table = state.table
    seat, say = table.people[person], voice_at(table, table.language_of(person))
    own = own_hand(state, say, seat)
    top = dotted(own_status(state, say, seat), heading(table, say, message_link(table.place, table_message)))
    notes = lines(
        confirmation_question(state, own, say, seat),
        own_note(state, say, seat),
        table_notes(state, say, seat),
    )
    asides = lines(_tip(table, say, seat), draw_line(table, say) if table.board is None else "")
    text = paragraphs(lines(top, own.text), lines(notes, asides))
    buttons = _buttons(state, own, say, seat)
    picture = as_preferred(own.picture, table.seats[seat].preferences)
    if picture is None:
        return Screen(text, buttons)
    return Screen(text, buttons, picture, _caption(top, notes, own.caption, lines(asides, name_legend(say))))


def own_hand(state: SessionState, say: Voice, seat: int) -> HandScreen:
    """The game's own screen, which asks for a move only while the table would take one."""
    table = state.table
    hand = table.game.screens.hand(table.view(seat), state.drafts.get(seat, ()), say)
    if table.held and seat == table.turn.seat:
        hand = _without_question(hand)
    return hand if _may_move(table, seat) else at_rest(hand)


def _may_move(table: Table, seat: int) -> bool:
    return table.in_play and not table.halted and not table.seats[seat].away


def as_preferred(picture: Picture | None, preferences: Preferences) -> Picture | None:
    if not preferences.pictures:
        return None
    if isinstance(picture, SeatPicture):
        return replace(picture, large=preferences.large_cards, four_colours=preferences.four_colours)
    return picture


def _caption(top: str, notes: str, game: str, asides: str) -> str:
    """The game's last lines are run together to make room for notes. Asides take only what is left."""
    kept = [top, " ".join(notes.splitlines())] if notes else [top]
    kept += game.splitlines()
    if len(kept) > CAPTION_LINES:
        kept[CAPTION_LINES - 1 :] = [dotted(*kept[CAPTION_LINES - 1 :])]
    return lines(*[*kept, *asides.splitlines()][:CAPTION_LINES])


def _without_question(own: HandScreen) -> HandScreen:
    """The move has been chosen and is only held back, so nothing asks for it any more."""
    rows = (tuple(button for button in row if button.lasts != "decision") for row in own.buttons)
    return replace(unprompted(own), buttons=keyboard(*rows))


def own_status(state: SessionState, say: Voice, seat: int) -> str:
    table = state.table
    if seat in table.also_awaited:
        return say("status-your-turn")
    if table.halted or seat != table.turn.seat or table.seats[seat].away:
        return status(table, say)
    if table.held:
        return say("status-held")
    if seat != table.on_clock:
        return say("status-forced")
    if seconds := state.time_left:
        return say("status-hurry", time=duration(seconds if seconds < 120 else seconds // 60 * 60, say))
    return say("status-your-turn")


def own_note(state: SessionState, say: Voice, seat: int) -> str:
    table, occupant = state.table, state.table.seats[seat]
    if occupant.away or occupant.misses:
        return say("you-are-away" if occupant.away else "you-missed")
    if table.held and seat == table.turn.seat:
        return say("move-held")
    return say("held-move-cancelled") if state.cancelled == seat else ""


def _tip(table: Table, say: Voice, seat: int) -> str:
    occupant = table.seats[seat]
    is_due = occupant.newcomer and not occupant.own_moves and _may_move(table, seat)
    return say("tip", tip=say(f"{table.game.family}-tip")) if is_due else ""


def confirmation_question(state: SessionState, own: Screen, say: Voice, seat: int) -> str:
    choice = state.unconfirmed.get(seat)
    labels = [button.label for row in own.buttons for button in row if button.choice == choice]
    return say("confirm-move", move=labels[0]) if labels and _may_move(state.table, seat) else ""


def _buttons(state: SessionState, own: Screen, say: Voice, seat: int) -> Keyboard:
    table = state.table
    come_back = plain_action(table, say, "come-back", "primary") if table.seats[seat].away else None
    advice = plain_action(table, say, "advice") if table.advising else None
    # A chat is anchored at the bottom, so rows that come and go above the cards move none of them.
    return keyboard(
        (come_back,),
        table_buttons(state, say, seat),
        seat_buttons(table, say, seat),
        *stamped(table, (confirmation_buttons(state, say, seat), *own.buttons), seat),
        (plain_action(table, say, "score"), advice, plain_action(table, say, "rules")),
    )


def confirmation_buttons(state: SessionState, say: Voice, seat: int) -> tuple[Button, ...]:
    if seat not in state.unconfirmed or not _may_move(state.table, seat):
        return ()
    confirm = Button(say("button-confirm-move"), CONFIRMED + state.unconfirmed[seat], "primary")
    return confirm, Button(say("button-cancel-move"), CONFIRMED)
