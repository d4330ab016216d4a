"""What people do at a running match: moves, advice, and looking again; and /tables."""

from contextlib import suppress
from dataclasses import replace

from bot.sessions.acts import Feedback
from bot.sessions.advice import advice_for
from bot.sessions.session import GameSession
from bot.sessions.state import SessionState
from bot.store.database import StorageError
from bot.tables import play, stamps
from bot.tables.table import HOUR
from bot.telegram.delivery.client import TOAST_LENGTH, length
from bot.telegram.handlers.request import Request
from bot.telegram.links import JOIN_LINK
from bot.telegram.screens import matches as screens
from bot.telegram.screens.menus import close_button
from bot.telegram.screens.table_list import table_list
from bot.telegram.window.chat_window import chat_window
from games.engine.voice import Refusal


async def tap(request: Request, session: GameSession) -> None:
    person, stamp, choice = request.person.id, request.button.second, request.button.rest
    window = chat_window(session)
    if window.double_taps.is_too_soon(person) and _repeats(session.state, person, stamp, choice):
        raise Refusal("too-soon")
    if request.place.private:
        window.notice_tap(person)
    try:
        feedback = await session.act(person, stamp, choice)
    except Refusal:
        if request.place.private and person in session.table.people and session.table.in_play:
            window.notice_refused_tap(person, request.message)
        raise
    _pass_on(feedback, request)


def _repeats(state: SessionState, person: int, stamp: str, choice: str) -> bool:
    """Whether it would make their last move again, on the screen that followed it."""
    seat = play.seat_of(state.table, person)
    is_same = choice == state.streak_of(seat).last_choice
    return is_same and stamps.good_for(state.table, seat, stamp) == "decision"


def _pass_on(feedback: Feedback, request: Request) -> None:
    request.answer(request.say.tell(feedback.toast) if feedback.toast else "", alert=feedback.alert)


async def move_by_proxy(request: Request, session: GameSession) -> None:
    """Only while they are cut off, or it would be advice in a rated match."""
    if not chat_window(session).floods.holds_up(session.table):
        raise Refusal("stale-tap")
    _pass_on(await session.move_by_proxy(request.person.id, request.argument), request)


async def peek(request: Request, session: GameSession) -> None:
    table = session.table
    view = table.view(play.seat_of(table, request.person.id))
    request.answer(table.game.screens.peek(view, request.say), alert=True)


async def advise(request: Request, session: GameSession) -> None:
    advice = await advice_for(request.person.id, session, request.services.computer_pool)
    request.answer(request.say.tell(advice), alert=True)


async def score(request: Request, session: GameSession) -> None:
    """A tap keeps the group quiet: it gets a pop-up, or a DM if the score is too long for one."""
    if not session.table.dealt:
        raise Refusal("not-dealt-yet")
    sheet = screens.score(session.table, request.language)
    fits = not sheet.picture and length(sheet.text) <= TOAST_LENGTH
    has_dm = request.place.private or request.person.reachable
    if request.tap and (fits or not has_dm):
        request.answer(sheet.text, alert=True)
    elif request.tap or request.place.private:
        picture = sheet.picture if request.person.preferences.pictures else None
        own_sheet = replace(sheet, picture=picture, buttons=((close_button(request.say),),))
        chat_window(session).post_sheet(request.own_place, own_sheet)
        chat_window(session).keep_in_sight(request.person.id, request.place)
        request.answer("" if request.place.private else request.say("sent-by-dm"))
    else:
        request.post(sheet)


async def show_last_score(request: Request) -> bool:
    """Gives whether a match has just ended here, with none going on."""
    services, place = request.services, request.place
    if services.tournaments.at(place) or any(each.table.dealt for each in services.sessions.near(place)):
        return False
    with suppress(StorageError):
        if ended := await services.history.ended_since(place, services.wall_clock() - HOUR):
            sheet = screens.score(ended, request.language)
            is_wanted = request.person.preferences.pictures or not place.private
            request.post(sheet if is_wanted else replace(sheet, picture=None))
            return True
    return False


async def show_table(request: Request, session: GameSession) -> None:
    if request.place.private:
        await show_hand(request, session)
    else:
        chat_window(session).mark_table(afresh=True)


async def show_hand(request: Request, session: GameSession) -> None:
    request.check_unmasked()
    if not request.place.private or request.person.id not in session.table.people:
        play.seat_of(session.table, request.person.id)
    if request.person.reachable or request.place.private:
        chat_window(session).send_hand(request.person.id, request.place)
        request.answer("" if request.place.private else request.say("sent-by-dm"))
    else:
        request.send_to_bot("press-start", JOIN_LINK + session.table.id)


async def list_tables(request: Request) -> None:
    """Those of this topic, or where it has none, of the whole chat."""
    sessions = request.services.sessions
    found = sessions.near(request.place) or sessions.of(request.place.chat)
    tournament = request.services.tournaments.at(request.place)
    tables = [session.table for session in found]
    request.show(table_list(tables, tournament, request.place.private, request.language_here, request.at))
