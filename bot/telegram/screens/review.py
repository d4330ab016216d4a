"""A page of a review as a message."""

from bot.services.reviews import Review
from bot.store.people import Person
from bot.telegram.buttons import REVIEW, keyboard
from bot.telegram.screens.hands import as_preferred
from bot.telegram.screens.notes import name_legend
from bot.text.names import voice_at
from bot.views.review import review_view
from games.engine.screen import Button, Screen, dotted, lines, paragraphs


def review_page(review: Review, page: int, reader: Person, language: str) -> Screen:
    view, say = review_view(review, page, language), voice_at(review.table, language)
    if (mistake := view.mistake) is None:
        return Screen(lines(view.title, view.status))

    def turn_to(label: str, other: int) -> Button | None:
        return Button(label, f"{REVIEW}:{review.table.id}:{other}") if 0 <= other < view.pages else None

    top = dotted(view.title, mistake.heading)
    return Screen(
        paragraphs(top, mistake.position, mistake.verdict),
        keyboard((turn_to(say("button-back"), view.page - 1), turn_to(say("button-more"), view.page + 1))),
        as_preferred(mistake.picture, reader.preferences),
        # The picture has the rest, and a longer caption would push it off a phone's screen.
        lines(top, mistake.caption, name_legend(say), mistake.verdict),
    )
