"""Release 0.1's scene, display and screens, over the chat window."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from bot.chat import screens
from bot.chat.lobby_pages import page_after
from bot.chat.messages import TableMessages
from bot.chat.screens import hands, lobbies, matches
from bot.chat.screens.headings import duration, heading
from bot.chat.stats import leaderboard as boards
from bot.chat.stats import own_figures as own
from bot.chat.stats.query import StatsQuery
from bot.chat.window import ChatWindow
from bot.compat.house import House
from bot.delivery.canvas import Receipt, Urgency
from bot.names import voice_at
from bot.sessions import changes
from bot.sessions.state import SessionState
from bot.store.database import Transaction
from bot.store.figures import FeatTotal
from bot.store.tables import MessageRow
from bot.tables.table import Awaited, Table
from games.engine.game import Feat
from games.engine.screen import Draft, Screen


@dataclass(init=False)
class Scene:
    """A session's state and its lobby's page as one object."""

    table: Table
    page: str
    drafts: dict[int, Draft]
    overdue: bool
    challenger: tuple[str, int] | None

    def __init__(
        self,
        table: Table,
        page: str = "",
        drafts: dict[int, Draft] | None = None,
        overdue: bool = False,
        challenger: tuple[str, int] | None = None,
    ) -> None:
        self.state = SessionState(table, {} if drafts is None else drafts, overdue, challenger)
        self.window: ChatWindow | None = None
        self.page = page

    def __getattribute__(self, name: str) -> Any:
        return object.__getattribute__(_keeper(self, name), name)

    def __setattr__(self, name: str, value: object) -> None:
        object.__setattr__(_keeper(self, name), name, value)

    def advance(self, table: Table, mover: int | None, move: str) -> None:
        self.state.advance(table, mover, move)
        self.page = page_after(self.page, table)


def _keeper(scene: Scene, name: str) -> object:
    """Whichever object really holds that attribute."""
    own = object.__getattribute__(scene, "__dict__")
    if name in ("table", "drafts", "overdue", "challenger"):
        return own["state"]
    return own["window"] if name == "page" and own["window"] else scene


class Display:
    def __init__(self, house: House, scene: Scene, give_up: Callable[[bool], None]) -> None:
        """A scene that has a window already keeps it."""
        if scene.window is None:
            messages, page = TableMessages(scene.state, house.database, house.errands), scene.page
            scene.window = ChatWindow(
                scene.state,
                messages,
                house.painter,
                house.line,
                house.username,
                lambda why: give_up(why == "fault"),
            )
            scene.page = page
        self._window, self._state = scene.window, scene.state

    @property
    def receipts(self) -> dict[int, Receipt]:
        return self._window.receipts

    @property
    def closed(self) -> bool:
        return self._state.closed

    @closed.setter
    def closed(self, closed: bool) -> None:
        self._state.closed = closed

    def adopt(self, messages: list[MessageRow]) -> None:
        self._window.adopt(messages)

    def follow(self, before: Table | None, mover: int | None = None) -> None:
        self._window.show(changes.Committed(before, mover))

    def redraw(self, *, dormant: bool = False) -> None:
        self._window.redraw(dormant=dormant)

    def mark_hand(self, person: int, urgency: Urgency, *, afresh: bool = False) -> None:
        self._window.mark_hand(person, urgency, afresh=afresh)

    def redraw_hand(self, person: int) -> None:
        self._window.show(changes.TurnRestarted(person))

    def mark_table(self, *, afresh: bool = False) -> None:
        self._window.mark_table(afresh=afresh)

    def relocate(self) -> None:
        self._window.show(changes.Relocated())

    def notice_touch(self, person: int) -> None:
        self._window.attention.touch(person)

    def wait_for_people(self) -> None:
        self._window.show(changes.WaitingForPeople())

    def remind(self, person: int, seconds: int) -> None:
        self._state.time_left = seconds
        self._window.show(changes.TimeIsShort(person, seconds))

    async def show_ending(self) -> None:
        await self._window.show_ending()


def awaited(table: Table) -> Awaited | None:
    return table.awaited


def in_group(scene: Scene, username: str) -> Screen:
    return screens.in_group(scene.state, scene.page, username)


def in_private(scene: Scene, person: int, username: str, table_message: int | None) -> Screen:
    return screens.in_private(scene.state, scene.page, person, username, table_message)


def lobby_screen(scene: Scene, username: str) -> Screen:
    return lobbies.lobby_screen(scene.state.table, scene.page, username)


def hand_screen(scene: Scene, person: int, table_message: int | None) -> Screen:
    return hands.hand_screen(scene.state, person, table_message)


def reminder(table: Table, person: int, seconds: int) -> Screen:
    say = voice_at(table, table.language_of(person))
    rounded = seconds if seconds < 120 else seconds // 60 * 60
    return Screen(say("reminder", table=heading(table, say), time=duration(rounded, say)))


def table_screen(scene: Scene, username: str) -> Screen:
    return matches.table_screen(scene.state, username)


async def leaderboard(
    transaction: Transaction, chat: int, asker: int, outlook: StatsQuery, moment: float, language: str
) -> Screen:
    return await boards.leaderboard(transaction, chat, asker, outlook, moment, language)


async def own_figures(
    transaction: Transaction, chat: int, person: int, outlook: StatsQuery, moment: float, language: str
) -> Screen:
    return await own.own_figures(transaction, chat, person, outlook, moment, language)


def feat_value(feat: Feat, deed: FeatTotal) -> int:
    return boards.feat_value(feat, deed)
