"""A person's hand in their DM: the view of their seat, drawn as a message."""

from dataclasses import replace

from bot.sessions.state import SessionState
from bot.tables.occupants import Preferences
from bot.tables.premoves import AHEAD
from bot.tables.substitutes import absence_voters
from bot.tables.table import Table
from bot.telegram.buttons import keyboard, plain_action, stamped
from bot.telegram.links import message_link
from bot.telegram.screens.notes import absence_button, draw_line, name_legend, seat_buttons, table_buttons
from bot.text.headings import heading
from bot.text.names import voice_at
from bot.views.seat import SeatView, seat_view, without_moves
from games.engine.hand import HandScreen
from games.engine.picture import Picture, SeatPicture
from games.engine.screen import Button, Keyboard, Screen, dotted, lines, paragraphs
from games.engine.voice import Voice

# With the picture and three rows of buttons, this many fill a phone's screen.
CAPTION_LINES = 4


def hand_screen(state: SessionState, person: int, table_message: int | None) -> Screen:
    table = state.table
    seat, say = table.people[person], voice_at(table, table.language_of(person))
    view = seat_view(state, table.game.screens.hand(table.view(seat), state.drafts.get(seat, ()), say), say)
    top = dotted(view.status, heading(table, say, message_link(table.place, table_message)))
    picked = say("premove-card", card=view.premoves.picked) if view.premoves.picked else ""
    notes = lines(view.question, picked, view.notes)
    draw = draw_line(table, say) if table.board is None else ""
    text = paragraphs(lines(top, view.hand.text), lines(notes, view.tip, draw))
    buttons = _buttons(state, view, say)
    picture = as_preferred(_picture(view), table.seats[seat].preferences)
    if picture is None:
        return Screen(text, buttons)
    # A tip comes only once, so it is never left out for want of room.
    caption = _caption(top, notes, view.hand.caption, lines("" if view.tip else draw, name_legend(say)))
    return Screen(text, buttons, picture, lines(caption, view.tip))


def _picture(view: SeatView[HandScreen]) -> SeatPicture:
    """No card is lit while the player may not move."""
    picture = view.hand.picture
    if view.may_move:
        return picture
    pairs = zip(view.hand.cards, picture.cards, strict=True)
    return replace(
        picture, cards=tuple(replace(face, playable=False, dimmed=held.folded) for held, face in pairs)
    )


def as_preferred(picture: Picture | None, preferences: Preferences) -> Picture | None:
    if not preferences.pictures:
        return None
    if isinstance(picture, SeatPicture):
        return replace(picture, large=preferences.large_cards, four_colours=preferences.four_colours)
    return picture


def _caption(top: str, notes: str, game: str, asides: str) -> str:
    """To fit `CAPTION_LINES`, the game's last lines are joined, and asides go in only if there is room."""
    kept = [top, " ".join(notes.splitlines())] if notes else [top]
    kept += game.splitlines()
    if len(kept) > CAPTION_LINES:
        kept[CAPTION_LINES - 1 :] = [dotted(*kept[CAPTION_LINES - 1 :])]
    return lines(*[*kept, *asides.splitlines()][:CAPTION_LINES])


def _buttons(state: SessionState, view: SeatView[HandScreen], say: Voice) -> Keyboard:
    table, seat = state.table, view.hand.seat
    come_back = plain_action(table, say, "come-back", "primary") if table.seats[seat].away else None
    advice = plain_action(table, say, "advice") if table.advising else None
    rows, asides = _set_aside(view, _game_buttons(view))
    premoves = view.premoves
    take_back = (Button(say("button-take-back"), AHEAD, lasts="hand"),) if premoves.picked else ()
    # A chat is anchored at the bottom, so rows that come and go above the cards move none of them.
    return keyboard(
        (come_back,),
        table_buttons(state, say, seat),
        seat_buttons(table, say, seat),
        *stamped(
            table,
            (view.answers, take_back, premoves.passing, *rows, premoves.standing, premoves.wishes),
            seat,
        ),
        (
            *stamped(table, (asides,), seat)[0],
            plain_action(table, say, "score"),
            advice,
            *_absence_vote(table, seat, say),
            plain_action(table, say, "rules"),
        ),
    )


def _absence_vote(table: Table, seat: int, say: Voice) -> tuple[Button, ...]:
    """Friends have no shared message on which to open it."""
    may_open = table.circle and not table.seat_changes.absence_votes
    return (
        absence_button(table, say) if may_open and table.seats[seat].person in absence_voters(table) else ()
    )


def _set_aside(view: SeatView[HandScreen], rows: Keyboard) -> tuple[Keyboard, tuple[Button, ...]]:
    """Under rows of moves, a last row that only tells something joins the table's buttons, to save room.

    Between turns it keeps its row, so a pre-move's button lies above the place where the moves will come.
    """
    is_aside = len(rows) > 1 and not view.hand.card_rows and all(each.lasts == "hand" for each in rows[-1])
    return (rows[:-1], rows[-1]) if is_aside else (rows, ())


def _game_buttons(view: SeatView[HandScreen]) -> Keyboard:
    """While the player may not move, every button stays where it was, but no move is coloured."""
    rows = without_moves(view.hand.buttons) if view.is_held else view.hand.buttons
    return rows if view.may_move else tuple(tuple(map(_unlit, row)) for row in rows)


def _unlit(button: Button) -> Button:
    return button if button.lasts == "hand" else replace(button, style=None)
