"""When a handler runs. Every filter is async: aiogram sends a plain one through a thread."""

import re

from aiogram import Bot, Router, filters
from aiogram.dispatcher.event.handler import CallbackType
from aiogram.types import CallbackQuery, Message

from bot.telegram.buttons import COMMAND, TABLE, ButtonData
from bot.telegram.handlers.commands import Command

# With this flag a handler is given the `session` that the request is about.
AT_TABLE = "at_table"


class OnCommand(filters.Command):
    """In any letter case. Gives the handler the words after it, as `argument`."""

    def __init__(self, command: Command) -> None:
        super().__init__(command.value, ignore_case=True)

    async def __call__(self, message: Message, bot: Bot) -> bool | dict[str, object]:
        found = await super().__call__(message, bot)
        if not isinstance(found, dict):
            return False
        # `/new хвал @ourbot` has the bot's name in the wrong place.
        ours = rf"@{(await bot.me()).username}\b"
        return found | {
            "argument": re.sub(ours, "", found["command"].args or "", flags=re.IGNORECASE).strip()
        }


class OnCommandButton(filters.Filter):
    """A button that offers a command to someone who mistyped it. The handler gets what typing it gives."""

    def __init__(self, command: Command) -> None:
        self._command = command

    async def __call__(self, _: CallbackQuery, button_data: ButtonData) -> bool | dict[str, object]:
        if (button_data.kind, button_data.first) != (COMMAND, self._command):
            return False
        return {"command": filters.CommandObject(command=self._command), "argument": ""}


class OnLink(filters.Filter):
    """A /start in a DM whose payload is of this kind. The handler's `argument` is the rest of it."""

    def __init__(self, kind: str, rest: str = ".*") -> None:
        self._payload = re.compile(f"{kind}({rest})", re.DOTALL)

    async def __call__(self, message: Message, argument: str) -> bool | dict[str, object]:
        found = self._payload.fullmatch(argument)
        return message.chat.type == "private" and found is not None and {"argument": found[1]}


class OnButton(filters.Filter):
    def __init__(self, kind: str) -> None:
        self._kind = kind

    async def __call__(self, _: CallbackQuery, button_data: ButtonData) -> bool:
        return button_data.kind == self._kind


class OnTableButton(filters.Filter):
    """Gives the handler what the button carries after its action, as `argument`."""

    def __init__(self, action: str) -> None:
        self._action = action

    async def __call__(self, _: CallbackQuery, button_data: ButtonData) -> bool | dict[str, object]:
        return (
            button_data.kind == TABLE
            and button_data.second == self._action
            and {"argument": button_data.rest}
        )


def register_command(router: Router, command: Command, handler: CallbackType, **flags: bool) -> None:
    router.message.register(handler, OnCommand(command), flags=flags)
    router.callback_query.register(handler, OnCommandButton(command), flags=flags)


def register_at_table(router: Router, action: Command | str, handler: CallbackType) -> None:
    """For a table's button. A command is one as well, so that a DM can ask which table is meant."""
    router.callback_query.register(handler, OnTableButton(action), flags={AT_TABLE: True})
    if isinstance(action, Command):
        register_command(router, action, handler, **{AT_TABLE: True})
