"""What people do at a running match: moves, advice, and looking again."""

from contextlib import suppress
from dataclasses import replace

from aiogram import Router
from aiogram.types import Message, TelegramObject

from bot.base.wall_clock import WallClock
from bot.services.history import History
from bot.services.tournaments import Tournaments
from bot.sessions.acts import Feedback
from bot.sessions.advice import advice_for
from bot.sessions.registry import SessionRegistry
from bot.sessions.session import GameSession
from bot.sessions.state import SessionState
from bot.store.database import StorageError
from bot.tables import play, stamps
from bot.tables.table import HOUR, Table
from bot.telegram.buttons import GAME, ButtonData
from bot.telegram.delivery.client import TOAST_LENGTH, length
from bot.telegram.handlers.commands import Command
from bot.telegram.handlers.filters import AT_TABLE, OnButton, OnCommand, register_at_table
from bot.telegram.handlers.request import Request, place_of
from bot.telegram.links import JOIN_LINK
from bot.telegram.screens import by_stage as screens
from bot.telegram.screens.menus import close_button
from bot.telegram.window.chat_window import chat_window
from bot.workers.computer_pool import ComputerPool
from games.engine.voice import Refusal


def router() -> Router:
    routes = Router(name="match")
    routes.callback_query.register(tap, OnButton(GAME), flags={AT_TABLE: True})
    register_at_table(routes, Command.TABLE, show_table)
    register_at_table(routes, Command.HAND, show_hand)
    routes.message.register(last_score, OnCommand(Command.SCORE), _match_just_ended)
    register_at_table(routes, Command.SCORE, score)
    register_at_table(routes, "peek", peek)
    register_at_table(routes, "advice", advise)
    register_at_table(routes, "proxy", move_by_proxy)
    return routes


async def tap(_: TelegramObject, request: Request, session: GameSession, button_data: ButtonData) -> None:
    person, stamp, choice = request.person.id, button_data.second, button_data.rest
    if chat_window(session).double_taps.is_too_soon(person) and _repeats(
        session.state, person, stamp, choice
    ):
        raise Refusal("too-soon")
    if request.place.private:
        chat_window(session).notice_tap(person)
    try:
        feedback = await session.act(person, stamp, choice)
    except Refusal:
        if request.place.private and person in session.table.people and session.table.in_play:
            chat_window(session).notice_refused_tap(person, request.message)
        raise
    _pass_on(feedback, request)


def _repeats(state: SessionState, person: int, stamp: str, choice: str) -> bool:
    """Whether it would make their last move again, on the screen that followed it."""
    seat = play.seat_of(state.table, person)
    is_same = choice == state.streak_of(seat).last_choice
    return is_same and stamps.good_for(state.table, seat, stamp) == "decision"


def _pass_on(feedback: Feedback, request: Request) -> None:
    request.answer(request.say.tell(feedback.toast) if feedback.toast else "", alert=feedback.alert)


async def move_by_proxy(_: TelegramObject, request: Request, session: GameSession, argument: str) -> None:
    """Only while they are cut off, or it would be advice in a rated match."""
    if not chat_window(session).floods.holds_up(session.table):
        raise Refusal("stale-tap")
    _pass_on(await session.move_by_proxy(request.person.id, argument), request)


async def peek(_: TelegramObject, request: Request, session: GameSession) -> None:
    table = session.table
    view = table.view(play.seat_of(table, request.person.id))
    request.answer(table.game.screens.peek(view, request.say), alert=True)


async def advise(
    _: TelegramObject, request: Request, session: GameSession, computer_pool: ComputerPool
) -> None:
    advice = await advice_for(request.person.id, session, computer_pool)
    request.answer(request.say.tell(advice), alert=True)


async def score(_: TelegramObject, request: Request, session: GameSession) -> None:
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


async def _match_just_ended(
    message: Message,
    sessions: SessionRegistry,
    tournaments: Tournaments,
    history: History,
    wall_clock: WallClock,
) -> bool | dict[str, object]:
    place = place_of(message)
    if tournaments.at(place) or any(each.table.dealt for each in sessions.near(place)):
        return False
    with suppress(StorageError):
        if table := await history.ended_since(place, wall_clock() - HOUR):
            return {"ended": table}
    return False


async def last_score(_: TelegramObject, request: Request, ended: Table) -> None:
    sheet = screens.score(ended, request.language)
    is_wanted = request.person.preferences.pictures or not request.place.private
    request.post(sheet if is_wanted else replace(sheet, picture=None))


async def show_table(event: TelegramObject, request: Request, session: GameSession) -> None:
    if request.place.private:
        await show_hand(event, request, session)
    else:
        chat_window(session).mark_table(afresh=True)


async def show_hand(_: TelegramObject, request: Request, session: GameSession) -> None:
    request.check_unmasked()
    if not request.place.private or request.person.id not in session.table.people:
        play.seat_of(session.table, request.person.id)
    if request.person.reachable or request.place.private:
        chat_window(session).send_hand(request.person.id, request.place)
        request.answer("" if request.place.private else request.say("sent-by-dm"))
    else:
        request.send_to_bot("press-start", JOIN_LINK + session.table.id)
