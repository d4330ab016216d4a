"""What is checked of a request before its handler: whose it is to make, and on whom it is meant to act."""

from typing import Any

from aiogram.filters import CommandObject
from aiogram.types import CallbackQuery, Message, TelegramObject

from bot.services.access import NotAMember
from bot.telegram.buttons import CLOSE, FORGET, GAME, ButtonData, read
from bot.telegram.handlers.commands import Command
from bot.telegram.handlers.middlewares import Handler
from bot.telegram.handlers.request import Request
from games.engine.voice import Refusal


async def check_access(handler: Handler, event: TelegramObject, data: dict[str, Any]) -> None:
    request: Request = data["request"]
    button_data: ButtonData | None = data.get("button_data")
    if isinstance(event, CallbackQuery):
        _check_is_asked(event)
    elif isinstance(event, Message) and (command := data.get("command")):
        _check_is_for_sender(event, command, data.get("argument", ""))
    try:
        # A move needs a seat that its person has not left, and anyone may have their data erased.
        if not request.place.private and not (button_data and button_data.kind in (GAME, FORGET)):
            await data["members"].admit(request, request.place.chat)
        await handler(event, data)
    except NotAMember as refusal:
        # In a large group Telegram does not tell us who leaves.
        await data["groups"].see_out(refusal.chat, request.person.id)
        raise


def _check_is_asked(tap: CallbackQuery) -> None:
    """A question for one person names them on its closing button."""
    markup = tap.message.reply_markup if isinstance(tap.message, Message) else None
    for button in (button for row in (markup.inline_keyboard if markup else ()) for button in row):
        kind, asked, *_rest = read(button.callback_data or "")
        if kind == CLOSE and asked not in ("", str(tap.from_user.id)):
            raise Refusal("not-your-question")


def _check_is_for_sender(message: Message, command: CommandObject, argument: str) -> None:
    """Moderators' bots have taught people to aim a command at someone by a reply or a name."""
    name = command.command.lower()
    author = message.reply_to_message.from_user if message.reply_to_message else None
    is_reply_to_another = bool(author and not author.is_bot and author.id != (message.from_user or author).id)
    is_aimed = name in (Command.LEAVE, Command.FORGET) and (is_reply_to_another or argument)
    if is_aimed or (name == Command.JOIN and "@" in argument):
        raise Refusal("only-for-yourself", command=name)
