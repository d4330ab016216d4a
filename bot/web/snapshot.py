"""All that one reader's page shows, from their view alone. `page/types.js` has its shape."""

from bot.sessions.acts import CONFIRMED
from bot.sessions.state import SessionState
from bot.tables.stamps import stamp
from bot.tables.table import Table
from bot.telegram.screens.endings import summary
from bot.telegram.screens.hands import (
    confirmation_buttons,
    confirmation_question,
    own_hand,
    own_note,
    own_status,
)
from bot.telegram.screens.notes import status, table_notes
from bot.text.names import voice_at
from bot.web.felt import face_json, felt_json
from bot.web.protocol import Json, TableAction
from games.engine.hand import HandScreen, HeldCard
from games.engine.picture import Face, Felt, SeatPicture
from games.engine.screen import Button, lines
from games.engine.voice import Voice


def snapshot(state: SessionState, person: int, own_language: str | None) -> Json:
    """`own_language` is the one that a watcher has chosen, if they have."""
    table = state.table
    seat = table.people.get(person)
    language = (own_language or table.club.language) if seat is None else table.language_of(person)
    say = voice_at(table, language)
    own = _as_watched(state, say) if seat is None else _as_played(state, seat, say)
    result = summary(table, say) if table.ending else None
    return {"type": "table", "table": table.id, "language": language, "seat": seat, "result": result} | own


def _as_watched(state: SessionState, say: Voice) -> Json:
    table = state.table
    screen = table.game.screens.table(table.public, say)
    assert isinstance(screen.picture, Felt)
    return {
        "felt": felt_json(screen.picture),
        "status": status(table, say) if table.in_play else "",
        "notes": table_notes(state, say),
        "caption": screen.caption,
        "hand": None,
    }


def _as_played(state: SessionState, seat: int, say: Voice) -> Json:
    table = state.table
    hand = own_hand(state, say, seat)
    assert isinstance(hand.picture, SeatPicture)
    is_held = bool(table.held) and seat == table.turn.seat
    return {
        "felt": felt_json(hand.picture.felt),
        "status": _status(state, seat, say),
        "notes": lines(own_note(state, say, seat), table_notes(state, say, seat)),
        "caption": lines(confirmation_question(state, hand, say, seat), hand.caption),
        "hand": _hand(state, hand, hand.picture, seat, say, is_held),
    }


def _status(state: SessionState, seat: int, say: Voice) -> str:
    table = state.table
    if not table.in_play:
        return ""
    is_awaited = table.is_waiting_for(seat) and not table.held and not table.halted
    return say("live-your-turn") if is_awaited else own_status(state, say, seat)


def _hand(
    state: SessionState, hand: HandScreen, picture: SeatPicture, seat: int, say: Voice, is_held: bool
) -> Json:
    table, occupant = state.table, state.table.seats[seat]
    may_act = table.in_play and not table.halted and not occupant.away
    offered = (confirmation_buttons(state, say, seat), *hand.actions) if may_act else ()
    rows = ([each for each in row if not is_held or each.lasts != "decision"] for row in offered)
    cards = zip(hand.cards, picture.cards, strict=True)
    return {
        "cards": [_card(state, held, face, seat, may_act and not is_held) for held, face in cards],
        "actions": [[_action(table, button, seat) for button in row] for row in rows if row],
        "dial": vars(hand.dial) if hand.dial and may_act else None,
        "deeds": [{"deed": deed, "label": say(f"button-{deed}")} for deed in _deeds(table, seat)],
        "stamp": stamp(table, "decision", seat),
        "moves_made": occupant.own_moves + is_held,
        "is_awaited": table.is_waiting_for(seat) and may_act and not is_held,
        "has_advice": table.advising,
        "large_cards": occupant.preferences.large_cards,
        "four_colours": occupant.preferences.four_colours,
    }


def _card(state: SessionState, held: HeldCard, face: Face, seat: int, may_play: bool) -> Json:
    is_lifted = bool(held.choice) and state.unconfirmed.get(seat) == held.choice
    return face_json(face) | {
        "choice": CONFIRMED + held.choice if is_lifted else held.choice,
        "stamp": stamp(state.table, "hand" if held.toggles else "decision", seat),
        "playable": held.playable and may_play,
        "picked": held.picked or is_lifted,
        "dimmed": face.dimmed,
        "trump": held.trump,
        "toggles": held.toggles,
    }


def _action(table: Table, button: Button, seat: int) -> Json:
    stamped = stamp(table, button.lasts, seat)
    return {"label": button.label, "choice": button.choice, "stamp": stamped, "style": button.style}


def _deeds(table: Table, seat: int) -> list[TableAction]:
    offered: dict[TableAction, bool] = {
        "come-back": table.seats[seat].away,
        "resume": table.halt.paused,
        "play-on": bool(table.halt.stoppers) and not table.halt.stop_carried,
        "count-it": table.halt.stop_carried,
    }
    return [deed for deed, is_offered in offered.items() if is_offered and table.in_play]
