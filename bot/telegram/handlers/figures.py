"""/stats: a group's leaderboard, or in a DM one's own figures."""

import re
from dataclasses import replace

from aiogram import Router
from aiogram.types import TelegramObject

from bot.base.wall_clock import WallClock
from bot.services import figures
from bot.store.database import Database
from bot.telegram.buttons import STATS, ButtonData
from bot.telegram.handlers.commands import Command
from bot.telegram.handlers.filters import OnButton, register_command
from bot.telegram.handlers.request import Request
from bot.telegram.parsing.periods import read_stats_query
from bot.telegram.screens.figures import CHOOSING, game_choice, leaderboard_screen, own_figures_screen
from bot.text.words import voice
from bot.views.leaderboard import leaderboard
from bot.views.own_figures import own_figures
from bot.views.periods import StatsQuery
from games.engine.screen import Screen


def router() -> Router:
    routes = Router(name="figures")
    register_command(routes, Command.STATS, stats)
    routes.callback_query.register(turn_page, OnButton(STATS))
    return routes


async def stats(
    _: TelegramObject, request: Request, argument: str, database: Database, wall_clock: WallClock
) -> None:
    query = read_stats_query(argument).asked_at(wall_clock(), request.group.zone)
    request.show(await _screen(request, query, database))


async def turn_page(
    _: TelegramObject,
    request: Request,
    button_data: ButtonData,
    database: Database,
    wall_clock: WallClock,
) -> None:
    # A champion's announcement is to stay, so its button posts the figures below it.
    request.offered &= button_data.rest != "new"
    _kind, game, period, page = button_data
    number = int(page) if re.fullmatch(r"[0-9]{1,4}", page) else 0
    query = StatsQuery(game, period, number).checked().asked_at(wall_clock(), request.group.zone)
    screen = await _screen(request, query, database)
    if page == CHOOSING:
        screen = replace(screen, buttons=game_choice(query, voice(request.language_here)))
    request.show(screen)


async def _screen(request: Request, query: StatsQuery, database: Database) -> Screen:
    person, language = request.person.id, request.language_here
    if request.place.private:
        own = await figures.of_person(database, person, query.scope)
        return own_figures_screen(own_figures(own, query, language), voice(language))
    club = await figures.of_club(database, request.place.chat, query.scope)
    return leaderboard_screen(leaderboard(club, person, query, language), voice(language))
