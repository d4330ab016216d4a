"""A table's passing messages, which are taken away once they are no longer true."""

from collections.abc import Callable, Container, Iterator

from bot.delivery.canvas import Canvas, Posted, Receipt, Urgency
from bot.delivery.painter import Painter
from bot.place import Place
from games.engine.screen import Screen


class Asides:
    """Those of one kind, of which a chat has only the latest."""

    __slots__ = ("_on_shown", "_painter", "_posted")

    def __init__(self, painter: Painter, on_shown: Callable[[], None] = lambda: None) -> None:
        self._painter = painter
        self._on_shown = on_shown
        self._posted: dict[int, tuple[Canvas, Receipt]] = {}

    def __iter__(self) -> Iterator[Canvas]:
        return (message for message, _receipt in self._posted.values())

    def post(self, place: Place, draw: Callable[[], Screen], posted: Posted | None = None) -> None:
        """With `posted` it goes on in a message from before a restart."""
        if earlier := self._posted.get(place.chat):
            self._painter.remove(earlier[0])
        message = Canvas(place, draw, lambda *_: self._on_shown(), posted, edit_only=True)
        self._posted[place.chat] = (message, self._painter.mark(message, Urgency.AWAITED))

    def redraw(self) -> None:
        for message in self:
            self._painter.mark(message, Urgency.TABLE)

    async def wait_until_shown(self) -> None:
        for _message, receipt in list(self._posted.values()):
            await receipt.wait()

    def withdraw(self, but_for: Container[int] = ()) -> None:
        for chat in [chat for chat in self._posted if chat not in but_for]:
            self._painter.remove(self._posted.pop(chat)[0])
