"""/start and /help, and the links that a /start may carry."""

from aiogram import Router
from aiogram.types import TelegramObject

from bot.services.access import Members
from bot.services.history import History
from bot.services.profiles import Profiles
from bot.services.reviews import Reviews
from bot.services.seating import Seating
from bot.services.tournaments import Tournaments
from bot.sessions.registry import SessionRegistry
from bot.store.people import People
from bot.tables import lobby
from bot.tables.table import Table
from bot.telegram.delivery.live_message import Urgency
from bot.telegram.handlers.commands import Command
from bot.telegram.handlers.filters import OnCommand, OnLink, register_command
from bot.telegram.handlers.personal_data import send_record
from bot.telegram.handlers.request import Request
from bot.telegram.handlers.review import send_review
from bot.telegram.handlers.rules import rules
from bot.telegram.handlers.seats import join
from bot.telegram.handlers.tournament import TournamentCommands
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


class Arrive:
    """Start has been pressed: the person arrives where they are awaited, and gets their hands again."""

    def __init__(self, sessions: SessionRegistry, profiles: Profiles) -> None:
        self._sessions = sessions
        self._profiles = profiles

    async def __call__(self, person: int) -> None:
        for session in self._sessions.of(person):
            if not lobby.is_on_the_way(session.table, person):
                chat_window(session).mark_hand(person, Urgency.AWAITED, afresh=True)
        await self._profiles.notice_start(person)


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


async def show_help(_: TelegramObject, request: Request) -> None:
    request.show(menus.welcome(request.say, request.username, request.place.private, commands=True))


async def start(
    event: TelegramObject,
    request: Request,
    argument: str,
    sessions: SessionRegistry,
    people: People,
    arrive: Arrive,
) -> None:
    person = request.person.id
    if request.place.private:
        if missed := await _dealt_without(person, sessions, people):
            request.table = missed
            request.answer(lines(heading(missed, request.say), request.say("dealt-without-you")))
        elif not any(lobby.is_on_the_way(session.table, person) for session in sessions.of(person)):
            request.show(menus.welcome(request.say, request.username, private=True, commands=False))
        await arrive(person)
    # The link that adds the bot to a group sends this, and the hello has answered it already.
    elif argument != ADDED_LINK:
        await show_help(event, request)


async def _dealt_without(person: int, sessions: SessionRegistry, people: People) -> Table | None:
    tables = (session.table for chat in await people.chats_of(person) for session in sessions.of(chat))
    waiting_at = (table for table in tables if person in table.queue and person not in table.people)
    return next((table for table in waiting_at if table.dealt), None)


async def follow_join_link(
    event: TelegramObject,
    request: Request,
    argument: str,
    sessions: SessionRegistry,
    seating: Seating,
    members: Members,
    arrive: Arrive,
) -> None:
    """A link can be forwarded, so it seats only someone who is in the table's group."""
    session, person = sessions.get(argument), request.person.id
    await arrive(person)
    if session is None or session.table.ending:
        raise Refusal("link-outdated")
    table = session.table
    if table.circle and not table.knows(person):
        raise Refusal("link-outdated")
    request.table = table
    await members.admit(request, table.club.id, "link-not-yours")
    if person in table.people:
        return
    if person in table.queue and table.dealt:
        request.tell("dealt-without-you")
    else:
        await join(event, request, session, seating)


async def follow_tournament_link(
    _: TelegramObject,
    request: Request,
    argument: str,
    tournaments: Tournaments,
    tournament_commands: TournamentCommands,
    members: Members,
    arrive: Arrive,
) -> None:
    await arrive(request.person.id)
    tournament = tournaments.get(argument)
    if tournament is None:
        raise Refusal("tournament-closed")
    await members.admit(request, tournament.place.chat, "link-not-yours")
    if not tournament.is_in(request.person.id):
        await tournament_commands.do(Command.JOIN, request, tournament)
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
    table = request.table = session.table
    await members.admit(request, table.club.id, "live-no-table")
    if person in table.people:
        chat_window(session).send_hand(person, request.place)
    else:
        text = lines(heading(table, request.say), request.say("live-invitation"))
        request.show(Screen(text, ((live.button(table, person),),)))


async def follow_rules_link(
    event: TelegramObject, request: Request, argument: str, sessions: SessionRegistry, arrive: Arrive
) -> None:
    await rules(event, request, argument, sessions)
    await arrive(request.person.id)


async def follow_export_link(
    _: TelegramObject, request: Request, argument: str, history: History, arrive: Arrive
) -> None:
    await send_record(await history.last_played(request, int(argument)), request, history, link="")
    await arrive(request.person.id)


async def follow_review_link(
    _: TelegramObject,
    request: Request,
    argument: str,
    reviews: Reviews,
    review_messages: ReviewMessages,
    arrive: Arrive,
) -> None:
    await arrive(request.person.id)
    send_review(await reviews.of(request.person.id, argument), request, review_messages)
