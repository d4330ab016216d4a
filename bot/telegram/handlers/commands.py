"""The one list of commands. `routes.py` answers them by it, and Telegram's menu is made from it."""

from collections.abc import Iterable
from enum import StrEnum, auto

from aiogram.methods import SetMyCommands, SetMyDescription, SetMyShortDescription, TelegramMethod
from aiogram.types import BotCommand, BotCommandScopeAllPrivateChats, BotCommandScopeDefault

from bot.base.languages import LANGUAGES, READS_RUSSIAN, language_for
from bot.text.words import voice
from games.engine.voice import Voice, plain


class Command(StrEnum):
    """In the menu's order. The words for each are `command-NAME`."""

    NEW = auto()
    INVITE = auto()
    JOIN = auto()
    ADDBOT = auto()
    DEAL = auto()
    TABLES = auto()
    TABLE = auto()
    HAND = auto()
    SCORE = auto()
    STATS = auto()
    HISTORY = auto()
    REVIEW = auto()
    TOURNAMENT = auto()
    RULES = auto()
    PAUSE = auto()
    RESUME = auto()
    LEAVE = auto()
    STOP = auto()
    SETTINGS = auto()
    EXPORT = auto()
    FORGET = auto()
    HELP = auto()
    START = auto()


# All commands work everywhere, and /help lists them. A private chat's menu has only the first few.
_IN_GROUPS = [command for command in Command if command not in (Command.START, Command.INVITE)]
_IN_PRIVATE = [Command.NEW, Command.INVITE, Command.STATS, Command.RULES, Command.SETTINGS, Command.HELP]


def menu_calls() -> list[TelegramMethod[bool]]:
    """The calls that set the menus and descriptions, in the language that each reader would get."""
    # Telegram takes only codes of two letters. With no code, the texts are for everyone else.
    codes = dict.fromkeys(code for code in (*READS_RUSSIAN, *LANGUAGES) if len(code) == 2)
    return [call for code in (*codes, None) for call in _calls_for(code)]


def _calls_for(code: str | None) -> list[TelegramMethod[bool]]:
    say = voice(language_for(code or "en"))
    in_groups, in_private = _menu(_IN_GROUPS, say), _menu(_IN_PRIVATE, say)
    return [
        SetMyCommands(commands=in_groups, scope=BotCommandScopeDefault(), language_code=code),
        SetMyCommands(commands=in_private, scope=BotCommandScopeAllPrivateChats(), language_code=code),
        SetMyDescription(description=plain(say("about")), language_code=code),
        SetMyShortDescription(short_description=say("about-short"), language_code=code),
    ]


def _menu(listed: Iterable[Command], say: Voice) -> list[BotCommand]:
    return [BotCommand(command=each.value, description=say(f"command-{each}")) for each in listed]
