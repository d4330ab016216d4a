"""A person's act at a match, from its stamp and choice to a draft, a move or a refusal."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.sessions.committer import Committer
from bot.sessions.state import SessionState, was_possible
from bot.sessions.turns.wait import TurnWait
from bot.sessions.windows import DraftChanged, Windows
from bot.tables import play, premoves, stamps
from bot.tables.parts import HeldMove
from games.engine.screen import Drafted, Lasts, Moved, Tapped, Told, Waived
from games.engine.voice import Phrase, Refusal, phrase

# Before a choice it says that the person is sure of it, and alone that they have changed their mind.
CONFIRMED = "!"


class Feedback(NamedTuple):
    toast: Phrase | None = None
    alert: bool = False


@dataclass(eq=False, repr=False)
class Act:
    """Made and carried out under the table's lock."""

    _committer: Committer
    _windows: Windows
    _turn: TurnWait | None
    _person: int

    async def carry_out(self, stamp: str, choice: str) -> Feedback:
        state, table = self._committer.state, self._committer.table
        seat = play.seat_of(table, self._person)
        lasts, bare = stamps.good_for(table, seat, stamp), choice.removeprefix(CONFIRMED)
        if lasts == "hand" and choice.startswith(premoves.AHEAD):
            return await self._choose_ahead(seat, choice.removeprefix(premoves.AHEAD))
        if lasts and choice == CONFIRMED:
            return self._ask_to_confirm(seat, None)
        tapped = _tap(state, seat, bare) if lasts else _tap_on_old_screen(state, seat, stamp, bare)
        lasts = lasts or "decision"
        if isinstance(tapped, Told):
            return Feedback(tapped.note, alert=True)
        if table.seats[seat].away:
            raise Refusal("come-back-first")
        if isinstance(tapped, Drafted):
            return self._draft(seat, tapped, lasts)
        if isinstance(tapped, Moved) and lasts == "decision" and self._needs_confirming(seat, tapped, choice):
            self._committer.try_out(seat, tapped.move)
            return self._ask_to_confirm(seat, bare)
        return await self._decide(seat, tapped, lasts, bare)

    async def delegate(self, moves: str) -> Feedback:
        """Have the computer make the move that was awaited after so many moves."""
        table, turn = self._committer.table, self._turn
        seat = play.seat_of(table, self._person)
        if turn is None or table.on_clock is None or moves != str(table.moves):
            raise Refusal("stale-tap")
        if seat != table.on_clock:
            raise Refusal("not-your-turn", who=table.on_clock)
        move = await turn.proxy_move()
        if turn.holds_moves:
            return await self._hold(seat, move, by_proxy=True)
        await self._committer.move(seat, move, "proxy")
        return Feedback(phrase("moved-by-proxy"))

    async def _choose_ahead(self, seat: int, name: str) -> Feedback:
        await self._committer.commit(premoves.choose(self._committer.table, seat, name))
        is_chosen = name and not name.startswith(premoves.UNWISH)
        return Feedback(phrase("premove-chosen" if is_chosen else "premove-taken-back"))

    def _needs_confirming(self, seat: int, moved: Moved, choice: str) -> bool:
        state, table = self._committer.state, self._committer.table
        wants_to = table.seats[seat].preferences.confirm_moves
        if not wants_to or moved.confirmed or table.halt.paused or table.held:
            return False
        return seat not in state.unconfirmed or choice != CONFIRMED + state.unconfirmed[seat]

    def _ask_to_confirm(self, seat: int, choice: str | None) -> Feedback:
        """With no choice, the question is withdrawn."""
        unconfirmed = self._committer.state.unconfirmed
        unconfirmed.pop(seat, None)
        if choice is not None:
            unconfirmed[seat] = choice
        self._show_step(seat, awaited=True)
        return Feedback()

    def _draft(self, seat: int, drafted: Drafted, lasts: Lasts) -> Feedback:
        table = self._committer.table
        if table.held and seat == table.turn.seat:
            raise Refusal("move-already-held")
        self._committer.state.drafts[seat] = drafted.draft
        self._committer.state.unconfirmed.pop(seat, None)
        # A pick needs no redraw before the next one, but a step that brings new buttons does.
        self._show_step(seat, awaited=lasts != "hand" and seat in (table.on_clock, *table.turn.others))
        return Feedback(drafted.toast)

    def _show_step(self, seat: int, awaited: bool) -> None:
        self._windows.show(DraftChanged(self._person, awaited))
        if awaited and seat == self._committer.table.on_clock and self._turn:
            self._turn.allow_for(self._windows.has_shown(self._person))

    async def _decide(self, seat: int, tapped: Moved | Waived, lasts: Lasts, choice: str) -> Feedback:
        table, turn = self._committer.table, self._turn
        if table.halt.paused:
            raise Refusal("table-is-paused")
        if table.halt.stop_carried:
            raise Refusal("table-is-stopping")
        claim = table.turn.claim
        on_claim = isinstance(tapped, Waived) or (claim is not None and tapped.move == claim.challenge)
        if lasts != ("claim" if on_claim else "decision"):
            raise Refusal("stale-tap")
        if isinstance(tapped, Waived):
            self._committer.state.waived[seat] = stamps.stamp(table, "claim")
            self._show_step(seat, awaited=False)
            if turn:
                turn.waive(seat)
        elif turn and turn.holds_moves and seat == table.turn.seat and not on_claim:
            return await self._hold(seat, tapped.move)
        else:
            await self._move(seat, tapped.move, choice)
        return Feedback(tapped.toast)

    async def _move(self, seat: int, move: str, choice: str) -> None:
        state, before = self._committer.state, self._committer.table
        await self._committer.move(seat, move, "person")
        state.streaks[seat] = state.streak_of(seat).after(choice, seat, before, state.table)

    async def _hold(self, seat: int, move: str, by_proxy: bool = False) -> Feedback:
        """It is stored, since its player is told that they need do no more."""
        committer = self._committer
        if committer.table.held:
            raise Refusal("move-already-held")
        committer.try_out(seat, move)
        committer.state.unconfirmed.pop(seat, None)
        await committer.commit(committer.touched(replace(committer.table, held=HeldMove(move, by_proxy))))
        return Feedback(phrase("move-held"))


def _tap(state: SessionState, seat: int, choice: str) -> Tapped:
    table = state.table
    return table.game.screens.tap(table.view(seat), state.drafts.get(seat, ()), choice)


def _tap_on_old_screen(state: SessionState, seat: int, stamp: str, choice: str) -> Tapped:
    """It still counts if only its person's own moves have outdated that screen."""
    screen = state.streak_of(seat).screen_of(state.table, seat, stamp, choice)
    if screen is None:
        raise _too_late(state, seat, stamp)
    tapped = _tap(state, seat, choice)
    if isinstance(tapped, Moved) and not was_possible(screen, seat, tapped.move):
        raise Refusal("stale-tap")
    return tapped


def _too_late(state: SessionState, seat: int, stamp: str) -> Refusal:
    if state.challenger and state.challenger[0] == stamp and state.challenger[1] != seat:
        return Refusal("challenged-first", who=state.challenger[1])
    if stamp.startswith("c"):
        return Refusal("claim-closed")
    table, streak = state.table, state.streak_of(seat)
    if table.seats[seat].misses:
        return Refusal("moved-by-clock")
    # A move that has left no steps ended the decision, for which the game may have better words.
    if streak.moves == table.decision_began(seat) and (streak.steps or not table.game.too_late):
        return Refusal("already-moved")
    return Refusal(table.game.too_late or "stale-tap")
