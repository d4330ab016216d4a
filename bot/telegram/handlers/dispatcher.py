"""The dispatcher: a router for each feature, inside the middlewares that all requests share."""

from collections.abc import Iterable, Mapping

from aiogram import BaseMiddleware, Dispatcher, Router

from bot.telegram.handlers import (
    chat_events,
    fallback,
    figures,
    history,
    lobby,
    match,
    personal_data,
    review,
    rules,
    seats,
    settings,
    start,
    status,
    stopping,
    substitutes,
    table_list,
    tournament,
)
from bot.telegram.handlers.placeless_taps import PlacelessTaps

# Moves are nearly all of the traffic, so their router is tried first. The fallback takes anything.
_AT_TABLES = (match, stopping, substitutes, lobby, seats, table_list, tournament)
_FEATURES = (
    *_AT_TABLES,
    start,
    rules,
    figures,
    history,
    review,
    settings,
    personal_data,
    status,
    fallback,
)


def build_dispatcher(middlewares: Iterable[BaseMiddleware], services: Mapping[str, object]) -> Dispatcher:
    """Whoever feeds it a tap also passes `button_data`: the tap's data, already read."""
    requests = Router(name="requests")
    requests.callback_query.outer_middleware(PlacelessTaps())
    for middleware in middlewares:
        requests.message.middleware(middleware)
        requests.callback_query.middleware(middleware)
    requests.include_routers(*(feature.router() for feature in _FEATURES))
    dispatcher = Dispatcher(disable_fsm=True)
    dispatcher.workflow_data.update(services)
    dispatcher.include_routers(requests, chat_events.router())
    return dispatcher
