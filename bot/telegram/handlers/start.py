"""/start and /help, and the links that a /start may carry."""

import re
from contextlib import suppress

from aiogram import Router
from aiogram.filters import Filter
from aiogram.types import Message, TelegramObject

from bot.services.lobbies import Lobbies
from bot.services.reviews import Reviews
from bot.sessions.registry import SessionRegistry
from bot.store.database import Database
from bot.store.people import People
from bot.tables import lobby
from bot.tables.table import Table
from bot.telegram.delivery.live_message import Urgency
from bot.telegram.delivery.replies import Replies
from bot.telegram.handlers.commands import Command
from bot.telegram.handlers.filters import OnCommand, register_command
from bot.telegram.handlers.members import Members
from bot.telegram.handlers.personal_data import send_record
from bot.telegram.handlers.request import Request
from bot.telegram.handlers.review import review_of, send_review
from bot.telegram.handlers.rules import rules
from bot.telegram.handlers.seats import join
from bot.telegram.handlers.tournament_desk import TournamentDesk
from bot.telegram.links import (
    ADDED_LINK,
    EXPORT_LINK,
    JOIN_LINK,
    LIVE_LINK,
    REVIEW_LINK,
    RULES_LINK,
    TOURNAMENT_LINK,
    LiveLinks,
)
from bot.telegram.screens import menus
from bot.telegram.window.chat_window import chat_window
from bot.telegram.window.reviews import ReviewMessages
from bot.text.headings import heading
from games.engine.screen import Screen, lines
from games.engine.voice import Refusal


class OnLink(Filter):
    """A /start in a DM whose payload is of this kind. The handler's `argument` is the rest of it."""

    def __init__(self, kind: str, rest: str = ".*") -> None:
        self._payload = re.compile(f"{kind}({rest})", re.DOTALL)

    async def __call__(self, message: Message, argument: str) -> bool | dict[str, object]:
        found = self._payload.fullmatch(argument)
        return message.chat.type == "private" and found is not None and {"argument": found[1]}


def router() -> Router:
    routes, on_start = Router(name="start"), OnCommand(Command.START)
    routes.message.register(follow_join_link, on_start, OnLink(JOIN_LINK))
    routes.message.register(follow_rules_link, on_start, OnLink(RULES_LINK))
    routes.message.register(follow_export_link, on_start, OnLink(EXPORT_LINK, r"-[0-9]{1,18}"))
    routes.message.register(follow_tournament_link, on_start, OnLink(TOURNAMENT_LINK))
    routes.message.register(follow_live_link, on_start, OnLink(LIVE_LINK))
    routes.message.register(follow_review_link, on_start, OnLink(REVIEW_LINK))
    routes.message.register(start, on_start)
    register_command(routes, Command.HELP, show_help)
    return routes


async def show_help(_: TelegramObject, request: Request, username: str) -> None:
    request.show(menus.welcome(request.say, username, request.place.private, commands=True))


async def start(
    event: TelegramObject,
    request: Request,
    argument: str,
    sessions: SessionRegistry,
    people: People,
    username: str,
) -> None:
    person = request.person.id
    if request.place.private:
        if missed := await _dealt_without(person, sessions, people):
            request.table = missed
            request.answer(lines(heading(missed, request.say), request.say("dealt-without-you")))
        elif not any(lobby.is_on_the_way(session.table, person) for session in sessions.of(person)):
            request.show(menus.welcome(request.say, username, private=True, commands=False))
        await arrive(person, sessions)
    # The link that adds the bot to a group sends this, and the hello has answered it already.
    elif argument != ADDED_LINK:
        await show_help(event, request, username)


async def _dealt_without(person: int, sessions: SessionRegistry, people: People) -> Table | None:
    tables = (session.table for chat in await people.chats_of(person) for session in sessions.of(chat))
    waiting_at = (table for table in tables if person in table.queue and person not in table.people)
    return next((table for table in waiting_at if table.dealt), None)


async def arrive(person: int, sessions: SessionRegistry) -> None:
    """Start has been pressed: the person arrives where they are awaited, and gets their hands."""
    for session in sessions.of(person):
        if lobby.is_on_the_way(session.table, person):
            with suppress(Refusal):
                await session.change(lambda table: lobby.invite(table, person))
        elif person in session.table.people:
            chat_window(session).mark_hand(person, Urgency.AWAITED, afresh=True)


async def follow_join_link(
    event: TelegramObject,
    request: Request,
    argument: str,
    sessions: SessionRegistry,
    lobbies: Lobbies,
    members: Members,
) -> None:
    """A link can be forwarded, so it seats only someone who is in the table's group."""
    session, person = sessions.get(argument), request.person.id
    await arrive(person, sessions)
    if session is None or session.table.ending:
        raise Refusal("link-outdated")
    request.table = table = session.table
    await members.admit(request, table.club.id, "link-not-yours")
    if person in table.people:
        return
    if person in table.queue and table.dealt:
        request.tell("dealt-without-you")
    else:
        await join(event, request, session, lobbies)


async def follow_tournament_link(
    _: TelegramObject,
    request: Request,
    argument: str,
    sessions: SessionRegistry,
    desk: TournamentDesk,
    members: Members,
) -> None:
    await arrive(request.person.id, sessions)
    tournament = desk.tournaments.get(argument)
    if tournament is None:
        raise Refusal("tournament-closed")
    await members.admit(request, tournament.place.chat, "link-not-yours")
    if not tournament.is_in(request.person.id):
        await desk.sign_up(request, tournament)
    if not request.answered:
        request.tell("signed-up")


async def follow_live_link(
    _: TelegramObject,
    request: Request,
    argument: str,
    sessions: SessionRegistry,
    members: Members,
    live: LiveLinks | None,
) -> None:
    """A player's hand has the button already, so they get that."""
    session, person = sessions.get(argument), request.person.id
    if session is None or not session.table.in_play or live is None:
        raise Refusal("link-outdated")
    table = session.table
    await members.admit(request, table.club.id, "live-no-table")
    if person in table.people:
        chat_window(session).send_hand(person, request.place)
    else:
        text = lines(heading(table, request.say), request.say("live-invitation"))
        request.show(Screen(text, ((live.button(table, person),),)))


async def follow_rules_link(
    event: TelegramObject, request: Request, argument: str, sessions: SessionRegistry, replies: Replies
) -> None:
    await rules(event, request, argument, sessions, replies)
    await arrive(request.person.id, sessions)


async def follow_export_link(
    _: TelegramObject,
    request: Request,
    argument: str,
    sessions: SessionRegistry,
    database: Database,
) -> None:
    await send_record(request, int(argument), database)
    await arrive(request.person.id, sessions)


async def follow_review_link(
    _: TelegramObject,
    request: Request,
    argument: str,
    sessions: SessionRegistry,
    database: Database,
    reviews: Reviews,
    review_messages: ReviewMessages,
) -> None:
    await arrive(request.person.id, sessions)
    send_review(await review_of(argument, request, database, reviews), request, review_messages)
