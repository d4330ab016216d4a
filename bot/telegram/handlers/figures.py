"""/stats: a group's leaderboard, or in a DM one's own figures."""

import re
from dataclasses import replace

from bot.services import figures
from bot.telegram.handlers.request import Request
from bot.telegram.parsing.periods import read_stats_query
from bot.telegram.screens.figures import CHOOSING, game_choice, leaderboard_screen, own_figures_screen
from bot.text.words import voice
from bot.views.leaderboard import leaderboard
from bot.views.own_figures import own_figures
from bot.views.periods import StatsQuery
from games.engine.screen import Screen


async def stats(request: Request) -> None:
    query = read_stats_query(request.argument).asked_at(request.services.wall_clock(), request.group.zone)
    request.show(await _screen(request, query))


async def turn_page(request: Request) -> None:
    # A champion's announcement is to stay, so its button posts the figures below it.
    request.offered &= request.button.rest != "new"
    _kind, game, period, page = request.button
    number = int(page) if re.fullmatch(r"[0-9]{1,4}", page) else 0
    query = (
        StatsQuery(game, period, number).checked().asked_at(request.services.wall_clock(), request.group.zone)
    )
    screen = await _screen(request, query)
    if page == CHOOSING:
        screen = replace(screen, buttons=game_choice(query, voice(request.language_here)))
    request.show(screen)


async def _screen(request: Request, query: StatsQuery) -> Screen:
    person, language, database = request.person.id, request.language_here, request.services.database
    if request.place.private:
        own = await figures.of_person(database, person, query.scope)
        return own_figures_screen(own_figures(own, query, language), voice(language))
    club = await figures.of_club(database, request.place.chat, query.scope)
    return leaderboard_screen(leaderboard(club, person, query, language), voice(language))
