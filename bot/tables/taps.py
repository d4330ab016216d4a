"""A tap on one of a game's buttons, from its stamp to a draft, a move or a refusal."""

from dataclasses import replace
from typing import NamedTuple

from bot.delivery.canvas import Urgency
from bot.tables import play
from bot.tables.buttons import stamp
from bot.tables.scene import Scene
from bot.tables.session import Session
from games.engine.screen import Drafted, Moved, Told, Waived
from games.engine.voice import Phrase, Refusal, phrase


class Reply(NamedTuple):
    toast: Phrase | None = None
    alert: bool = False


async def tap(session: Session, person: int, stamped: str, choice: str) -> Reply:
    async with session.door() as table:
        seat, scene = play.seat_of(table, person), session.scene
        if stamped not in (stamp(table, "decision"), stamp(table, "claim"), stamp(table, "hand")):
            raise _outdated(scene, seat, stamped)
        tapped = table.game.screens.tap(table.view(seat), scene.drafts.get(seat, ()), choice)
        if isinstance(tapped, Told):
            return Reply(tapped.note, alert=True)
        if table.seats[seat].away:
            raise Refusal("come-back-first")
        if isinstance(tapped, Drafted):
            return _draft(session, person, tapped, stamped)
        if table.paused:
            raise Refusal("table-is-paused")
        claim = table.turn.claim
        on_claim = isinstance(tapped, Waived) or (claim is not None and tapped.move == claim.challenge)
        if stamped != stamp(table, "claim" if on_claim else "decision"):
            raise Refusal("stale-tap")
        if isinstance(tapped, Waived):
            session.conductor.waive(seat)
        elif session.conductor.hearing and not on_claim:
            return await _hold(session, seat, tapped)
        else:
            await session.move(seat, tapped.move, "person")
        return Reply(tapped.toast)


def _outdated(scene: Scene, seat: int, stamped: str) -> Refusal:
    if scene.challenger and scene.challenger[0] == stamped and scene.challenger[1] != seat:
        return Refusal("challenged-first", who=scene.challenger[1])
    return Refusal("claim-closed" if stamped.startswith("c") else "stale-tap")


def _draft(session: Session, person: int, drafted: Drafted, stamped: str) -> Reply:
    table, scene = session.table, session.scene
    seat = table.people[person]
    if table.held and seat == table.turn.seat:
        raise Refusal("move-already-held")
    scene.drafts[seat] = drafted.draft
    # A pick needs no redraw before the next one, but a step that brings new buttons does.
    needed = seat == table.on_clock and stamped != stamp(table, "hand")
    session.display.mark_hand(person, Urgency.AWAITED if needed else Urgency.OWN)
    if needed:
        session.conductor.allow_for(session.display.receipts[person])
    return Reply(drafted.toast)


async def _hold(session: Session, seat: int, moved: Moved) -> Reply:
    """It is stored, since its player is told that they need do no more."""
    if session.table.held:
        raise Refusal("move-already-held")
    session.try_out(seat, moved.move)
    await session.commit(session.touched(replace(session.table, held=moved.move)))
    return Reply(phrase("move-held"))
