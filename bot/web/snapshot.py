"""One reader's frame, drawn from the views. It has no hidden cards but the reader's own."""

from functools import lru_cache
from typing import cast

from bot.sessions.acts import CONFIRMED
from bot.sessions.state import SessionState
from bot.tables.stamps import stamp
from bot.tables.table import Table
from bot.text.names import voice_at
from bot.text.words import voice
from bot.views.seat import SeatView, seat_view
from bot.views.table import Offer, asked_of, asked_of_watcher, open_to, status, table_notes
from bot.web import protocol
from bot.web.felt import face_json, felt_json
from games.engine.hand import Hand, HeldCard, is_played_by
from games.engine.screen import Button, lines


def snapshot(state: SessionState, person: int, own_language: str | None) -> protocol.Frame:
    """`own_language` is the one that a watcher has chosen, if they have.

    It is a socket's first frame, with no clock. A running table's window fills in the rest.
    """
    table = state.table
    seat = table.people.get(person)
    language = (own_language or table.club.language) if seat is None else table.language_of(person)
    say = voice_at(table, language)
    if seat is None:
        felt, caption = table.game.screens.bare_table(table.public, say)
        top, notes, tip, hand = status(table, say), table_notes(state, say), "", None
    else:
        bare = table.game.screens.bare_hand(table.view(seat), state.drafts.get(seat, ()), say)
        view = seat_view(state, bare, say)
        felt, caption = bare.felt, lines(view.question, view.hand.caption)
        # The page has a clock of its own, so its status never counts the seconds.
        top = say("live-your-turn") if view.is_awaited and not table.held else view.status
        notes, tip, hand = view.notes, view.tip, _hand(state, view, language)
    frame: protocol.Frame = {
        "type": "table",
        "frame": 1,
        "table": table.id,
        "language": language,
        "seat": seat,
        "mover": None,
        "felt": felt_json(felt),
        "hand": hand,
        "clock": None,
        "status": top if table.in_play else "",
        "notes": notes,
        "tip": tip,
        "caption": caption,
        "is_over": table.ending is not None,
    }
    if seat is None and (offers := asked_of_watcher(table, person)):
        frame["deeds"] = [_deed(offer, True, language) for offer in offers]
    return frame


def _hand(state: SessionState, view: SeatView[Hand], language: str) -> protocol.Hand:
    table, seat = state.table, view.hand.seat
    occupant = table.seats[seat]
    rows = (view.answers, *view.hand.actions) if view.may_move else ()
    # On the seat's turn its moves need all the room.
    wishes = () if view.is_awaited else view.premoves.wishes
    return {
        "cards": _cards(state, view),
        "actions": [[_action(table, button, seat) for button in row] for row in rows if row],
        "premoves": [
            _action(table, button, seat)
            for button in (*view.premoves.passing, *view.premoves.standing, *wishes)
        ],
        "ahead_stamp": stamp(table, "hand"),
        "dial": view.hand.dial if view.may_move else None,
        "deeds": _deeds(state, seat, language) if table.in_play else [],
        "stamp": stamp(table, "decision", seat),
        "moves_made": occupant.own_moves + view.is_held,
        "is_awaited": view.is_awaited,
        "has_advice": table.advising,
        "confirms_moves": occupant.preferences.confirm_moves,
        "large_cards": occupant.preferences.large_cards,
        "four_colours": occupant.preferences.four_colours,
    }


def _cards(state: SessionState, view: SeatView[Hand]) -> list[protocol.Held]:
    table, hand = state.table, view.hand
    may_play = view.may_move and not view.is_held
    choosing = view.is_awaited and hand.is_choosing
    stamps = {"decision": stamp(table, "decision", hand.seat), "hand": stamp(table, "hand")}
    unconfirmed = state.unconfirmed.get(hand.seat)
    cards: list[protocol.Held] = []
    for held in hand.cards:
        card = _unstamped(held, choosing, may_play).copy()
        card["stamp"] = stamps[card["lasts"]]
        if unconfirmed and is_played_by(held, unconfirmed):
            # The first tap has lifted it, and the next one confirms the move.
            card["choice"] = CONFIRMED + unconfirmed
        if held.card in view.premoves.cards:
            card["ahead"] = view.premoves.cards[held.card]
        if held.card == view.premoves.picked:
            card["picked"] = True
        cards.append(card)
    return cards


@lru_cache(maxsize=4096)
def _unstamped(held: HeldCard, choosing: bool, may_play: bool) -> protocol.Held:
    face = face_json(held.printed())
    card = cast(protocol.Held, {**face, "choice": held.choice, "stamp": "", "lasts": held.lasts})
    if held.playable and may_play:
        card["playable"] = True
    if held.picked:
        card["picked"] = True
    if held.is_dimmed(choosing):
        card["dimmed"] = True
    if held.trump:
        card["trump"] = True
    return card


def _action(table: Table, button: Button, seat: int) -> protocol.Action:
    return {
        "label": button.label,
        "choice": button.choice,
        "stamp": stamp(table, button.lasts, seat),
        "lasts": button.lasts,
        "style": button.style,
    }


def _deeds(state: SessionState, seat: int, language: str) -> list[protocol.Deed]:
    asked = [_deed(offer, True, language) for offer in asked_of(state, seat)]
    return asked + [_deed(offer, False, language) for offer in open_to(state.table, seat)]


@lru_cache(maxsize=256)
def _deed(offer: Offer, is_asked: bool, language: str) -> protocol.Deed:
    deed: protocol.Deed = {
        "deed": offer.action,
        "label": voice(language)(offer.words or f"button-{offer.action}"),
    }
    if offer.argument:
        deed["argument"] = offer.argument
    if is_asked:
        deed["is_asked"] = True
    return deed
