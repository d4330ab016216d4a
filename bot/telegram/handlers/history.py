"""/history, and its buttons: a match's result, its record, and «не засчитывать»."""

from aiogram import Router
from aiogram.types import CallbackQuery, TelegramObject

from bot.base.place import Place
from bot.base.tasks import BackgroundTasks
from bot.services.records import played_again
from bot.services.renaming import with_latest_names
from bot.services.titles import TitleChange, changes_without
from bot.services.tournaments import Tournaments
from bot.services.voiding import Voiding, check_may_agree, voidable
from bot.store import matches
from bot.store import tables as stored
from bot.store.chats import Chats
from bot.store.database import Database
from bot.store.matches import Match
from bot.store.people import People
from bot.telegram.buttons import HISTORY, ButtonData
from bot.telegram.delivery.replies import Replies
from bot.telegram.handlers.commands import Command
from bot.telegram.handlers.filters import OnButton, register_command
from bot.telegram.handlers.members import CannotCheck, Members
from bot.telegram.handlers.personal_data import send_record_of
from bot.telegram.handlers.request import Request
from bot.telegram.screens import history
from bot.telegram.screens.history import PAGE_MATCHES
from bot.text.names import names_by_id
from bot.text.words import voice
from games.engine.screen import Screen, lines
from games.engine.voice import Refusal


class OnHistoryButton(OnButton):
    def __init__(self, *deeds: str) -> None:
        super().__init__(HISTORY)
        self._deeds = deeds

    async def __call__(self, query: CallbackQuery, button_data: ButtonData) -> bool:
        return await super().__call__(query, button_data) and button_data.first in self._deeds


def router() -> Router:
    routes = Router(name="history")
    register_command(routes, Command.HISTORY, first_page)
    routes.callback_query.register(turn_page, OnHistoryButton(history.PAGE))
    routes.callback_query.register(show_match, OnHistoryButton(history.SHOW))
    routes.callback_query.register(send_record, OnHistoryButton(history.RECORD))
    routes.callback_query.register(ask_to_void, OnHistoryButton(history.ASK))
    routes.callback_query.register(void, OnHistoryButton(history.VOID, history.AGREE))
    return routes


async def first_page(_: TelegramObject, request: Request, database: Database, people: People) -> None:
    await _show_page(request, 0, database, people)


async def turn_page(
    _: TelegramObject, request: Request, button_data: ButtonData, database: Database, people: People
) -> None:
    await _show_page(
        request, int(button_data.second[:6]) if button_data.second.isdecimal() else 0, database, people
    )


async def _show_page(request: Request, page: int, database: Database, people: People) -> None:
    async with database.reading() as transaction:
        found = await matches.latest(transaction, request.place.chat, PAGE_MATCHES + 1, page * PAGE_MATCHES)
    players = await people.several({own.person for match in found for own in match.result.counting})
    names = names_by_id(players, request.language_here)
    request.show(history.history_page(found, names, page, request.group.zone, request.say_here))


async def _match_for(request: Request, button_data: ButtonData, database: Database) -> Match:
    """Data can be forged, so a match answers only in its own chat, and to its own people in their DMs."""
    async with database.reading() as transaction:
        match = await matches.by_id(transaction, button_data.second)
    if match is None or request.place.chat not in (
        match.result.chat,
        *(own.person for own in match.result.lines if not own.is_forgotten),
    ):
        raise Refusal("stale-tap")
    return match


async def show_match(
    _: TelegramObject, request: Request, button_data: ButtonData, database: Database, people: People
) -> None:
    match = await _match_for(request, button_data, database)
    table = await played_again(database, match.result.table)
    table = table and await with_latest_names(table, people)
    request.show(history.match_page(match, table, request.group.zone, request.language_here))


