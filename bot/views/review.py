"""A page of a review: how the work is going, or one mistake with the table as it stood then."""

from dataclasses import dataclass

from bot.services.reviews import Review
from bot.text.headings import game_name
from bot.text.names import voice_at
from bot.text.verdicts import cost_words, verdict
from games.engine.cards import PACK_54, Cards
from games.engine.hand import unprompted
from games.engine.picture import Picture
from games.engine.review import Mistake
from games.engine.screen import dotted
from games.engine.voice import Voice

BAR_LENGTH = 10


@dataclass(frozen=True)
class ShownMistake:
    heading: str  # Which one it is, of how many.
    position: str  # The table and the reader's cards, wholly in words.
    picture: Picture | None  # The same, to be drawn,
    caption: str  # and the one line that a picture needs beside it.
    played: str
    better: str
    played_cards: Cards  # Those that each move names, if it names any.
    better_cards: Cards
    cost: str
    why: str
    verdict: str  # What was played, what it cost, and why another move was better.


@dataclass(frozen=True)
class ReviewPage:
    title: str
    page: int  # From 0. It is the last one if the page asked for was past the end.
    pages: int
    status: str  # Said while there is no mistake to show.
    mistake: ShownMistake | None


def review_view(review: Review, page: int, language: str) -> ReviewPage:
    say, pages = voice_at(review.table, language), len(review.mistakes)
    title = dotted(say("review-title"), game_name(review.table, say))
    if not pages:
        return ReviewPage(title, 0, 0, _status(review, say), None)
    page = min(page, pages - 1)
    heading = say("review-page", number=page + 1, shown=pages, found=review.found)
    return ReviewPage(title, page, pages, "", _shown(review, review.mistakes[page], heading, say))


def _shown(review: Review, mistake: Mistake, heading: str, say: Voice) -> ShownMistake:
    game, view = review.table.game, mistake.decision.view
    assert game.coach is not None
    hand = unprompted(game.screens.hand(view, (), say))
    return ShownMistake(
        heading=heading,
        position=hand.text,
        picture=hand.picture,
        caption=hand.caption.partition("\n")[0],
        played=game.coach.name_move(view, mistake.decision.played, say),
        better=game.coach.name_move(view, mistake.better, say),
        played_cards=_cards_in(mistake.decision.played),
        better_cards=_cards_in(mistake.better),
        cost=cost_words(game, mistake, say),
        why=say.tell(mistake.why),
        verdict=verdict(game, mistake, say),
    )


def _cards_in(move: str) -> Cards:
    return tuple(word for word in move.split() if word in PACK_54)


def _status(review: Review, say: Voice) -> str:
    if review.stage == "working":
        filled = round(BAR_LENGTH * review.progress)
        bar = "▰" * filled + "▱" * (BAR_LENGTH - filled)
        return say("review-working", bar=bar, percent=round(100 * review.progress))
    if review.stage == "done":
        return say("review-clean", count=review.moves) if review.moves else say("review-no-moves")
    return say("review-waiting") if review.stage == "waiting" else say("review-failed")
