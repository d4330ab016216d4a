"""/stats: a group's leaderboard, or in a DM one's own figures."""

from collections.abc import Callable

from aiogram import Router
from aiogram.types import TelegramObject

from bot.store.database import Database
from bot.telegram.buttons import STATS, ButtonData
from bot.telegram.handlers.commands import Command
from bot.telegram.handlers.filters import OnButton, register_command
from bot.telegram.handlers.request import Request
from bot.telegram.screens.leaderboard import leaderboard
from bot.telegram.screens.own_figures import own_figures
from bot.telegram.screens.stats_query import StatsQuery


def router() -> Router:
    routes = Router(name="figures")
    register_command(routes, Command.STATS, stats)
    routes.callback_query.register(turn_page, OnButton(STATS))
    return routes


async def stats(
    _: TelegramObject, request: Request, argument: str, database: Database, wall_clock: Callable[[], float]
) -> None:
    await _show(request, StatsQuery.typed(argument), database, wall_clock())


async def turn_page(
    _: TelegramObject,
    request: Request,
    button_data: ButtonData,
    database: Database,
    wall_clock: Callable[[], float],
) -> None:
    # A champion's announcement is to stay, so its button posts the figures below it.
    request.offered &= button_data.rest != "new"
    await _show(request, StatsQuery.button_data(button_data), database, wall_clock())


async def _show(request: Request, query: StatsQuery, database: Database, moment: float) -> None:
    draw = own_figures if request.place.private else leaderboard
    chat, person = request.place.chat, request.person.id
    query = query.asked_at(moment, request.group.zone)
    async with database.reading() as transaction:
        screen = await draw(transaction, chat, person, query, moment, request.language_here)
    request.show(screen)
