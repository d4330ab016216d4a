"""/stats as a message: a leaderboard or one's own figures, with buttons for other games and periods."""

from collections.abc import Iterable

from bot.telegram.buttons import STATS, keyboard
from bot.telegram.delivery.client import CAPTION_LENGTH, length
from bot.telegram.screens.menus import side_by_side
from bot.text.names import ROBOT
from bot.views.leaderboard import Leaderboard, Rating, Row
from bot.views.own_figures import OwnFigures
from bot.views.periods import PERIODS, Offer, StatsQuery, games_offered, periods_offered, seasons_offered
from games.engine.screen import Button, Keyboard, Screen, dotted, lines, paragraphs
from games.engine.voice import Voice

# In a button's data, in place of the page: show the list of games under the same figures.
CHOOSING = "games"


def leaderboard_screen(board: Leaderboard, say: Voice) -> Screen:
    rows = [_row(row, say) for row in board.rows]
    if board.own_row:
        rows += ["…", _row(board.own_row, say)]
    text = paragraphs(
        say("stats-heading", title=board.query.title(say)),
        lines(*rows) or say("stats-empty"),
        lines(*(words if is_rated else f"{words} {ROBOT}" for words, is_rated in board.records)),
        lines(*board.legend),
    )
    return Screen(text, _buttons(board.query, board.pages, say))


def _row(row: Row, say: Voice) -> str:
    name = f"<b>{row.name}</b> {row.honours}".rstrip()
    points = "" if row.evening_points is None else f"<b>{say('stats-points', count=row.evening_points)}</b>"
    figures = dotted(points, _rating(row.rating) if row.rating else "", row.tally)
    return f"{row.medal or f'{row.place}.'} {name} — {figures}"


def _rating(rating: Rating) -> str:
    return f"{'≈' if rating.is_provisional else ''}<b>{rating.value}</b>"


def own_figures_screen(own: OwnFigures, say: Voice) -> Screen:
    """The ratings are left out of a caption that would be too long with them."""
    rivals = [say("stats-rivalry", **rival._asdict()) for rival in own.rivals]
    body = paragraphs(
        say("stats-own-heading", title=own.query.title(say)),
        lines(*(f"<b>{game}</b> — {tally}" for game, tally in own.tallies)) or say("stats-empty"),
        lines(*(f"{feat}: <b>{value}</b>" for feat, value in own.feats)),
        lines(*own.honours),
        lines(say("stats-rivals"), *rivals) if rivals else "",
        own.practice_legend,
    )
    careers = [dotted(f"{name} — {_rating(rating)}", streak) for name, rating, streak in own.careers]
    text = paragraphs(body, lines(say("stats-ratings"), *careers, own.rating_legend) if careers else "")
    caption = text if length(text) <= CAPTION_LENGTH else body
    return Screen(text, _buttons(own.query, 1, say), own.chart, caption)


def game_choice(query: StatsQuery, say: Voice) -> Keyboard:
    return side_by_side(_offered(games_offered(query, say)))


def _buttons(query: StatsQuery, pages: int, say: Voice) -> Keyboard:
    page, periods = query.page, _offered(periods_offered(query, say))
    back = Button(say("button-back"), _data(query, page - 1)) if page else None
    more = Button(say("button-more"), _data(query, page + 1)) if page + 1 < pages else None
    return keyboard(
        (back, more),
        _offered(seasons_offered(query, say)),
        periods[: len(PERIODS)],
        periods[len(PERIODS) :],
        (Button(f"{query.game_name(say)} ▾", _data(query, CHOOSING)),),
    )


def _offered(offers: Iterable[Offer]) -> tuple[Button, ...]:
    return tuple(
        Button(label, _data(query, 0), "primary" if is_chosen else None) for label, query, is_chosen in offers
    )


def _data(query: StatsQuery, page: int | str) -> str:
    return f"{STATS}:{query.game}:{query.period}:{page}"
