"""Opening a table and getting a seat: /new, a game's button, /join, a booking, «Ещё раз»."""

from collections.abc import Callable
from contextlib import suppress

from aiogram import Router
from aiogram.types import TelegramObject

from bot.base.zones import next_at
from bot.services.lobbies import Lobbies, LobbyIsOpen
from bot.sessions.registry import SessionRegistry
from bot.sessions.session import GameSession
from bot.store.people import People
from bot.store.tables import MessageRow
from bot.tables import lobby, play
from bot.tables.occupants import Occupant
from bot.tables.table import Table
from bot.telegram.buttons import NEW, ButtonData
from bot.telegram.delivery.replies import Replies
from bot.telegram.handlers.commands import Command
from bot.telegram.handlers.filters import OnButton, OnTableButton, register_at_table, register_command
from bot.telegram.handlers.members import Members
from bot.telegram.handlers.request import Request
from bot.telegram.links import JOIN_LINK
from bot.telegram.parsing.games import game_and_options
from bot.telegram.parsing.times import typed_time, with_time_as_option
from bot.telegram.screens import menus
from bot.telegram.screens.lobbies import overflow_buttons
from bot.telegram.screens.matches import vacancy_buttons
from bot.telegram.window.chat_window import chat_window
from games.catalog import GAMES
from games.engine.screen import Screen
from games.engine.voice import Refusal


def router() -> Router:
    routes = Router(name="seats")
    register_command(routes, Command.NEW, new)
    routes.callback_query.register(choose_game, OnButton(NEW))
    routes.callback_query.register(again, OnTableButton("again"))
    register_at_table(routes, Command.JOIN, join)
    register_at_table(routes, "book", book)
    register_at_table(routes, "another", another)
    return routes


async def new(
    _: TelegramObject,
    request: Request,
    argument: str,
    sessions: SessionRegistry,
    lobbies: Lobbies,
    wall_clock: Callable[[], float],
) -> None:
    game, options = game_and_options(with_time_as_option(argument))
    if game is None:
        return _offer_games(request, sessions, lobbies)
    hour = typed_time(options.pop("at")) if "at" in options else None
    table = await _empty_table(request, lobbies, game, options)
    if hour:
        starts_at = next_at(hour, wall_clock(), request.group.zone)
        table = table.with_gathering(starts_at=starts_at, start_zone=str(hour.tzinfo or ""))
    await _close_private_lobby(request, sessions)
    session = await lobbies.open(table, request.person)
    return _greet(request, session.table, by_command=False)


def _offer_games(request: Request, sessions: SessionRegistry, lobbies: Lobbies) -> None:
    _check_may_open(request)
    old = sessions.at(request.place)
    if not (request.place.private and old and old.table.in_lobby):
        lobbies.check_may_open(request.place, request.person.id)
    request.show(menus.menu(request.say_here))


async def choose_game(
    _: TelegramObject,
    request: Request,
    button_data: ButtonData,
    sessions: SessionRegistry,
    lobbies: Lobbies,
    replies: Replies,
) -> None:
    if button_data.first not in GAMES:
        raise Refusal("stale-tap")
    table = await _empty_table(request, lobbies, button_data.first, {})
    in_place, menu = button_data.second == menus.IN_PLACE, request.message
    # Only a menu that is still known to be one: a second tap on it may come after it has become a table.
    if not (in_place and request.offered and menu and replies.holds(request.place, menu)):
        menu = None
    if menu or not in_place:
        await _close_private_lobby(request, sessions)
    taken_over = [MessageRow(request.place.chat, False, *menu)] if menu else []
    session = await lobbies.open(table, request.person, lambda each: chat_window(each).adopt(taken_over))
    if menu:
        replies.release(request.place, menu)
    _greet(request, session.table)


def _check_may_open(request: Request) -> None:
    if not request.may_play_alone:
        raise Refusal("private-games-not-allowed")


async def _empty_table(request: Request, lobbies: Lobbies, game: str, options: dict[str, str]) -> Table:
    request.check_unmasked()
    _check_may_open(request)
    return await lobbies.empty_table(request.place, request.group, game, options)


async def _close_private_lobby(request: Request, sessions: SessionRegistry) -> None:
    """In a DM, choosing another game is simply a change of mind."""
    if request.place.private and (old := sessions.at(request.place)):
        await old.change(lambda table: table.ended("agreed") if table.in_lobby else table)


