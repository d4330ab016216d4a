"""«Разбор» in a DM: one message that shows the progress, and then a mistake on each page."""

from functools import partial

from bot.base.place import Place
from bot.services.reviews import Review
from bot.store.people import Person
from bot.telegram.buttons import REVIEW, keyboard
from bot.telegram.delivery.live_message import LiveMessage, Receipt, Urgency
from bot.telegram.delivery.painter import Painter
from bot.telegram.screens.hands import as_preferred
from bot.telegram.screens.notes import name_legend
from bot.text.headings import game_name
from bot.text.names import voice_at
from bot.text.verdicts import verdict
from games.engine.hand import unprompted
from games.engine.screen import Button, Screen, dotted, lines, paragraphs
from games.engine.voice import Voice

BAR = 10


class ReviewMessages:
    def __init__(self, painter: Painter) -> None:
        self._painter = painter
        self._following: dict[Review, LiveMessage] = {}

    def show(self, review: Review, reader: Person, language: str, place: Place) -> Receipt:
        """In a new message. An earlier one that is still showing the progress goes."""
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


def review_page(review: Review, page: int, reader: Person, language: str) -> Screen:
    say = voice_at(review.table, language)
    title = dotted(say("review-title"), game_name(review.table, say))
    if not review.mistakes:
        return Screen(lines(title, _status(review, say)))
    page = min(page, len(review.mistakes) - 1)
    mistake, game = review.mistakes[page], review.table.game
    hand = unprompted(game.screens.hand(mistake.decision.view, (), say))
    top = dotted(title, say("review-page", number=page + 1, shown=len(review.mistakes), found=review.found))
    judged = verdict(game, mistake, say)
    return Screen(
        paragraphs(top, hand.text, judged),
        keyboard(_page_buttons(review, page, say)),
        as_preferred(hand.picture, reader.preferences),
        # The picture has the rest, and a longer caption would push it off a phone's screen.
        lines(top, hand.caption.partition("\n")[0], name_legend(say), judged),
    )


def _status(review: Review, say: Voice) -> str:
    if review.stage == "working":
        filled = round(BAR * review.progress)
        return say(
            "review-working", bar="▰" * filled + "▱" * (BAR - filled), percent=round(100 * review.progress)
        )
    if review.stage == "done":
        return say("review-clean", count=review.moves) if review.moves else say("review-no-moves")
    return say("review-waiting") if review.stage == "waiting" else say("review-failed")


def _page_buttons(review: Review, page: int, say: Voice) -> tuple[Button | None, ...]:
    def to(label: str, other: int) -> Button | None:
        data = f"{REVIEW}:{review.table.id}:{other}"
        return Button(label, data) if 0 <= other < len(review.mistakes) else None

    return to(say("button-back"), page - 1), to(say("button-more"), page + 1)
