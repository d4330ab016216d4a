"""Opening a table and getting a seat: /new, /invite and its link, /join, a booking, «Ещё раз»."""

import re
from collections.abc import Awaitable, Callable
from functools import partial

from bot.services.friends import DeadLink
from bot.services.seating import LobbyIsFull
from bot.sessions.registry import Prepare
from bot.sessions.session import GameSession
from bot.store.tables import MessageRow
from bot.tables import latecomers
from bot.tables.table import Table
from bot.telegram.buttons import INVITE, NEW
from bot.telegram.handlers.request import Request
from bot.telegram.links import JOIN_LINK
from bot.telegram.parsing.games import game_and_options
from bot.telegram.parsing.terms import words_listed
from bot.telegram.parsing.times import typed_time, with_time_as_option
from bot.telegram.screens import menus
from bot.telegram.screens.endings import SET_UP
from bot.telegram.screens.lobbies import overflow_buttons
from bot.telegram.screens.matches import vacancy_buttons
from bot.telegram.window.chat_window import chat_window
from bot.views.joining import booked_words, entered_words
from games.catalog import GAMES
from games.engine.screen import Screen
from games.engine.voice import Refusal


async def new(request: Request) -> None:
    seating = request.services.seating
    game, options = game_and_options(with_time_as_option(request.argument))
    if game is None:
        seating.check_may_open(request)
        request.show(menus.menu(request.say_here))
        return
    hour = typed_time(options.pop("at")) if "at" in options else None
    table = await seating.open(request, await seating.new_table(request, game, options, hour))
    # The lobby has a link for those who are on their way, so a command needs no other.
    if request.tap:
        _greet(request, table)


async def show_forms(request: Request) -> None:
    """The hello stays as it is, to be used again."""
    _kind, family, kind, tail = request.button
    screen = menus.forms_menu(family, kind, request.say_here)
    (request.show if tail == menus.IN_PLACE else request.post)(screen)


async def choose_game(request: Request) -> None:
    seating = request.services.seating
    table = await seating.new_table(request, _game(request), {})
    in_place = request.button.second == menus.IN_PLACE

    def opening(prepare: Prepare | None) -> Awaitable[Table]:
        # A second tap on a menu that has become a lobby is no change of mind.
        return seating.open(request, table, prepare, replaces_lobby=prepare is not None or not in_place)

    _greet(request, await (_open_in_menu(request, opening) if in_place else opening(None)))


def _game(request: Request) -> str:
    if request.button.first not in GAMES:
        raise Refusal("stale-tap")
    return request.button.first


async def _open_in_menu(request: Request, opening: Callable[[Prepare | None], Awaitable[Table]]) -> Table:
    """The tapped menu becomes the lobby's message, if it is still known to be a menu."""
    menu = request.message
    if not (request.offered and menu and request.chat.replies.holds(request.place, menu)):
        return await opening(None)
    taken_over = [MessageRow(request.place.chat, False, *menu)]
    table = await opening(lambda session: chat_window(session).adopt(taken_over))
    request.chat.replies.release(request.place, menu)
    return table


async def join(request: Request, session: GameSession) -> None:
    was_out = session.table.in_play and not latecomers.is_in(session.table, request.person.id)
    await _sit(request, request.services.seating.join(request, session), was_out)


async def book(request: Request, session: GameSession) -> None:
    _confirm_booking(request, await request.services.seating.book(request, session))


async def again(request: Request) -> None:
    table_id, to_set_up = request.button.first, request.button.rest == SET_UP
    await _sit(request, request.services.rematches.ask(request, table_id, to_set_up=to_set_up))


async def another(request: Request, session: GameSession) -> None:
    await _sit(request, request.services.seating.open_beside(request, session))


async def _sit(request: Request, sitting: Awaitable[Table], was_out: bool = False) -> None:
    try:
        table = await sitting
    except LobbyIsFull as full:
        # A tap in the group has the buttons for what else to do in front of it already.
        table = full.session.table
        if (request.tap and request.place == table.place) or table.circle:
            raise
        request.show(Screen(request.say.tell(full.reason), (overflow_buttons(table, request.say),)))
        return
    if table.in_lobby:
        _greet(request, table)
    elif was_out and request.person.id in table.playing:
        request.answer(entered_words(table, request.say))
    elif not request.person.reachable and latecomers.may_enter(table, request.person.id):
        request.send_to_bot("press-start-for-chair", JOIN_LINK + table.id)
    elif request.person.id in table.playing:
        request.tell("welcome-back" if table.moves or not table.gathering.follows else "dealt-here")
    else:
        _confirm_booking(request, table)


def _greet(request: Request, table: Table) -> None:
    if table.seats[table.people[request.person.id]].arrival == "expected":
        request.send_to_bot("press-start-to-sit", JOIN_LINK + table.id)
    else:
        request.confirm("seated")


def _confirm_booking(request: Request, table: Table) -> None:
    if request.person.reachable:
        vacancies = () if request.tap else vacancy_buttons(table, request.say)
        booked = booked_words(table, request.person.id, request.say)
        text = booked if table.dealt or table.board else request.say("friends-table-full")
        request.answer(text, buttons=vacancies)
    else:
        request.send_to_bot("press-start-to-sit", JOIN_LINK + table.id)


async def invite(request: Request) -> None:
    request.services.friends.check_may_invite(request)
    # Whom it is for is chosen when the link is sent.
    leads, whom = ("|".join(words_listed(key)) for key in ("typed-with", "command-invite-typed"))
    words = re.sub(rf"(?i)(?<!\S)(({leads})\s+)*(@\w*|{whom})\b,?", "", request.argument)
    await invite_to_game(request, *game_and_options(with_time_as_option(words)))


async def invite_to_game(request: Request, game: str | None, options: dict[str, str]) -> None:
    """With no game named, it takes that of their own lobby, or asks."""
    friends = request.services.friends
    friends.check_may_invite(request)
    own = request.services.sessions.at(request.place)
    if game:
        hour = typed_time(options.pop("at")) if "at" in options else None
        await friends.invite(request, game, options, hour)
    elif own and own.table.in_lobby:
        await friends.invite_to(request, own.table)
    else:
        request.show(menus.menu(request.say_here, INVITE))


async def choose_friends_game(request: Request) -> None:
    await _open_in_menu(request, partial(request.services.friends.invite, request, _game(request), {}, None))
    request.confirm("seated")


async def invite_to_lobby(request: Request, session: GameSession) -> None:
    await request.services.friends.invite_to(request, session.table)
    request.confirm("friends-table-opened")


async def follow_friends_link(request: Request) -> None:
    person = request.person.id
    await request.services.profiles.notice_start(person)
    try:
        table = request.table = await request.services.friends.follow_link(request, request.argument)
    except DeadLink as dead:
        games = menus.family_buttons(request.say, NEW, menus.IN_PLACE) if request.may_play_alone else ()
        request.show(Screen(request.say(dead.reason.key, offer="yes" if games else "no"), games))
        return
    if person in table.queue and person not in table.playing:
        _confirm_booking(request, table)
    elif session := request.services.sessions.get(table.id):
        chat_window(session).send_hand(person, request.place)
