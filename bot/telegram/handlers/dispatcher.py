"""The dispatcher: a router for each feature, inside the middlewares that all requests share."""

from collections.abc import Callable
from dataclasses import dataclass

from aiogram import Dispatcher, Router

from bot.services.bundle import Services
from bot.telegram.delivery.painter import Painter
from bot.telegram.delivery.replies import Replies
from bot.telegram.handlers import (
    chat_events,
    fallback,
    figures,
    friends,
    history,
    match,
    personal_data,
    review,
    rules,
    seats,
    settings,
    start,
    status,
    table_actions,
    table_list,
    talk,
    tournament,
)
from bot.telegram.handlers.access import check_access
from bot.telegram.handlers.finding import FindTable
from bot.telegram.handlers.greeter import Greeter
from bot.telegram.handlers.middlewares import AlwaysAnswer, look_up_sender
from bot.telegram.handlers.placeless_taps import PlacelessTaps
from bot.telegram.links import LiveLinks
from bot.telegram.screens.status import Status
from bot.telegram.window.announcements import Owner
from bot.telegram.window.attaching import ChatWindows
from bot.telegram.window.reviews import ReviewMessages
from bot.telegram.window.tournament_boards import TournamentBoards

# Moves are nearly all of the traffic, so their router is tried first. The fallback takes anything.
_AT_TABLES = (match, table_actions, seats, table_list, tournament)
_FEATURES = (
    *_AT_TABLES,
    friends,
    start,
    rules,
    figures,
    history,
    review,
    settings,
    personal_data,
    status,
    talk,
    fallback,
)


@dataclass(frozen=True, kw_only=True)
class ChatParts:
    """The chat's own parts. A handler is given any of these, or of `Services`, that it names."""

    username: str
    painter: Painter
    replies: Replies
    live: LiveLinks | None
    windows: ChatWindows
    boards: TournamentBoards
    review_messages: ReviewMessages
    owner: Owner
    bot_status: Callable[[], Status]
    backup_days: int


def build_dispatcher(services: Services, chat: ChatParts) -> Dispatcher:
    """Whoever feeds it a tap also passes `button_data`: the tap's data, already read."""
    commands = tournament.TournamentCommands(services.tournaments, services.tournament_actions, chat.boards)
    always_answer = AlwaysAnswer(chat.replies, chat.username)
    find_table = FindTable(services.sessions, commands, services.members)
    requests = Router(name="requests")
    requests.callback_query.outer_middleware(PlacelessTaps())
    for middleware in (always_answer, look_up_sender, check_access, find_table):
        requests.message.middleware(middleware)
        requests.callback_query.middleware(middleware)
    requests.include_routers(*(feature.router() for feature in _FEATURES))
    dispatcher = Dispatcher(
        disable_fsm=True,
        tournament_commands=commands,
        arrive=start.Arrive(services.sessions, services.profiles),
        greeter=Greeter(services.groups, services.chats, chat.replies, services.tasks, chat.username),
        **vars(services),
        **vars(chat),
    )
    dispatcher.include_routers(requests, chat_events.router())
    return dispatcher
