"""/start and /help, and the links that a /start may carry."""

from bot.sessions.registry import SessionRegistry
from bot.store.people import People
from bot.tables import latecomers, lobby
from bot.tables.table import Table
from bot.telegram.delivery.live_message import Urgency
from bot.telegram.handlers import tournament as tournaments
from bot.telegram.handlers.commands import Command
from bot.telegram.handlers.history import send_record, send_review
from bot.telegram.handlers.request import Request
from bot.telegram.handlers.rules import rules
from bot.telegram.handlers.seats import join
from bot.telegram.links import ADDED_LINK
from bot.telegram.screens import menus
from bot.telegram.window.chat_window import chat_window
from bot.text.headings import heading
from games.engine.screen import Screen, lines
from games.engine.voice import Refusal


async def _arrive(request: Request) -> None:
    """Start has been pressed: the person arrives where they are awaited, and gets their hands again."""
    person = request.person.id
    for session in request.services.sessions.of(person):
        if not lobby.is_on_the_way(session.table, person):
            chat_window(session).mark_hand(person, Urgency.AWAITED, afresh=True)
    await request.services.profiles.notice_start(person)


async def show_help(request: Request) -> None:
    request.show(menus.welcome(request.say, request.chat.username, request.place.private, commands=True))


async def start(request: Request) -> None:
    person, sessions = request.person.id, request.services.sessions
    if request.place.private:
        if missed := await _dealt_without(person, sessions, request.services.people):
            request.table = missed
            request.answer(lines(heading(missed, request.say), request.say("dealt-without-you")))
        elif not any(lobby.is_on_the_way(session.table, person) for session in sessions.of(person)):
            request.show(menus.welcome(request.say, request.chat.username, private=True, commands=False))
        await _arrive(request)
    # The link that adds the bot to a group sends this, and the hello has answered it already.
    elif request.argument != ADDED_LINK:
        await show_help(request)


async def _dealt_without(person: int, sessions: SessionRegistry, people: People) -> Table | None:
    tables = (session.table for chat in await people.chats_of(person) for session in sessions.of(chat))
    waiting_at = (table for table in tables if person in table.queue and person not in table.people)
    return next((table for table in waiting_at if table.dealt), None)


async def follow_join_link(request: Request) -> None:
    """A link can be forwarded, so it seats only someone who is in the table's group."""
    session, person = request.services.sessions.get(request.argument), request.person.id
    await _arrive(request)
    if session is None or session.table.ending:
        raise Refusal("link-outdated")
    table = session.table
    if table.circle and not table.knows(person):
        raise Refusal("link-outdated")
    request.table = table
    await request.services.members.admit(request, table.club.id, "link-not-yours")
    if person in table.people:
        return
    if person in table.queue and table.dealt and not latecomers.may_enter(table, person):
        request.tell("dealt-without-you")
    else:
        await join(request, session)


async def follow_tournament_link(request: Request) -> None:
    await _arrive(request)
    tournament = request.services.tournaments.get(request.argument)
    if tournament is None:
        raise Refusal("tournament-closed")
    await request.services.members.admit(request, tournament.place.chat, "link-not-yours")
    if not tournament.is_in(request.person.id):
        await tournaments.do(Command.JOIN, request, tournament)
    if not request.answered:
        request.tell("signed-up")


async def follow_live_link(request: Request) -> None:
    """A player's hand has the button already, so they get that."""
    session, person = request.services.sessions.get(request.argument), request.person.id
    live = request.chat.live
    if session is None or not session.table.in_play or live is None:
        raise Refusal("link-outdated")
    table = request.table = session.table
    await request.services.members.admit(request, table.club.id, "live-no-table")
    if person in table.people:
        chat_window(session).send_hand(person, request.place)
    else:
        text = lines(heading(table, request.say), request.say("live-invitation"))
        request.show(Screen(text, ((live.button(table, person),),)))


async def follow_rules_link(request: Request) -> None:
    await rules(request)
    await _arrive(request)


async def follow_export_link(request: Request) -> None:
    await send_record(await request.services.history.last_played(request, int(request.argument)), request)
    await _arrive(request)


async def follow_review_link(request: Request) -> None:
    await _arrive(request)
    send_review(await request.services.reviews.of(request.person.id, request.argument), request)
