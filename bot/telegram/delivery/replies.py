"""Messages that belong to no table: replies, menus, pages of rules and figures."""

from cachetools import LRUCache

from bot.base.place import Place
from bot.telegram.delivery.live_message import Document, LiveMessage, Outcome, Posted, Receipt, Urgency
from bot.telegram.delivery.painter import Painter
from games.engine.screen import Screen

# A reply that would wait longer than this behind others in its chat is no longer worth sending.
LONGEST_QUEUE_SECONDS = 40
MOST_QUEUED = 100

_Entry = tuple[Place, Screen | Document, Receipt]


class Replies:
    def __init__(self, painter: Painter) -> None:
        self._painter = painter
        self._queued: dict[int, list[_Entry]] = {}
        self._posted: LRUCache[tuple[int, int], LiveMessage] = LRUCache(2000)

    def post(self, place: Place, content: Screen | Document) -> Receipt:
        """The same reply to several people who asked at once goes out once."""
        queued = self._queued.get(place.chat, [])
        for waiting_at, waiting, receipt in queued:
            if (waiting_at, waiting) == (place, content):
                return receipt
        wait = len(queued) * self._painter.pace.gap(place.chat)
        if len(queued) >= MOST_QUEUED or wait > LONGEST_QUEUE_SECONDS:
            receipt = Receipt()
            receipt.settle(Outcome.DROPPED)
            return receipt

        def draw() -> Screen | Document:
            # From now on it may be showing, and the same reply is owed again to whoever asks again.
            self._unqueue(place.chat, entry)
            return content

        receipt = self._painter.mark(LiveMessage(place, draw, self._remember), Urgency.AWAITED)
        entry = place, content, receipt
        self._queued.setdefault(place.chat, []).append(entry)
        return receipt

    def rewrite(self, place: Place, posted: Posted, screen: Screen) -> None:
        """Turn a notice to another page, in place."""
        live_message = self._posted.get((place.chat, posted.message))
        if live_message is None:
            live_message = LiveMessage(place, lambda: screen, self._remember, posted)
            self._posted[place.chat, posted.message] = live_message
        live_message.draw = lambda: screen
        self._painter.mark(live_message, Urgency.AWAITED)

    def release(self, place: Place, posted: Posted) -> None:
        """Give a notice's message up, for a table to go on in it."""
        self._posted.pop((place.chat, posted.message), None)

    def holds(self, place: Place, posted: Posted) -> bool:
        return self._posted.get((place.chat, posted.message)) is not None

    def remove(self, place: Place, posted: Posted) -> None:
        if live_message := self._posted.pop((place.chat, posted.message), None):
            self._painter.remove(live_message)
        else:
            self._painter.discard(place, posted)

    def _remember(self, live_message: LiveMessage, outcome: Outcome) -> None:
        content = live_message.draw()
        if live_message.posted and isinstance(content, Screen) and content.buttons:
            self._posted[live_message.place.chat, live_message.posted.message] = live_message

    def _unqueue(self, chat: int, entry: _Entry) -> None:
        if others := [each for each in self._queued.pop(chat, ()) if each is not entry]:
            self._queued[chat] = others
