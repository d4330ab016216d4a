"""/invite, «Позвать друга», and the link that a friend follows."""

from aiogram import Router
from aiogram.types import TelegramObject

from bot.services.friends import DeadLink, Friends
from bot.services.profiles import Profiles
from bot.sessions.registry import SessionRegistry
from bot.sessions.session import GameSession
from bot.telegram.buttons import INVITE, NEW, ButtonData
from bot.telegram.handlers.commands import Command
from bot.telegram.handlers.filters import OnButton, OnCommand, OnLink, register_at_table, register_command
from bot.telegram.handlers.request import Request
from bot.telegram.handlers.seats import confirm_booking, open_in_menu
from bot.telegram.links import FRIENDS_LINK
from bot.telegram.parsing.games import game_and_options
from bot.telegram.parsing.times import typed_time, with_time_as_option
from bot.telegram.screens import menus
from bot.telegram.window.chat_window import chat_window
from games.catalog import GAMES
from games.engine.screen import Screen
from games.engine.voice import Refusal


def router() -> Router:
    routes = Router(name="friends")
    register_command(routes, Command.INVITE, invite)
    routes.callback_query.register(choose_game, OnButton(INVITE))
    register_at_table(routes, "invite", invite_to_lobby)
    routes.message.register(follow_link, OnCommand(Command.START), OnLink(FRIENDS_LINK))
    return routes


async def invite(
    _: TelegramObject, request: Request, argument: str, friends: Friends, sessions: SessionRegistry
) -> None:
    """With no game named, it takes that of their own lobby, or asks."""
    friends.check_may_invite(request)
    game, options = game_and_options(with_time_as_option(argument))
    own = sessions.at(request.place)
    if game:
        hour = typed_time(options.pop("at")) if "at" in options else None
        await friends.invite(request, game, options, hour)
    elif own and own.table.in_lobby:
        await friends.invite_to(request, own.table)
    else:
        request.show(menus.friends_menu(request.say_here))


async def choose_game(_: TelegramObject, request: Request, button_data: ButtonData, friends: Friends) -> None:
    if button_data.first not in GAMES:
        raise Refusal("stale-tap")
    await open_in_menu(request, lambda prepare: friends.invite(request, button_data.first, {}, None, prepare))
    request.confirm("seated")


async def invite_to_lobby(
    _: TelegramObject, request: Request, session: GameSession, friends: Friends
) -> None:
    await friends.invite_to(request, session.table)
    request.confirm("friends-table-opened")


async def follow_link(
    _: TelegramObject,
    request: Request,
    argument: str,
    friends: Friends,
    sessions: SessionRegistry,
    profiles: Profiles,
) -> None:
    person = request.person.id
    await profiles.notice_start(person)
    try:
        table = request.table = await friends.follow_link(request, argument)
    except DeadLink as dead:
        games = menus.game_buttons(request.say, NEW, menus.IN_PLACE) if request.may_play_alone else ()
        request.show(Screen(request.say(dead.reason.key, offer="yes" if games else "no"), games))
        return
    if person in table.queue and person not in table.playing:
        confirm_booking(request, table)
    elif session := sessions.get(table.id):
        chat_window(session).send_hand(person, request.place)
