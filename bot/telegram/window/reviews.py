"""«Разбор» in a DM: one message that shows the progress, and then a mistake on each page."""

from functools import partial

from bot.base.place import Place
from bot.services.reviews import Review
from bot.store.people import Person
from bot.telegram.delivery.live_message import LiveMessage, Receipt, Urgency
from bot.telegram.delivery.painter import Painter
from bot.telegram.screens.review import review_page


class ReviewMessages:
    def __init__(self, painter: Painter) -> None:
        self._painter = painter
        self._following: dict[Review, LiveMessage] = {}

    def show(self, review: Review, reader: Person, language: str, place: Place) -> Receipt:
        """Posts the review anew, and deletes any earlier message that is still showing its progress."""
        if earlier := self._following.get(review):
            self._painter.remove(earlier)
        message = LiveMessage(place, lambda: review_page(review, 0, reader, language))
        if not review.is_over:
            self._following[review], review.on_change = message, partial(self._redraw, review)
        return self._painter.mark(message, Urgency.AWAITED)

    def _redraw(self, review: Review) -> None:
        if review.is_over:
            self._painter.mark(self._following.pop(review), Urgency.AWAITED)
        else:
            self._painter.mark(self._following[review], Urgency.SPARE)
