"""/tournament, a tournament's buttons, and what the tables' commands mean for one."""

from aiogram import Router
from aiogram.types import TelegramObject

from bot.services.access import Members
from bot.services.tournament_actions import TournamentActions
from bot.services.tournaments import Tournaments
from bot.tables.tournament import Tournament
from bot.telegram.buttons import TOURNAMENT, ButtonData
from bot.telegram.handlers.commands import Command
from bot.telegram.handlers.filters import OnButton, register_command
from bot.telegram.handlers.request import Request
from bot.telegram.links import TOURNAMENT_LINK
from bot.telegram.parsing.games import game_and_options
from bot.telegram.screens import menus
from bot.telegram.screens.tournaments import removal_question, stop_question
from bot.telegram.window.tournament_boards import TournamentBoards
from games.catalog import GAMES
from games.engine.voice import Refusal

# In place of a tournament's id, on the buttons that choose its game.
NEW_TOURNAMENT = "new"
_COMMANDS = (Command.JOIN, Command.LEAVE, Command.DEAL, Command.STOP, Command.TABLE, Command.SCORE)


class TournamentCommands:
    def __init__(
        self, tournaments: Tournaments, actions: TournamentActions, boards: TournamentBoards
    ) -> None:
        self.boards = boards
        self._tournaments = tournaments
        self._actions = actions

    def meant_by(self, command: str, request: Request) -> Tournament | None:
        return self._tournaments.at(request.place) if command in _COMMANDS else None

    async def do(self, action: str, request: Request, tournament: Tournament, argument: str = "") -> None:
        match action:
            case Command.JOIN:
                _welcome(request, await self._actions.sign_up(request, tournament))
            case Command.LEAVE:
                await self._actions.withdraw(request, tournament)
                request.tell("withdrawn")
            case Command.DEAL:
                await self._actions.start(request, tournament)
                # From now on it is what everyone looks at.
                self.boards.bring_into_sight(tournament)
                request.confirm("dealt")
            case Command.STOP:
                await self._actions.stop(request, tournament)
                if request.tap or not tournament.rounds:
                    request.tell("tournament-is-stopped")
            case Command.TABLE | Command.SCORE:
                self.boards.post_afresh(tournament)
            case "ask" | "pick":
                await self._ask(action, request, tournament)
            case "remove" if argument.isdecimal():
                await self._actions.remove(request, tournament, int(argument))
                request.tell("entrant-removed")
            case _:
                raise Refusal("stale-tap")

    async def _ask(self, action: str, request: Request, tournament: Tournament) -> None:
        """These buttons sit under everyone's thumb for the whole evening, so they ask first."""
        await self._actions.check_runs_it(request, tournament)
        request.offered = False
        if action == "ask":
            request.ask(stop_question(tournament, request.say_here))
        else:
            request.ask(removal_question(tournament, request.group))


def _welcome(request: Request, tournament: Tournament) -> None:
    if not request.person.reachable:
        request.send_to_bot("press-start-to-sit", TOURNAMENT_LINK + tournament.id)
    elif tournament.stage == "playing":
        request.tell("signed-up-late")
    else:
        request.confirm("signed-up")


def router() -> Router:
    routes = Router(name="tournament")
    register_command(routes, Command.TOURNAMENT, new)
    routes.callback_query.register(press, OnButton(TOURNAMENT))
    return routes


async def new(
    _: TelegramObject,
    request: Request,
    argument: str,
    tournaments: Tournaments,
    tournament_actions: TournamentActions,
    boards: TournamentBoards,
) -> None:
    if request.place.private:
        raise Refusal("tournaments-are-for-groups")
    game, options = game_and_options(argument, own_terms=("rounds",))
    if running := tournaments.at(request.place):
        if game:
            raise Refusal("tournament-already-open")
        boards.post_afresh(running)
    elif game is None:
        request.show(menus.tournament_menu(request.say_here, NEW_TOURNAMENT, request.at))
    else:
        await tournament_actions.open(request, game, options)
        request.confirm("signed-up")


async def press(
    _: TelegramObject,
    request: Request,
    button_data: ButtonData,
    tournaments: Tournaments,
    tournament_actions: TournamentActions,
    tournament_commands: TournamentCommands,
    members: Members,
) -> None:
    _kind, name, action, argument = button_data
    if action == NEW_TOURNAMENT and name in GAMES and not request.place.private:
        await tournament_actions.open(request, name, {})
        request.confirm("signed-up")
    elif tournament := tournaments.get(name):
        if request.place.private and action == Command.JOIN:
            await members.admit(request, tournament.place.chat)
        elif tournament.place.chat != request.place.chat:
            raise Refusal("stale-tap")
        await tournament_commands.do(action, request, tournament, argument)
    else:
        raise Refusal("tournament-closed")
    request.withdraw_question()
