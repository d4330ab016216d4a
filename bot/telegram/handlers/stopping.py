"""/stop, and the answers to its warning."""

from aiogram import Router
from aiogram.types import TelegramObject

from bot.sessions.session import GameSession
from bot.tables import play
from bot.tables.table import Table
from bot.telegram.handlers.commands import Command
from bot.telegram.handlers.filters import register_at_table
from bot.telegram.handlers.members import Members
from bot.telegram.handlers.request import Request
from games.engine.voice import Refusal


def router() -> Router:
    routes = Router(name="stopping")
    register_at_table(routes, Command.STOP, stop)
    register_at_table(routes, "play-on", play_on)
    register_at_table(routes, "count-it", count_it)
    register_at_table(routes, "keep-open", keep_open)
    return routes


async def stop(_: TelegramObject, request: Request, session: GameSession, members: Members) -> None:
    admin = await members.is_admin_if_needed(request, session.table)
    first = not session.table.stopping

    def asked(table: Table) -> Table:
        # A warning's button only joins a request, and a late tap on it must not open another.
        if request.tap and not request.answers_question and not table.stopping:
            raise Refusal("nobody-is-stopping")
        return play.ask_to_stop(table, request.person.id, admin)

    request.table = table = await session.change(asked)
    if table.stopping and (request.place.private or not first):
        request.tell("stop-counted")
    elif table.ending and (request.tap or not (table.dealt or request.place.private)):
        request.tell("table-stopped")


async def play_on(_: TelegramObject, request: Request, session: GameSession) -> None:
    await session.change(lambda table: play.play_on(table, request.person.id))
    request.confirm("playing-on")


async def count_it(_: TelegramObject, request: Request, session: GameSession) -> None:
    await session.change(lambda table: play.count_it(table, request.person.id))
    request.confirm("table-stopped")


async def keep_open(_: TelegramObject, request: Request, session: GameSession) -> None:
    await session.change(lambda table: play.keep_open(table, request.person.id))
    request.confirm("playing-on")
