"""Links and buttons that lead elsewhere in Telegram: to the bot, to a message, to the live table."""

from dataclasses import dataclass, replace

from aiogram.utils.deep_linking import create_deep_link
from aiogram.utils.link import create_telegram_link
from yarl import URL

from bot.base.place import SUPERGROUPS, Place
from bot.tables.table import Table
from bot.text.words import voice
from games.engine.screen import Button, Screen

# The first letter of a /start's payload. A table's id, a game or a chat follows.
JOIN_LINK, RULES_LINK, EXPORT_LINK = "j", "r", "x"
TOURNAMENT_LINK, LIVE_LINK, REVIEW_LINK = "t", "w", "v"
ADDED_LINK, HELLO_LINK = "added", "hello"


def bot_link(username: str, payload: str = "") -> str:
    return create_deep_link(username, "start", payload) if payload else create_telegram_link(username)


def join_link(username: str, table: Table) -> str:
    return bot_link(username, JOIN_LINK + table.id)


def add_to_group_link(username: str) -> str:
    return create_deep_link(username, "startgroup", ADDED_LINK)


def message_link(place: Place, message: int | None) -> str | None:
    """Only a supergroup's messages have one."""
    if message is None or place.chat >= SUPERGROUPS:
        return None
    path = (SUPERGROUPS - place.chat, place.topic, message)
    return create_telegram_link("c", *(str(part) for part in path if part))


@dataclass(frozen=True)
class LiveLinks:
    address: str
    username: str
    has_main_app: bool

    def button(self, table: Table, chat: int) -> Button:
        """Only a private chat can open an address as a Mini App. A group needs the main one, or the DM."""
        label = voice(table.language_of(chat))("button-live")
        if chat > 0:
            return Button(label, url=str(URL(self.address).update_query(table=table.id)), is_web_app=True)
        if self.has_main_app:
            return Button(label, url=create_telegram_link(self.username, startapp=table.id))
        return Button(label, url=bot_link(self.username, LIVE_LINK + table.id))

    def added_to(self, screen: Screen, table: Table, chat: int) -> Screen:
        # A friend comes by a link to the chat, and may want to go on in the app.
        if not (table.in_play or (table.in_lobby and table.circle)):
            return screen
        *upper, last = screen.buttons
        return replace(screen, buttons=(*upper, (self.button(table, chat),), last))
