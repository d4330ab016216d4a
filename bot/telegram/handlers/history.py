"""/history, and its buttons: a match's result, its record, and «не засчитывать»."""

from aiogram import Router
from aiogram.types import CallbackQuery, TelegramObject

from bot.base.tasks import BackgroundTasks
from bot.services.history import History
from bot.services.voiding import Voiding
from bot.store.chats import Chats
from bot.store.matches import Match
from bot.store.people import People
from bot.telegram.buttons import HISTORY, ButtonData
from bot.telegram.handlers.commands import Command
from bot.telegram.handlers.filters import OnButton, register_command
from bot.telegram.handlers.personal_data import send_record
from bot.telegram.handlers.request import Request
from bot.telegram.screens import history as screens
from bot.text.names import names_by_id
from bot.text.words import voice
from bot.views.history import history_page, stakes_told
from games.engine.screen import Screen, lines


class OnHistoryButton(OnButton):
    def __init__(self, *actions: str) -> None:
        super().__init__(HISTORY)
        self._actions = actions

    async def __call__(self, query: CallbackQuery, button_data: ButtonData) -> bool:
        return await super().__call__(query, button_data) and button_data.first in self._actions


def router() -> Router:
    routes = Router(name="history")
    register_command(routes, Command.HISTORY, turn_page)
    routes.callback_query.register(turn_page, OnHistoryButton(screens.PAGE))
    routes.callback_query.register(show_match, OnHistoryButton(screens.SHOW))
    routes.callback_query.register(export, OnHistoryButton(screens.RECORD))
    routes.callback_query.register(ask_to_void, OnHistoryButton(screens.ASK))
    routes.callback_query.register(void, OnHistoryButton(screens.VOID, screens.AGREE))
    return routes


async def turn_page(
    _: TelegramObject, request: Request, history: History, button_data: ButtonData | None = None
) -> None:
    number = button_data.second if button_data else ""
    page = int(number[:6]) if number.isdecimal() else 0
    view = await history_page(history, request.place.chat, page, request.language_here)
    request.show(screens.match_list(view, request.group.zone, request.say_here))


async def show_match(_: TelegramObject, request: Request, button_data: ButtonData, history: History) -> None:
    match = await history.match(request, button_data.second)
    table = await history.final_table(match)
    request.show(screens.match_page(match, table, request.group.zone, request.language_here))


async def export(_: TelegramObject, request: Request, button_data: ButtonData, history: History) -> None:
    match = await history.match(request, button_data.second)
    await send_record(match.result.table, request, history, link="")


async def ask_to_void(
    _: TelegramObject, request: Request, button_data: ButtonData, history: History, voiding: Voiding
) -> None:
    match = await history.match(request, button_data.second)
    await voiding.check_may_ask(request, match)
    stakes = stakes_told(await history.stakes_of_voiding(match), "future", request.language_here)
    request.show(screens.void_question(match, lines(*stakes), request.group.zone, request.say_here))


async def void(
    _: TelegramObject,
    request: Request,
    button_data: ButtonData,
    history: History,
    voiding: Voiding,
    people: People,
    chats: Chats,
    tasks: BackgroundTasks,
) -> None:
    """An admin's word is enough. A player's is one vote, and it takes them all."""
    match = await history.match(request, button_data.second)
    group = await chats.get(match.result.chat) or request.group
    language = request.own_language if group.id > 0 else group.language
    by_admin = await voiding.may_void_alone(request, match) and button_data.first == screens.VOID
    others = [] if by_admin else await voiding.agree(match.result.table, request.person.id)
    names, say = names_by_id([request.person, *await people.several(others)], language), voice(language)

    async def carry_out() -> None:
        news = stakes_told(await history.stakes(await voiding.void(match.result.table)), "past", language)
        admin = names[request.person.id] if by_admin else None
        request.confirm("voided")
        await _announce(
            request, match, screens.void_announcement(match, admin, lines(*news), group.zone, say), history
        )

    if not others:
        return await request.take_time(carry_out(), tasks)
    stakes = stakes_told(await history.stakes_of_voiding(match), "future", language)
    awaited = say.listed([names[each] for each in others])
    proposal = screens.void_proposal(match, awaited, lines(*stakes), group.zone, say)
    request.confirm("stop-counted")
    if button_data.first == screens.AGREE and request.place.chat == match.result.chat:
        return request.show(proposal)
    return await _announce(request, match, proposal, history)


async def _announce(request: Request, match: Match, screen: Screen, history: History) -> None:
    """News is a new message, since an edit tells nobody. The question that led to it goes."""
    places = await history.places_to_tell(match)
    if request.message and request.offered:
        request.replies.remove(request.place, request.message)
    for place in places:
        request.replies.post(place, screen)
