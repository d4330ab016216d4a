"""What one player sees of a running match: the game's hand, as far as the table lets them use it."""

from dataclasses import dataclass, replace
from typing import Generic

from bot.sessions.acts import CONFIRMED
from bot.sessions.state import SessionState
from bot.tables.play import tip_for
from bot.tables.stamps import stamp
from bot.text.headings import duration
from bot.views.premoves import PreMovesView, premoves_view
from bot.views.table import status, table_notes
from games.engine.hand import AnyHand, Hand, card_button, is_played_by, ticked, unprompted, with_lifted
from games.engine.screen import Button, Keyboard, lines
from games.engine.voice import Voice


@dataclass(slots=True)
class SeatView(Generic[AnyHand]):
    hand: AnyHand  # It has no prompt unless the table would take a move.
    may_move: bool  # The table is running, and the player is not away. It need not be their turn.
    is_held: bool  # They have chosen their move, which is held back while others may challenge the last.
    is_awaited: bool
    status: str
    notes: str
    tip: str
    question: str  # Whether they are sure of a move, if they confirm their moves.
    answers: tuple[Button, ...]  # To that question.
    premoves: PreMovesView


def seat_view(state: SessionState, hand: AnyHand, say: Voice) -> SeatView[AnyHand]:
    """`hand` is the game's `bare_hand`, or its `hand` for a window that also needs a message's text."""
    table, seat = state.table, hand.seat
    may_move = table.in_play and not table.halted and not table.seats[seat].away
    is_held = bool(table.held) and seat == table.turn.seat
    if is_held:
        hand = replace(hand, actions=without_moves(hand.actions))
    if table.turn.claim and state.waived.get(seat) == stamp(table, "claim"):
        hand = replace(hand, actions=_with_waiver_ticked(hand.actions, table.turn.claim.challenge))
    unconfirmed = state.unconfirmed.get(seat) if may_move else None
    if unconfirmed:
        hand = with_lifted(hand, unconfirmed)
    premoves = premoves_view(table, seat, say)
    if premoves.passing and seat in table.unasked:
        # Until it is played, the button that takes it back stays where it was.
        hand = replace(hand, actions=without_moves(hand.actions), dial=None)
    tip = tip_for(table, seat) if may_move else None
    return SeatView(
        hand=hand if may_move and not is_held else unprompted(hand),
        may_move=may_move,
        is_held=is_held,
        is_awaited=may_move and not is_held and table.is_waiting_for(seat),
        status=_own_status(state, seat, say),
        notes=lines(_own_note(state, seat, is_held, say), table_notes(state, say, seat)),
        tip=say("tip", tip=say.tell(tip)) if tip else "",
        question="" if unconfirmed is None else _question(hand, unconfirmed, say),
        answers=() if unconfirmed is None else _answers(unconfirmed, say),
        premoves=premoves,
    )


def without_moves(rows: Keyboard) -> Keyboard:
    kept = (tuple(button for button in row if button.lasts != "decision") for row in rows)
    return tuple(row for row in kept if row)


def _with_waiver_ticked(rows: Keyboard, challenge: str) -> Keyboard:
    def marked(button: Button) -> Button:
        return ticked(button) if button.lasts == "claim" and button.choice != challenge else button

    return tuple(tuple(map(marked, row)) for row in rows)


def _own_status(state: SessionState, seat: int, say: Voice) -> str:
    table = state.table
    if seat in table.also_awaited:
        return say("status-your-turn")
    if table.halted or seat != table.turn.seat or table.seats[seat].away:
        return status(table, say)
    if table.held:
        return say("status-held")
    if not table.is_waiting_for(seat):
        return say("status-premove" if table.seats[seat].premove else "status-forced")
    if seconds := state.time_left:
        return say("status-hurry", time=duration(seconds if seconds < 120 else seconds // 60 * 60, say))
    return say("status-your-turn")


def _own_note(state: SessionState, seat: int, is_held: bool, say: Voice) -> str:
    occupant = state.table.seats[seat]
    if occupant.away or occupant.misses:
        return say("you-are-away" if occupant.away else "you-missed")
    if is_held:
        return say("move-held")
    return say("held-move-cancelled") if state.cancelled == seat else ""


def _question(hand: Hand, choice: str, say: Voice) -> str:
    labels = [button.label for row in hand.actions for button in row if button.choice == choice]
    labels += [card_button(held, say).label for held in hand.cards if is_played_by(held, choice)]
    return say("confirm-move", move=labels[0]) if labels else ""


def _answers(choice: str, say: Voice) -> tuple[Button, ...]:
    confirm = Button(say("button-confirm-move"), CONFIRMED + choice, "primary")
    return confirm, Button(say("button-cancel-move"), CONFIRMED)
