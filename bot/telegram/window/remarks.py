"""What the others have said at the table. It rides on a hand's next redraw, and causes none."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, replace
from math import inf

from bot.base.tasks import now
from bot.base.user_text import shown
from bot.tables.table import Table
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
