"""Which table, or tournament, a command or a tap is about."""

from collections.abc import Callable
from typing import Any

from aiogram import BaseMiddleware
from aiogram.dispatcher.flags import get_flag
from aiogram.types import TelegramObject

from bot.services.access import Members
from bot.sessions.registry import SessionRegistry
from bot.sessions.session import GameSession
from bot.tables.table import Table
from bot.tables.tournament import Tournament
from bot.telegram.buttons import COMMAND, GAME, ButtonData
from bot.telegram.handlers.commands import Command
from bot.telegram.handlers.filters import AT_TABLE
from bot.telegram.handlers.middlewares import Handler
from bot.telegram.handlers.request import Request
from bot.telegram.handlers.tournament import TournamentCommands
from bot.telegram.screens import menus
from bot.telegram.screens import tournaments as tournament_screens
from bot.telegram.window.chat_window import chat_window
from games.engine.voice import Refusal


class FindTable(BaseMiddleware):
    """Gives a handler with the flag `AT_TABLE` its `session`, or asks which table is meant."""

    def __init__(self, sessions: SessionRegistry, tournaments: TournamentCommands, members: Members) -> None:
        self._sessions = sessions
        self._tournaments = tournaments
        self._members = members

    async def __call__(self, handler: Handler, event: TelegramObject, data: dict[str, Any]) -> None:
        if get_flag(data, AT_TABLE):
            request: Request = data["request"]
            button_data: ButtonData | None = data.get("button_data")
            if button_data and button_data.kind != COMMAND:
                data["session"] = self.of_button(request, button_data.first)
            else:
                data["session"] = await self.of_command(
                    request, data["command"].command.lower(), data["argument"]
                )
            if data["session"] is None:
                return
            if not (button_data and button_data.kind == GAME):
                await self._members.admit_from_elsewhere(request, data["session"].table.club.id)
            request.withdraw_question()
        await handler(event, data)

    def of_button(self, request: Request, table_id: str) -> GameSession:
        """Data can be forged, so a table answers only in its own chat, and to its own people elsewhere."""
        session, person = self._sessions.get(table_id), request.person.id
        if session is None or session.table.ending:
            raise Refusal("table-closed")
        table = session.table
        if request.place.chat != table.club.id and not table.knows(person):
            raise Refusal("stale-tap")
        request.table = table
        return session

    async def of_command(self, request: Request, command: str, argument: str) -> GameSession | None:
        """Nothing if it has been answered here: for a tournament, or by asking which is meant."""
        found, tournament = self._candidates(request, command)
        if tournament and not found:
            await self._tournaments.do(command, request, tournament)
            return None
        if not found:
            raise Refusal("no-table-of-yours" if request.place.private else "no-table-here")
        if tournament or len(found) > 1:
            _ask_which(request, [each.table for each in found], tournament, command, argument)
            return None
        request.table = found[0].table
        return found[0]

    def _candidates(self, request: Request, command: str) -> tuple[list[GameSession], Tournament | None]:
        near, person = self._sessions.near(request.place), request.person.id
        if replied := [
            each
            for each in near
            if chat_window(each).messages.owns(request.place.chat, request.reply_to or 0)
        ]:
            return replied, None
        tournament = self._tournaments.meant_by(command, request)
        if tournament and self._tournaments.boards.owns(tournament, request.reply_to):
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
        return occupant.away or not occupant.ready or occupant.arrival != "here"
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


def _ask_which(
    request: Request, tables: list[Table], tournament: Tournament | None, command: str, argument: str
) -> None:
    say = request.say_here
    more = (
        [tournament_screens.button(tournament, tournament_screens.title(tournament, say), command)]
        if tournament
        else []
    )
    request.ask(menus.which_table(tables, command, argument, say, request.place.private, *more))
