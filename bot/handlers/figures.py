"""/stats: a group's leaderboard, or in a DM one's own figures."""

from collections.abc import Callable

from aiogram import Router
from aiogram.types import TelegramObject

from bot.chat.buttons import STATS, Pressed
from bot.chat.stats.leaderboard import leaderboard
from bot.chat.stats.own_figures import own_figures
from bot.chat.stats.query import StatsQuery
from bot.handlers.commands import Command
from bot.handlers.filters import OnButton, register_command
from bot.handlers.request import Request
from bot.store.database import Database


def router() -> Router:
    routes = Router(name="figures")
    register_command(routes, Command.STATS, stats)
    routes.callback_query.register(turn_page, OnButton(STATS))
    return routes


async def stats(
    _: TelegramObject, request: Request, argument: str, database: Database, calendar: Callable[[], float]
) -> None:
    await _show(request, StatsQuery.typed(argument), database, calendar())


async def turn_page(
    _: TelegramObject, request: Request, pressed: Pressed, database: Database, calendar: Callable[[], float]
) -> None:
    # A champion's announcement is to stay, so its button posts the figures below it.
    request.offered &= pressed.rest != "new"
    await _show(request, StatsQuery.pressed(pressed), database, calendar())


async def _show(request: Request, query: StatsQuery, database: Database, moment: float) -> None:
    draw = own_figures if request.place.private else leaderboard
    chat, person = request.place.chat, request.person.id
    query = query.asked_at(moment, request.group.zone)
    async with database.reading() as transaction:
        screen = await draw(transaction, chat, person, query, moment, request.language_here)
    request.show(screen)
