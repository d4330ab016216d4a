"""Which table, or tournament, a command or a tap is about."""

from collections.abc import Callable

from bot.sessions.session import GameSession
from bot.tables.latecomers import may_enter
from bot.tables.table import Table
from bot.tables.tournament import Tournament
from bot.telegram.buttons import GAME
from bot.telegram.handlers import tournament as tournaments
from bot.telegram.handlers.commands import Command
from bot.telegram.handlers.request import Request
from bot.telegram.screens import menus
from bot.telegram.screens.tournaments import button, title
from bot.telegram.window.chat_window import chat_window
from games.engine.voice import Refusal


async def find_table(request: Request) -> GameSession | None:
    """Nothing if the request has been answered here: for a tournament, or by asking which is meant."""
    session = await _of_command(request) if request.command else _of_button(request)
    if session:
        request.table = session.table
        if request.button.kind != GAME:
            await request.services.members.admit_from_elsewhere(request, session.table.club.id)
        request.withdraw_question()
    return session


def _of_button(request: Request) -> GameSession:
    """Data can be forged, so a table answers only in its own chat, and to its own people elsewhere."""
    session = request.services.sessions.get(request.button.first)
    if session is None or session.table.ending:
        raise Refusal("table-closed")
    if request.place.chat != session.table.club.id and not session.table.knows(request.person.id):
        raise Refusal("stale-tap")
    return session


async def _of_command(request: Request) -> GameSession | None:
    found, tournament = _candidates(request, request.command)
    if tournament and not found:
        await tournaments.do(request.command, request, tournament)
    elif not found and request.place.private and request.services.sessions.queued_for(request.person.id):
        raise Refusal("you-are-queued")
    elif not found:
        raise Refusal("no-table-of-yours" if request.place.private else "no-table-here")
    elif tournament or len(found) > 1:
        _ask_which(request, [each.table for each in found], tournament)
    else:
        return found[0]
    return None


def _candidates(request: Request, command: str) -> tuple[list[GameSession], Tournament | None]:
    place, person, reply_to = request.place, request.person.id, request.reply_to or 0
    near = request.services.sessions.near(place)
    if command == Command.LEAVE and place.private:
        near += [each for each in request.services.sessions.queued_for(person) if each not in near]
    if replied := [each for each in near if chat_window(each).messages.owns(place.chat, reply_to)]:
        return replied, None
    tournament = request.services.tournaments.at(place) if command in tournaments.COMMANDS else None
    if tournament and request.chat.boards.owns(tournament, reply_to):
        return [], tournament
    fitting = [each for each in near if _fits(each.table, command, person)]
    if tournament and _fits_tournament(tournament, command, person, bool(fitting)):
        onlookers = command == Command.STOP and not fitting
        return [each for each in near if not each.table.slot] if onlookers else fitting, tournament
    return fitting or _next_best(near, command, person), None


def _fits(table: Table, command: str, person: int) -> bool:
    is_own = person in table.people
    if command == Command.JOIN:
        if not is_own:
            return table.in_lobby
        occupant = table.seats[table.people[person]]
        return occupant.away or not occupant.ready or occupant.arrival != "here" or may_enter(table, person)
    if command in (Command.DEAL, Command.ADDBOT):
        return is_own and table.in_lobby
    if command in (Command.PAUSE, Command.RESUME, Command.SCORE):
        return is_own and table.dealt
    if command == Command.LEAVE:
        return is_own and not table.seats[table.people[person]].left
    return is_own


def _next_best(near: list[GameSession], command: str, person: int) -> list[GameSession]:
    """Where none fits, those at which the command may still work, or be refused most to the point."""
    wants_lobby = command in (Command.JOIN, Command.DEAL, Command.ADDBOT)
    likings: list[Callable[[Table], bool]] = [
        lambda table: wants_lobby and table.in_lobby,
        lambda table: command == Command.JOIN and may_enter(table, person),
        lambda table: person in table.people or person in table.queue,
        lambda table: not table.slot,
    ]
    for is_liked in likings:
        near = [each for each in near if is_liked(each.table)] or near
    return near


def _fits_tournament(tournament: Tournament, command: str, person: int, has_table: bool) -> bool:
    is_signing_up = tournament.stage == "signing-up"
    if command == Command.JOIN:
        return not has_table or (is_signing_up and not tournament.is_in(person))
    if command == Command.LEAVE:
        return tournament.is_in(person) and (is_signing_up or not has_table)
    if command == Command.DEAL:
        return is_signing_up and (not has_table or person == tournament.opener)
    return not has_table or (command == Command.STOP and person == tournament.opener)


def _ask_which(request: Request, tables: list[Table], tournament: Tournament | None) -> None:
    say, command = request.say_here, request.command
    more = [button(tournament, title(tournament, say), command)] if tournament else []
    request.ask(menus.which_table(tables, command, request.argument, say, request.place.private, *more))
