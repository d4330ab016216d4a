"""A table's passing messages, which are taken away once they are no longer true."""

from bot.delivery.canvas import Canvas, Receipt, Urgency
from bot.delivery.painter import Painter
from bot.place import Place
from games.engine.screen import Screen


class Asides:
    """Those of one kind, of which a chat has only the latest."""

    __slots__ = ("_painter", "_posted")

    def __init__(self, painter: Painter) -> None:
        self._painter = painter
        self._posted: dict[int, tuple[Canvas, Receipt]] = {}

    def post(self, place: Place, screen: Screen) -> Receipt:
        if earlier := self._posted.get(place.chat):
            self._painter.remove(earlier[0])
        message = Canvas(place, lambda: screen)
        receipt = self._painter.mark(message, Urgency.AWAITED)
        self._posted[place.chat] = (message, receipt)
        return receipt

    async def wait_until_shown(self) -> None:
        for _message, receipt in list(self._posted.values()):
            await receipt.wait()

    def withdraw(self) -> None:
        while self._posted:
            _chat, (message, _receipt) = self._posted.popitem()
            self._painter.remove(message)
