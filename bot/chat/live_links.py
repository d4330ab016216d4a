"""The buttons that lead from the chat to the live table."""

from dataclasses import dataclass, replace

from aiogram.utils.link import create_telegram_link
from yarl import URL

from bot.chat.links import LIVE_LINK, bot_link
from bot.tables.table import Table
from bot.words import voice
from games.engine.screen import Button, Screen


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
        if not table.in_play:
            return screen
        *upper, last = screen.buttons
        return replace(screen, buttons=(*upper, (self.button(table, chat),), last))
