"""/tournament, a tournament's buttons, and what the tables' commands mean for one."""

from bot.tables.tournament import Tournament
from bot.telegram.handlers.commands import Command
from bot.telegram.handlers.request import Request
from bot.telegram.links import TOURNAMENT_LINK
from bot.telegram.parsing.games import game_and_options
from bot.telegram.screens import menus
from bot.telegram.screens.tournaments import removal_question, stop_question
from games.catalog import GAMES
from games.engine.voice import Refusal

# In place of a tournament's id, on the buttons that choose its game.
NEW_TOURNAMENT = "new"
# Those of a table that may be meant for a tournament.
COMMANDS = (Command.JOIN, Command.LEAVE, Command.DEAL, Command.STOP, Command.TABLE, Command.SCORE)


async def do(action: str, request: Request, tournament: Tournament, argument: str = "") -> None:
    actions, boards = request.services.tournament_actions, request.chat.boards
    match action:
        case Command.JOIN:
            _welcome(request, await actions.sign_up(request, tournament))
        case Command.LEAVE:
            await actions.withdraw(request, tournament)
            request.tell("withdrawn")
        case Command.DEAL:
            await actions.start(request, tournament)
            # From now on it is what everyone looks at.
            boards.bring_into_sight(tournament)
            request.confirm("dealt")
        case Command.STOP:
            await actions.stop(request, tournament)
            if request.tap or not tournament.rounds:
                request.tell("tournament-is-stopped")
        case Command.TABLE | Command.SCORE:
            boards.post_afresh(tournament)
        case "ask" | "pick":
            await _ask(action, request, tournament)
        case "remove" if argument.isdecimal():
            await actions.remove(request, tournament, int(argument))
            request.tell("entrant-removed")
        case _:
            raise Refusal("stale-tap")


async def _ask(action: str, request: Request, tournament: Tournament) -> None:
    """These buttons sit under everyone's thumb for the whole evening, so they ask first."""
    await request.services.tournament_actions.check_runs_it(request, tournament)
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


async def new(request: Request) -> None:
    if request.place.private:
        raise Refusal("tournaments-are-for-groups")
    game, options = game_and_options(request.argument, own_terms=("rounds",))
    if running := request.services.tournaments.at(request.place):
        if game:
            raise Refusal("tournament-already-open")
        request.chat.boards.post_afresh(running)
    elif game is None:
        request.show(menus.tournament_menu(request.say_here, NEW_TOURNAMENT, request.at))
    else:
        await request.services.tournament_actions.open(request, game, options)
        request.confirm("signed-up")


async def press(request: Request) -> None:
    _kind, name, action, argument = request.button
    if action == NEW_TOURNAMENT and name in GAMES and not request.place.private:
        await request.services.tournament_actions.open(request, name, {})
        request.confirm("signed-up")
    elif tournament := request.services.tournaments.get(name):
        if request.place.private and action == Command.JOIN:
            await request.services.members.admit(request, tournament.place.chat)
        elif tournament.place.chat != request.place.chat:
            raise Refusal("stale-tap")
        await do(action, request, tournament, argument)
    else:
        raise Refusal("tournament-closed")
    request.withdraw_question()
