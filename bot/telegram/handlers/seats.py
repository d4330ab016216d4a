"""Opening a table and getting a seat: /new, a game's button, /join, a booking, «Ещё раз»."""

from collections.abc import Awaitable, Callable

from aiogram import Router
from aiogram.types import TelegramObject

from bot.services.rematches import Rematches
from bot.services.seating import LobbyIsFull, Seating
from bot.sessions.registry import Prepare
from bot.sessions.session import GameSession
from bot.store.tables import MessageRow
from bot.tables.table import Table
from bot.telegram.buttons import NEW, ButtonData
from bot.telegram.handlers.commands import Command
from bot.telegram.handlers.filters import OnButton, OnTableButton, register_at_table, register_command
from bot.telegram.handlers.request import Request
from bot.telegram.links import JOIN_LINK
from bot.telegram.parsing.games import game_and_options
from bot.telegram.parsing.times import typed_time, with_time_as_option
from bot.telegram.screens import menus
from bot.telegram.screens.endings import SET_UP
from bot.telegram.screens.lobbies import overflow_buttons
from bot.telegram.screens.matches import vacancy_buttons
from bot.telegram.window.chat_window import chat_window
from games.catalog import GAMES
from games.engine.screen import Screen
from games.engine.voice import Refusal


def router() -> Router:
    routes = Router(name="seats")
    register_command(routes, Command.NEW, new)
    routes.callback_query.register(choose_game, OnButton(NEW))
    routes.callback_query.register(again, OnTableButton("again"))
    register_at_table(routes, Command.JOIN, join)
    register_at_table(routes, "book", book)
    register_at_table(routes, "another", another)
    return routes


async def new(_: TelegramObject, request: Request, argument: str, seating: Seating) -> None:
    game, options = game_and_options(with_time_as_option(argument))
    if game is None:
        seating.check_may_open(request)
        request.show(menus.menu(request.say_here))
        return
    hour = typed_time(options.pop("at")) if "at" in options else None
    table = await seating.open(request, await seating.new_table(request, game, options, hour))
    # The lobby has a link for those who are on their way, so a command needs no other.
    if request.tap:
        _greet(request, table)


async def choose_game(_: TelegramObject, request: Request, button_data: ButtonData, seating: Seating) -> None:
    if button_data.first not in GAMES:
        raise Refusal("stale-tap")
    table = await seating.new_table(request, button_data.first, {})
    in_place = button_data.second == menus.IN_PLACE

    def opening(prepare: Prepare | None) -> Awaitable[Table]:
        # A second tap on a menu that has become a lobby is no change of mind.
        return seating.open(request, table, prepare, replaces_lobby=prepare is not None or not in_place)

    _greet(request, await (open_in_menu(request, opening) if in_place else opening(None)))


async def open_in_menu(request: Request, opening: Callable[[Prepare | None], Awaitable[Table]]) -> Table:
    """The tapped menu becomes the lobby's message, if it is still known to be a menu."""
    menu = request.message
    if not (request.offered and menu and request.replies.holds(request.place, menu)):
        return await opening(None)
    taken_over = [MessageRow(request.place.chat, False, *menu)]
    table = await opening(lambda session: chat_window(session).adopt(taken_over))
    request.replies.release(request.place, menu)
    return table


async def join(_: TelegramObject, request: Request, session: GameSession, seating: Seating) -> None:
    await _sit(request, seating.join(request, session))


async def book(_: TelegramObject, request: Request, session: GameSession, seating: Seating) -> None:
    confirm_booking(request, await seating.book(request, session))


async def again(_: TelegramObject, request: Request, button_data: ButtonData, rematches: Rematches) -> None:
    await _sit(request, rematches.ask(request, button_data.first, to_set_up=button_data.rest == SET_UP))


async def another(_: TelegramObject, request: Request, session: GameSession, seating: Seating) -> None:
    await _sit(request, seating.open_beside(request, session))


async def _sit(request: Request, sitting: Awaitable[Table]) -> None:
    try:
        table = await sitting
    except LobbyIsFull as full:
        # A tap in the group has the buttons for what else to do in front of it already.
        table = full.session.table
        if (request.tap and request.place == table.place) or table.circle:
            raise
        request.show(Screen(request.say("lobby-full"), (overflow_buttons(table, request.say),)))
        return
    if table.in_lobby:
        _greet(request, table)
    elif request.person.id in table.playing:
        request.tell("welcome-back" if table.moves or not table.gathering.follows else "dealt-here")
    else:
        confirm_booking(request, table)


def _greet(request: Request, table: Table) -> None:
    if table.seats[table.people[request.person.id]].arrival == "expected":
        request.send_to_bot("press-start-to-sit", JOIN_LINK + table.id)
    else:
        request.confirm("seated")


def confirm_booking(request: Request, table: Table) -> None:
    if request.person.reachable:
        vacancies = () if request.tap else vacancy_buttons(table, request.say)
        key = "booked" if table.dealt or table.board else "friends-table-full"
        request.answer(request.say(key), buttons=vacancies)
    else:
        request.send_to_bot("press-start-to-sit", JOIN_LINK + table.id)
