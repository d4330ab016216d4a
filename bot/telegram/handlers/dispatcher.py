"""What happens round every command and tap: who asks, whether they may, and that they get an answer."""

import logging
import re
from contextlib import suppress
from math import inf

from aiogram import Dispatcher, filters
from aiogram.dispatcher.event.bases import SkipHandler
from aiogram.filters import CommandObject
from aiogram.types import CallbackQuery, Chat, Message, User
from cachetools import LRUCache

from bot.base.languages import language_for
from bot.base.place import Place
from bot.base.tasks import now
from bot.services.access import CannotCheck, NotAMember
from bot.services.bundle import Services
from bot.store.chats import Group
from bot.store.database import StorageError
from bot.store.people import Person
from bot.telegram.buttons import (
    CLOSE,
    FORGET,
    GAME,
    INVITE,
    NEW,
    RULES,
    STATS,
    TABLE,
    TOURNAMENT,
    ButtonData,
    read,
)
from bot.telegram.delivery.live_message import Posted
from bot.telegram.handlers import fallback, routes
from bot.telegram.handlers.chat_events import ChatEvents
from bot.telegram.handlers.commands import Command
from bot.telegram.handlers.request import ChatParts, Request, Unclear, place_of
from bot.telegram.handlers.routes import Handler
from bot.telegram.handlers.tournament import NEW_TOURNAMENT
from bot.telegram.parsing.games import UnclearGame
from bot.telegram.screens import menus
from bot.telegram.window.chat_window import chat_window
from bot.text.words import voice
from games.engine.voice import Refusal, phrase

log = logging.getLogger(__name__)

MEND_GAP_SECONDS = 60
# For each command that names a game: the kind and the tail of the button that does the same.
_BUTTONS_FOR_GAMES: dict[str, tuple[str, str]] = {
    Command.NEW: (NEW, menus.IN_PLACE),
    Command.INVITE: (INVITE, menus.IN_PLACE),
    Command.RULES: (RULES, "1"),
    Command.STATS: (STATS, "all:0"),
    Command.TOURNAMENT: (TOURNAMENT, NEW_TOURNAMENT),
}


def build_dispatcher(services: Services, chat: ChatParts) -> Dispatcher:
    """Whoever feeds it a tap also passes `button_data`: the tap's data, already read."""
    requests, events = Requests(services, chat), ChatEvents(services, chat)
    # Every filter must be async: aiogram sends a plain one through a thread.
    dispatcher = Dispatcher(disable_fsm=True)
    dispatcher.callback_query.register(requests.on_tap)
    dispatcher.message.register(
        requests.on_command, filters.Command(*Command, *routes.OWNERS_COMMANDS, ignore_case=True)
    )
    dispatcher.message.register(requests.on_words)
    dispatcher.message.register(events.on_message)
    dispatcher.my_chat_member.register(events.on_membership)
    return dispatcher


