"""What a table's messages show at the moment that the painter comes to them."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, replace
from math import inf

from bot.base.tasks import now
from bot.base.user_text import shown
from bot.sessions.state import SessionState
from bot.tables.table import Table
from bot.telegram.delivery.live_message import Posted
from bot.telegram.screens import endings, hands, lobbies, matches
from bot.telegram.window.messages import TableMessages, WindowParts
from bot.telegram.window.presence import Floods
from bot.text.names import voice_at
from games.engine.screen import Screen, lines

MOST_SHOWN = 2
# A remark stays for this long after the first frame that has it, since frames may follow each other fast.
READING_SECONDS = 15


@dataclass(slots=True)
class _Remark:
    author: int
    text: str
    goes_at: float = inf


class Remarks:
    """What the others have said at the table. It rides on a hand's next redraw, and causes none."""

    __slots__ = ("_by_reader",)

    def __init__(self) -> None:
        self._by_reader: dict[int, deque[_Remark]] = {}

    def add(self, readers: Iterable[int], author: int, text: str) -> None:
        for reader in set(readers) - {author}:
            self._by_reader.setdefault(reader, deque(maxlen=MOST_SHOWN)).append(_Remark(author, text))

    def added_to(self, screen: Screen, table: Table, reader: int) -> Screen:
        """Not those of someone who has lost their seat since, as by /forget."""
        waiting = self._by_reader.get(reader, ()) if table.hears_talk(reader) else ()
        current = [each for each in waiting if now() < each.goes_at and each.author in table.people]
        if not current:
            return screen
        for remark in current:
            remark.goes_at = min(remark.goes_at, now() + READING_SECONDS)
        say = voice_at(table, table.language_of(reader))
        said = [say("talk-remark", who=table.people[each.author], text=shown(each.text)) for each in current]
        return replace(screen, text=lines(screen.text, *said), caption=lines(screen.caption, *said))


class Drawing:
    __slots__ = ("_floods", "_linked", "_messages", "_pages", "_parts", "_state", "_unasked", "remarks")

    def __init__(
        self, state: SessionState, messages: TableMessages, floods: Floods, parts: WindowParts
    ) -> None:
        # Of the lobby, by chat. A group's has one, and friends each have their own.
        self._pages: dict[int, str] = {}
        self._unasked: set[int] = set()  # The people whose hand, as last drawn, asks for no move.
        self.remarks = Remarks()
        self._state = state
        self._messages = messages
        self._floods = floods
        self._parts = parts
        self._linked: Posted | None = None  # The group's message, as the hands know it.

    def group(self) -> Screen:
        cut_off = self._floods.wait_at(self._state.table)
        self._floods.is_told = bool(cut_off)
        screen = in_group(
            self._state, self._pages.get(self._state.table.club.id, ""), self._parts.username, cut_off
        )
        return self._with_live_link(screen, self._state.table.place.chat)

    def page(self, person: int) -> str:
        """Of the lobby, as they see it."""
        return self._pages.get(self._lobby_chat(person), "")

    def turn_to(self, person: int, page: str) -> None:
        self._pages[self._lobby_chat(person)] = page

    def drop_outdated_pages(self) -> None:
        self._pages = {
            chat: lobbies.page_after(page, self._state.table) for chat, page in self._pages.items()
        }

    def _lobby_chat(self, person: int) -> int:
        board = self._state.table.board
        return board.chat if board else person

    def may_be_asking(self, person: int) -> bool:
        return person not in self._unasked

    def hand(self, person: int) -> Screen:
        table = self._state.table
        is_asked = person in table.people and table.is_waiting_for(table.people[person])
        self._unasked = self._unasked - {person} if is_asked else self._unasked | {person}
        posted = self._messages.group.posted if self._messages.group else None
        self._linked = self._linked or posted
        screen = in_private(
            self._state, self._pages.get(person, ""), person, self._parts.username, posted and posted.message
        )
        return self._with_live_link(self.remarks.added_to(screen, self._state.table, person), person)

    def _with_live_link(self, screen: Screen, chat: int) -> Screen:
        live = self._parts.live
        return live.added_to(screen, self._state.table, chat) if live else screen

    def drop_old_link(self, group: Posted | None) -> bool:
        """Whether the hands link to an earlier message than this one, and so must be redrawn."""
        if self._linked in (None, group):
            return False
        self._linked = None
        return True


def in_group(state: SessionState, page: str, username: str, cut_off: float = 0) -> Screen:
    table = state.table
    if table.ending:
        return endings.last_table(table)
    if table.dealt:
        return matches.table_screen(state, username, cut_off)
    return lobbies.lobby_screen(table, page, username, table.club.id)


def in_private(
    state: SessionState, page: str, person: int, username: str, table_message: int | None
) -> Screen:
    table = state.table
    if table.ending:
        return endings.last_hand(table, person)
    if table.dealt:
        return hands.hand_screen(state, person, table_message)
    if table.board is None:
        return lobbies.lobby_screen(table, page, username, person)
    return lobbies.invitation(table, person, table_message)
