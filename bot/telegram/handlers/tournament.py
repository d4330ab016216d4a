"""/tournament, and a tournament's buttons."""

from aiogram import Router
from aiogram.types import TelegramObject

from bot.services.lobbies import Lobbies
from bot.services.tournaments import Tournaments
from bot.store.people import People
from bot.tables.parts import USUAL_CLOCK
from bot.tables.terms import usual_terms
from bot.tables.tournament import MOST_ROUNDS, USUAL_ROUNDS, Entrant, Tournament
from bot.telegram.buttons import TOURNAMENT, ButtonData
from bot.telegram.handlers.commands import Command
from bot.telegram.handlers.filters import OnButton, register_command
from bot.telegram.handlers.members import Members
from bot.telegram.handlers.request import Request
from bot.telegram.handlers.tournament_desk import TournamentDesk
from bot.telegram.parsing.games import game_and_options
from bot.telegram.screens import menus
from games.catalog import GAMES
from games.engine.voice import Refusal

# In place of a tournament's id, on the buttons that choose its game.
NEW_TOURNAMENT = "new"


def router() -> Router:
    routes = Router(name="tournament")
    register_command(routes, Command.TOURNAMENT, new)
    routes.callback_query.register(press, OnButton(TOURNAMENT))
    return routes


async def new(
    _: TelegramObject, request: Request, argument: str, desk: TournamentDesk, lobbies: Lobbies, people: People
) -> None:
    if request.place.private:
        raise Refusal("tournaments-are-for-groups")
    game, options = game_and_options(argument, own_terms=("rounds",))
    if running := desk.tournaments.at(request.place):
        if game:
            raise Refusal("tournament-already-open")
        desk.boards.post_afresh(running)
    elif game is None:
        request.show(menus.tournament_menu(request.say_here, NEW_TOURNAMENT, request.at))
    else:
        await _open(request, game, options, desk.tournaments, lobbies, people)


async def _open(
    request: Request,
    game: str,
    options: dict[str, str],
    tournaments: Tournaments,
    lobbies: Lobbies,
    people: People,
) -> None:
    request.check_unmasked()
    rounds = options.pop("rounds", str(USUAL_ROUNDS))
    if rounds not in map(str, range(1, MOST_ROUNDS + 1)):
        raise Refusal("bad-rounds", count=MOST_ROUNDS)
    if options.get("clock") == "off":
        raise Refusal("tournament-needs-clock")
    table = await lobbies.empty_table(request.place, request.group, game, options)
    # A slow clock that the chat only happens to remember would turn an evening into weeks.
    clock = USUAL_CLOCK if table.slow and "clock" not in options else table.terms.clock
    table = table.with_terms(clock=clock, advice=options.get("advice") == "on")
    person = request.person
    await people.enrol(person, request.place.chat)
    entrants = (Entrant(person.id, person.name, person.surname),)
    await tournaments.open(
        Tournament(
            table.id, game, usual_terms(table), int(rounds), person.id, 0, entrants, place=request.place
        )
    )
    request.confirm("signed-up")


async def press(
    _: TelegramObject,
    request: Request,
    button_data: ButtonData,
    desk: TournamentDesk,
    lobbies: Lobbies,
    people: People,
    members: Members,
) -> None:
    if button_data.second == NEW_TOURNAMENT and button_data.first in GAMES and not request.place.private:
        await _open(request, button_data.first, {}, desk.tournaments, lobbies, people)
    else:
        tournament = desk.tournaments.get(button_data.first)
        if tournament is None:
            raise Refusal("tournament-closed")
        if request.place.private and button_data.second == Command.JOIN:
            await members.admit(request, tournament.place.chat)
        elif tournament.place.chat != request.place.chat:
            raise Refusal("stale-tap")
        await _do(request, button_data, tournament, desk)
    request.withdraw_question()


async def _do(
    request: Request, button_data: ButtonData, tournament: Tournament, desk: TournamentDesk
) -> None:
    if button_data.second == "remove" and button_data.rest.isdecimal():
        await desk.remove(request, tournament, int(button_data.rest))
    elif button_data.second in desk.deeds:
        await desk.deeds[button_data.second](request, tournament)
    else:
        raise Refusal("stale-tap")