class Requests:
    def __init__(self, services: Services, chat: ChatParts) -> None:
        self._services = services
        self._chat = chat
        # By chat and id, the messages that were refused. Each may be put right by one edit.
        self._editable: LRUCache[tuple[int, int], bool] = LRUCache(10_000)
        self._mended_at = -inf
        self._is_mended = False

    async def on_command(self, message: Message, command: CommandObject) -> None:
        name, sender = command.command.casefold(), message.from_user
        if name in routes.OWNERS_COMMANDS and not (sender and sender.id == self._chat.owner.person):
            raise SkipHandler
        # `/new хвал @ourbot` has the bot's name in the wrong place.
        argument = re.sub(rf"@{self._chat.username}\b", "", command.args or "", flags=re.IGNORECASE)
        await self._on_message(message, routes.follow_command, name, argument.strip())

    async def on_words(self, message: Message) -> None:
        words = fallback.words_for_us(message, self._chat.username)
        if words is None or message.text is None:
            raise SkipHandler
        await self._on_message(message, fallback.unknown_words, "", words)

    async def _on_message(self, message: Message, handler: Handler, command: str, argument: str) -> None:
        key = message.chat.id, message.message_id
        if message.from_user is None or (message.edit_date and not self._editable.pop(key, False)):
            return
        request = self._request(message.from_user, message.chat)
        request.place, request.has_written = place_of(message), True
        request.command, request.argument = command, argument
        request.masked_as = message.sender_chat.id if message.sender_chat else None
        request.reply_to = message.reply_to_message.message_id if message.reply_to_message else None
        self._chat.painter.notice_message(*key)
        is_refused = await _answer(request, handler, _aimed_at_another(message, command, argument))
        if is_refused and not message.edit_date:
            self._editable[key] = True

    async def on_tap(self, tap: CallbackQuery, button_data: ButtonData) -> None:
        chat = tap.message.chat if tap.message else await self._guess_chat(tap, button_data)
        if chat is None:
            return
        request, beside = self._request(tap.from_user, chat), []
        request.tap, request.button = tap.id, button_data
        if isinstance(tap.message, Message):
            rows = tap.message.reply_markup.inline_keyboard if tap.message.reply_markup else ()
            beside = [read(button.callback_data or "") for row in rows for button in row]
            request.place = place_of(tap.message)
            request.message = Posted(tap.message.message_id, bool(tap.message.photo))
        # A forged tap must not be able to turn a table into a page of rules, or to delete it.
        request.offered = any(each.kind == button_data.kind for each in beside)
        request.answers_question = request.offered and any(each.kind == CLOSE for each in beside)
        # A question for one person names them on its closing button.
        asked = {each.first for each in beside if each.kind == CLOSE} - {"", str(tap.from_user.id)}
        await _answer(request, routes.follow_button, Refusal("not-your-question") if asked else None)

    def _request(self, user: User, chat: Chat) -> Request:
        """All that can be told without the store, which is enough to apologise for it."""
        person = Person(user.id, user.first_name, user.last_name or "")
        group = Group(chat.id, chat.title or "", language_for(user.language_code))
        return Request(
            services=self._services, chat=self._chat, person=person, place=Place(chat.id), group=group
        )

    async def _guess_chat(self, tap: CallbackQuery, button: ButtonData) -> Chat | None:
        """No tap says where it was made once a token's `callback_query_mode` has been changed.

        The mode cannot be read back, so it is reset when such a tap gives it away.
        Meanwhile a table's button works, since it names its table. A menu's could be in any chat.
        """
        if now() - self._mended_at >= MEND_GAP_SECONDS:
            self._mended_at, self._is_mended = now(), True
            log.warning("a tap came without its message, so callback_query_mode is being set to default")
            self._is_mended = await self._chat.painter.client.ask_for_tapped_messages()
        if button.kind not in (GAME, TABLE):
            say = voice(language_for(tap.from_user.language_code))
            self._chat.painter.answer(
                tap.id, say("tap-again" if self._is_mended else "tap-has-no-chat"), alert=True
            )
            return None
        # Data can be forged, so only a member is taken to have tapped in a table's group.
        if button.kind == TABLE and (session := self._services.sessions.get(button.first)):
            club = session.table.club
            with suppress(CannotCheck, StorageError):
                if await self._services.members.is_in_group(club.id, tap.from_user.id):
                    return Chat(id=club.id, type="group", title=club.title)
        return Chat(id=tap.from_user.id, type="private")


async def _answer(request: Request, handler: Handler, objection: Refusal | None) -> bool:
    """Turns whatever is raised into an answer, and gives whether that was a refusal."""
    is_refused = False
    try:
        await _look_up_sender(request)
        if objection:
            raise objection
        await _handle_if_admitted(request, handler)
    except Refusal as refusal:
        is_refused = True
        _refuse(request, refusal)
    except StorageError:
        request.answer(request.say("not-stored"), alert=True)
    except Exception:
        table_id = request.table and request.table.id
        log.exception("chat %s table %s: a request failed", request.place.chat, table_id)
        request.refuse(phrase("request-failed"))
    request.answer()
    return is_refused


async def _look_up_sender(request: Request) -> None:
    await request.services.profiles.look_up(request)
    for session in request.services.sessions.of(request.person.id):
        idle_tracker = chat_window(session).idle_tracker
        idle_tracker.touch(request.person.id)
        if request.place.private and request.has_written:
            idle_tracker.bury(request.person.id)


async def _handle_if_admitted(request: Request, handler: Handler) -> None:
    try:
        # A move needs a seat that its person has not left, and anyone may have their data erased.
        if not request.place.private and request.button.kind not in (GAME, FORGET):
            await request.services.members.admit(request, request.place.chat)
        await handler(request)
    except NotAMember as refusal:
        # In a large group Telegram does not tell us who leaves.
        await request.services.groups.see_out(refusal.chat, request.person.id)
        raise


def _refuse(request: Request, refusal: Refusal) -> None:
    if isinstance(refusal, UnclearGame) and (buttons := _BUTTONS_FOR_GAMES.get(request.command)):
        request.show(menus.did_you_mean(refusal, request.say_here, *buttons))
    elif isinstance(refusal, Unclear):
        request.show(refusal.screen)
    else:
        request.refuse(refusal.reason)


def _aimed_at_another(message: Message, command: str, argument: str) -> Refusal | None:
    """Moderators' bots have taught people to aim a command at someone by a reply or a name."""
    author = message.reply_to_message.from_user if message.reply_to_message else None
    is_reply_to_another = bool(author and not author.is_bot and author.id != (message.from_user or author).id)
    is_aimed = command in (Command.LEAVE, Command.FORGET) and (is_reply_to_another or argument)
    if is_aimed or (command == Command.JOIN and "@" in argument):
        return Refusal("only-for-yourself", command=command)
    return None
