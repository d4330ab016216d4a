"""What people do at a running match: moves, advice, leaving, pausing and stopping, and looking again."""

from dataclasses import replace

from bot.delivery.canvas import Place, Urgency
from bot.delivery.courier import TOAST_LENGTH, length
from bot.handlers.ask import Ask
from bot.handlers.menus import close_button
from bot.store.database import NotStored
from bot.tables import play, screens, taps
from bot.tables.buttons import JOIN_LINK, keyboard, plain_action
from bot.tables.names import voice_at
from bot.tables.screens.headings import heading, stop_notice
from bot.tables.session import Session
from bot.tables.table import Table
from bot.workers import Question
from games.engine.screen import Screen, lines
from games.engine.voice import Refusal


async def tap(ask: Ask, session: Session, stamp: str, choice: str) -> None:
    person = ask.person.id
    try:
        reply = await taps.tap(session, person, stamp, choice)
    except NotStored:
        # The time that they spent on a move that we could not keep is not held against them.
        await session.restart_turn(person)
        raise
    except Refusal:
        if ask.place.private and person in session.table.people and session.table.in_play:
            session.display.mark_hand(person, Urgency.OWN)
        raise
    ask.answer(ask.say.tell(reply.toast) if reply.toast else "", alert=reply.alert)


async def peek(ask: Ask, session: Session, _: str) -> None:
    table = session.table
    ask.answer(table.game.screens.peek(table.view(play.seat_of(table, ask.person.id)), ask.say), alert=True)


async def advise(ask: Ask, session: Session, _: str) -> None:
    table = session.table
    seat, claim = play.seat_of(table, ask.person.id), table.turn.claim
    if not table.advising:
        raise Refusal("no-advice-here")
    if seat != table.turn.seat and not (claim and seat in claim.seats):
        raise Refusal("advice-on-turn")
    # Asking twice gives the same advice. The seed owes nothing to the shuffle.
    advice = await ask.house.thinker.ask(
        Question(table.game_id, "strong", "advice", table.view(seat), table.moves)
    )
    if session.table.moves != table.moves:
        raise Refusal("stale-tap")
    ask.answer(ask.say.tell(advice), alert=True)


async def score(ask: Ask, session: Session, _: str) -> None:
    """A tap keeps the group quiet: it gets a pop-up, or a DM if the score is too long for one."""
    if not session.table.dealt:
        raise Refusal("not-dealt-yet")
    sheet = screens.score(session.table, ask.language)
    fits = not sheet.picture and length(sheet.text) <= TOAST_LENGTH
    if ask.tap and (fits or not (ask.place.private or ask.person.reachable)):
        ask.answer(sheet.text, alert=True)
    elif ask.tap or ask.place.private:
        ask.house.notices.post(Place(ask.person.id), replace(sheet, buttons=((close_button(ask.say),),)))
        ask.answer("" if ask.place.private else ask.say("sent-by-dm"))
    else:
        ask.house.notices.post(ask.place, sheet)


async def show_table(ask: Ask, session: Session, _: str) -> None:
    if ask.place.private:
        return await show_hand(ask, session, _)
    return session.display.mark_table(afresh=True)


async def show_hand(ask: Ask, session: Session, _: str) -> None:
    ask.check_unmasked()
    if not ask.place.private:
        play.seat_of(session.table, ask.person.id)
    if not ask.person.reachable and not ask.place.private:
        return ask.send_to_bot("press-start", JOIN_LINK + session.table.id)
    return session.display.mark_hand(ask.person.id, Urgency.AWAITED, afresh=True)


async def leave(ask: Ask, session: Session, _: str) -> None:
    ask.check_unmasked()
    before = session.table
    await session.change(lambda table: play.leave(table, ask.person.id))
    # Wherever else they look, the table or their hand will show it.
    if ask.person.id not in before.people or (ask.place.private and before.in_lobby):
        ask.tell("you-left")


async def come_back(ask: Ask, session: Session, _: str) -> None:
    await session.change(lambda table: play.come_back(table, ask.person.id))
    ask.confirm("welcome-back")


async def relieve(ask: Ask, session: Session, decision: str) -> None:
    """Hand the computer a seat that has been idle for a day."""

    def relieved(table: Table) -> Table:
        play.seat_of(table, ask.person.id)
        if not session.scene.overdue or decision != str(table.moves) or table.on_clock is None:
            raise Refusal("stale-tap")
        return table.with_sitter(table.on_clock, away=True)

    await session.change(relieved)
    ask.confirm("seat-relieved")


async def pause(ask: Ask, session: Session, _: str) -> None:
    ask.check_unmasked()
    await session.change(lambda table: play.pause(table, ask.person.id))
    ask.tell("paused", at=ask.at)


async def resume(ask: Ask, session: Session, _: str) -> None:
    ask.check_unmasked()
    await session.change(lambda table: play.resume(table, ask.person.id))
    ask.tell("playing-on")


async def stop(ask: Ask, session: Session, _: str) -> None:
    admin = await ask.is_admin(session.table.place.chat)
    first = not session.table.stoppers
    ask.table = table = await session.change(lambda table: play.ask_to_stop(table, ask.person.id, admin))
    if table.stoppers and first:
        _call_for_objections(ask, table)
    if table.stoppers and (ask.place.private or not first):
        ask.tell("stop-counted")
    elif table.ending and (ask.tap or not (table.dealt or ask.place.private)):
        ask.tell("table-stopped")


def _call_for_objections(ask: Ask, table: Table) -> None:
    """In new messages, since edits notify nobody and silence will be taken for consent."""
    others = [Place(person) for person in table.playing - {ask.person.id}] if table.dealt else []
    for place in (table.place, *others):
        say = voice_at(table, table.language_of(place.chat))
        buttons = keyboard((plain_action(table, say, "play-on", "primary"), plain_action(table, say, "stop")))
        text = lines(heading(table, say) if place.private else "", stop_notice(table, say))
        ask.house.notices.post(place, Screen(text, buttons))


async def play_on(ask: Ask, session: Session, _: str) -> None:
    await session.change(lambda table: play.play_on(table, ask.person.id))
    ask.confirm("playing-on")