async def send_record(
    _: TelegramObject, request: Request, button_data: ButtonData, database: Database
) -> None:
    match = await _match_for(request, button_data, database)
    async with database.reading() as transaction:
        row = await stored.by_id(transaction, match.result.table)
    await send_record_of(row, request, database, link="")


async def ask_to_void(
    _: TelegramObject,
    request: Request,
    button_data: ButtonData,
    database: Database,
    members: Members,
    people: People,
    tournaments: Tournaments,
) -> None:
    match = await _match_for(request, button_data, database)
    is_admin = await _is_admin(request, match, members)
    async with database.reading() as transaction:
        await voidable(transaction, match.result.table)
        if not is_admin:
            await check_may_agree(transaction, match, request.person.id)
    stakes = await _stakes(match, database, people, tournaments, request.language_here)
    request.show(history.void_question(match, stakes, request.group.zone, request.say_here))


async def _stakes(
    match: Match, database: Database, people: People, tournaments: Tournaments, language: str
) -> str:
    """What else would change if it were voided."""
    async with database.reading() as transaction:
        changes = await changes_without(transaction, match.result)
    is_running = tournaments.get(match.result.cup or "") is not None
    titles = await _title_news(changes, "future", people, language)
    return lines(voice(language)("void-takes-points") if is_running else "", titles)


async def _title_news(changes: list[TitleChange], tense: str, people: People, language: str) -> str:
    holders = await people.several({person for each in changes for person in (*each.before, *each.after)})
    names = names_by_id(holders, language)
    return lines(*(history.title_change(each, tense, names, voice(language)) for each in changes))


def _has_played(request: Request, match: Match) -> bool:
    return any(own.person == request.person.id for own in match.result.counting)


async def _is_admin(request: Request, match: Match, members: Members) -> bool:
    """Someone who has left the group has no say in its figures at all."""
    if match.result.chat != request.place.chat:
        await members.admit(request, match.result.chat)
    try:
        return await members.is_admin(request, match.result.chat)
    except CannotCheck:
        if _has_played(request, match):
            return False
        raise


async def void(
    _: TelegramObject,
    request: Request,
    button_data: ButtonData,
    database: Database,
    members: Members,
    voiding: Voiding,
    people: People,
    chats: Chats,
    replies: Replies,
    tournaments: Tournaments,
    tasks: BackgroundTasks,
) -> None:
    """An admin's word is enough. A player's is one voice, of which it takes all."""
    match = await _match_for(request, button_data, database)
    group = await chats.get(match.result.chat) or request.group
    language = request.own_language if group.id > 0 else group.language
    by_admin = await _is_admin(request, match, members) and button_data.first == history.VOID
    others = [] if by_admin else await voiding.agree(match.result.table, request.person.id)
    names, say = names_by_id([request.person, *await people.several(others)], language), voice(language)

    async def carry_out() -> None:
        news = await _title_news(await voiding.void(match.result.table), "past", people, language)
        admin = names[request.person.id] if by_admin else None
        screen = history.void_announcement(match, admin, news, group.zone, say)
        request.confirm("voided")
        await _tell_group(request, match, screen, False, database, replies)

    if not others:
        return await request.take_time(carry_out(), tasks)
    stakes = await _stakes(match, database, people, tournaments, language)
    screen = history.void_proposal(
        match, say.listed([names[each] for each in others]), stakes, group.zone, say
    )
    request.confirm("stop-counted")
    return await _tell_group(request, match, screen, button_data.first == history.AGREE, database, replies)


async def _tell_group(
    request: Request, match: Match, screen: Screen, in_place: bool, database: Database, replies: Replies
) -> None:
    """News is a new message, since an edit tells nobody. The question that led to it goes."""
    if in_place and request.place.chat == match.result.chat:
        request.show(screen)
        return
    async with database.reading() as transaction:
        row = await stored.by_id(transaction, match.result.table)
    if request.message and request.offered:
        replies.remove(request.place, request.message)
    replies.post(Place(match.result.chat, row.topic if row else None), screen)
