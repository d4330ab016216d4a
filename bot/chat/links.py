"""Links into Telegram: to the bot, with what its Start button is to do, and to a message."""

from aiogram.utils.deep_linking import create_deep_link
from aiogram.utils.link import create_telegram_link

from bot.place import SUPERGROUPS, Place
from bot.tables.table import Table

# The first letter of a /start's payload. A table's id, a game or a chat follows.
JOIN_LINK, RULES_LINK, EXPORT_LINK = "j", "r", "x"
TOURNAMENT_LINK, LIVE_LINK, REVIEW_LINK = "t", "w", "v"
ADDED_LINK = "added"


def bot_link(username: str, payload: str = "") -> str:
    return create_deep_link(username, "start", payload) if payload else create_telegram_link(username)


def join_link(username: str, table: Table) -> str:
    return bot_link(username, JOIN_LINK + table.id)


def add_to_group_link(username: str) -> str:
    return create_deep_link(username, "startgroup", ADDED_LINK)


def message_link(place: Place, message: int) -> str | None:
    """Only a supergroup's messages have one."""
    if place.chat >= SUPERGROUPS:
        return None
    path = (SUPERGROUPS - place.chat, place.topic, message)
    return create_telegram_link("c", *(str(part) for part in path if part))
