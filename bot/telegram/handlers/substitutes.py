"""A seat changing hands in a match: «Игрока нет», and a latecomer's asking for a seat that was left."""

from aiogram import Router
from aiogram.types import TelegramObject

from bot.services.lobbies import Lobbies
from bot.sessions.session import GameSession
from bot.tables import substitutes
from bot.tables.table import Table
from bot.telegram.handlers.filters import register_at_table
from bot.telegram.handlers.members import Members
from bot.telegram.handlers.request import Request
from bot.telegram.links import JOIN_LINK
from bot.text.headings import duration
from games.engine.voice import Refusal


def router() -> Router:
    routes = Router(name="substitutes")
    register_at_table(routes, "absent", call_absent)
    register_at_table(routes, "take-over", apply)
    register_at_table(routes, "admit", admit)
    register_at_table(routes, "decline", decline)
    return routes


async def call_absent(
    _: TelegramObject, request: Request, session: GameSession, argument: str, members: Members
) -> None:
    admin = await members.is_admin_if_needed(request, session.table)

    def called(table: Table) -> Table:
        if argument != str(table.on_clock):
            raise Refusal("stale-tap")
        changed = substitutes.call_absent(table, request.person.id, admin)
        patience = substitutes.seconds_to_be_absent(table)
        has_missed = table.seats[int(argument)].misses > 0
        if not (admin or has_missed) and session.turn_seconds < patience:
            raise Refusal("too-soon-to-be-absent", time=duration(patience, request.say))
        return changed

    table = await session.change(called)
    request.confirm("stop-counted" if table.seat_changes.absence_votes else "seat-relieved")


async def apply(
    _: TelegramObject, request: Request, session: GameSession, argument: str, lobbies: Lobbies
) -> None:
    if not argument.isdecimal():
        raise Refusal("stale-tap")
    if not request.person.reachable:
        request.send_to_bot("press-start", JOIN_LINK + session.table.id)
        return
    occupant = await lobbies.occupant(request.person, session.table.game_id, session.table.place)
    await session.change(lambda table: substitutes.apply(table, occupant, int(argument)))
    request.answer(request.say("applied"), alert=True)


async def admit(_: TelegramObject, request: Request, session: GameSession, argument: str) -> None:
    await _answer(request, session, argument, agrees=True)


async def decline(_: TelegramObject, request: Request, session: GameSession, argument: str) -> None:
    await _answer(request, session, argument, agrees=False)


async def _answer(request: Request, session: GameSession, applicant: str, agrees: bool) -> None:
    asking = session.table.seat_changes.request
    table = await session.change(
        lambda table: substitutes.answer_applicant(table, request.person.id, applicant, agrees)
    )
    request.confirm("stop-counted" if table.seat_changes.request else "answer-taken")
    if asking and not table.seat_changes.request and asking.occupant.person in table.people:
        request.tell_another(table.seat_changes.departed[-1].occupant, table, "your-seat-was-taken")
    elif asking and not table.seat_changes.request:
        request.tell_another(asking.occupant, table, "not-admitted")
