"""/tables."""

from aiogram import Router
from aiogram.types import TelegramObject

from bot.services.tournaments import Tournaments
from bot.sessions.registry import SessionRegistry
from bot.telegram.handlers.commands import Command
from bot.telegram.handlers.filters import register_command
from bot.telegram.handlers.request import Request
from bot.telegram.screens.table_list import table_list


def router() -> Router:
    routes = Router(name="table list")
    register_command(routes, Command.TABLES, list_tables)
    return routes


async def list_tables(
    _: TelegramObject, request: Request, sessions: SessionRegistry, tournaments: Tournaments
) -> None:
    """Those of this topic, or where it has none, of the whole chat."""
    found = sessions.near(request.place) or sessions.of(request.place.chat)
    tournament = tournaments.at(request.place)
    tables = [session.table for session in found]
    request.show(table_list(tables, tournament, request.place.private, request.language_here, request.at))