def _greet(request: Request, table: Table, by_command: bool = True) -> None:
    """The lobby has a link for those who are on their way, so the one who opened it needs no other."""
    if table.seats[table.people[request.person.id]].arrival != "expected":
        request.confirm("seated")
    elif request.tap or by_command:
        request.send_to_bot("press-start-to-sit", JOIN_LINK + table.id)


async def join(_: TelegramObject, request: Request, session: GameSession, lobbies: Lobbies) -> None:
    """A seat in a lobby. In a match: one's own seat back, or one booked for the next."""
    request.check_unmasked()
    person = request.person.id
    occupant = await lobbies.occupant(request.person, session.table.game_id, session.table.place)
    before = session.table
    is_new_to_full = before.in_lobby and before.is_full and person not in before.people
    guest = lobby.guest_to_yield(before, person) if is_new_to_full else None
    if is_new_to_full and not guest:
        _offer_overflow(request, before)
        return
    table = await session.change(lambda table: _joined(table, person, occupant))
    if guest and guest in table.queue:
        request.tell_another(before.seats[before.people[guest]], table, "you-gave-way")
    if table.in_lobby:
        _greet(request, table)
    elif person in table.people:
        request.confirm("welcome-back")
    else:
        _confirm_booking(request, table)


def _offer_overflow(request: Request, table: Table) -> None:
    """A tap in the group has both buttons in front of it already."""
    if request.tap and request.place == table.place:
        raise Refusal("lobby-full")
    request.show(Screen(request.say("lobby-full"), (overflow_buttons(table, request.say),)))


def _joined(table: Table, person: int, occupant: Occupant) -> Table:
    if not table.in_lobby:
        return play.come_back(table, person) if person in table.people else play.book(table, person)
    if lobby.is_on_the_way(table, person):
        return table.with_person(person, arrival=occupant.arrival, ready=True)
    if table.people.get(person) in lobby.stragglers(table):
        return lobby.answer_roll_call(table, person)
    return lobby.sit(table, occupant)


async def book(_: TelegramObject, request: Request, session: GameSession, people: People) -> None:
    """«Я в следующую», which those who are playing may tap too."""
    await people.enrol(request.person, session.table.club.id)
    _confirm_booking(request, await session.change(lambda table: play.book(table, request.person.id)))


def _confirm_booking(request: Request, table: Table) -> None:
    if request.person.reachable:
        vacancies = () if request.tap else vacancy_buttons(table, request.say)
        request.answer(request.say("booked"), buttons=vacancies)
    else:
        request.send_to_bot("press-start-to-sit", JOIN_LINK + table.id)


async def again(
    event: TelegramObject,
    request: Request,
    button_data: ButtonData,
    sessions: SessionRegistry,
    lobbies: Lobbies,
    members: Members,
) -> None:
    """The next lobby, to which the whole company is invited. A second tap takes a seat in it."""
    last = await lobbies.stored_table(button_data.first)
    if last is None or not last.ending:
        raise Refusal("stale-tap")
    request.table = last
    if last.club.id != request.place.chat:
        await members.admit(request, last.club.id, "link-not-yours")
    if last.club.is_solo:
        _check_may_open(request)
    next_ones = [
        each
        for each in sessions.all_at(last.place)
        if each.table.gathering.follows == last.id or last.club.is_solo
    ]
    if next_ones:
        await join(event, request, next_ones[0], lobbies)
    else:
        await _open_or_join(event, request, await lobbies.rematch(last, request.own_language), lobbies)


async def another(event: TelegramObject, request: Request, session: GameSession, lobbies: Lobbies) -> None:
    """Beside a full lobby, on the same terms."""
    if request.person.id in session.table.people:
        raise Refusal("already-seated")
    gathering = session.table.gathering
    table = await lobbies.alike(session.table, request.own_language)
    table = table.with_gathering(starts_at=gathering.starts_at, start_zone=gathering.start_zone)
    await _open_or_join(event, request, table, lobbies)
    with suppress(Refusal):
        await session.change(lambda full: play.leave(full, request.person.id), by_person=False)


async def _open_or_join(event: TelegramObject, request: Request, table: Table, lobbies: Lobbies) -> None:
    try:
        opened = await lobbies.open(table, request.person)
    except LobbyIsOpen as refusal:
        if refusal.session.table.game_id != table.game_id:
            raise
        await join(event, request, refusal.session, lobbies)
    else:
        _greet(request, opened.table)
