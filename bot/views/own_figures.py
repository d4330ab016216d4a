"""One person's figures over all their clubs, with a chart of their ratings."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.base.place import FRIENDS
from bot.base.user_text import title_of
from bot.base.zones import UNCHOSEN
from bot.services.figures import PersonFigures
from bot.services.rating import SETTLED_MATCHES, UNKNOWN, rating_of
from bot.store.figures import CHART_POINTS, Career, FeatTotal, Rivalry
from bot.store.titles import Title
from bot.text.names import own_name, told_apart
from bot.text.times import date_words, month_words
from bot.text.words import voice
from bot.views.leaderboard import CUP, SHORTEST_STREAK, Rating, feat_value, tally_words
from bot.views.periods import StatsQuery
from games.catalog import GAMES
from games.engine.picture import Chart, Curve
from games.engine.screen import dotted
from games.engine.voice import Voice

MOST_SEASONS = 6
USUAL_MATCH_SECONDS = 1800


class CareerRow(NamedTuple):
    name: str  # The game and the club.
    rating: Rating
    best_streak: str  # Empty if it is too short to mention.


class Rival(NamedTuple):
    """In how many matches the reader finished ahead of them, behind them, and level."""

    name: str
    ahead: int
    behind: int
    level: int


@dataclass(frozen=True)
class OwnFigures:
    query: StatsQuery
    tallies: list[tuple[str, str]]  # A game's name, and the matches played and won in it.
    practice_legend: str
    feats: list[tuple[str, int]]
    honours: list[str]
    rivals: list[Rival]
    careers: list[CareerRow]
    rating_legend: str
    chart: Chart | None


def own_figures(figures: PersonFigures, query: StatsQuery, language: str) -> OwnFigures:
    say, tallies = voice(language), figures.tallies
    careers = [_career_row(career, say) for career in figures.careers]
    has_practice = any(tally.practice_games for tally in tallies.values())
    is_provisional = any(career.rating.is_provisional for career in careers)
    return OwnFigures(
        query=query,
        tallies=[(say(f"{game}-name"), tally_words(tallies[game], say)) for game in GAMES if game in tallies],
        practice_legend=say("stats-legend") if has_practice else "",
        feats=_feats(figures.feats, query.game, say) if query.game else [],
        honours=_honours(figures.titles, say),
        rivals=_rivals(figures.rivalries, language),
        careers=careers,
        rating_legend=say("stats-provisional", count=SETTLED_MATCHES) if is_provisional else "",
        chart=_chart(figures, query, say),
    )


def _feats(totals: list[FeatTotal], game: str, say: Voice) -> list[tuple[str, int]]:
    feats = []
    for feat in GAMES[game].feats:
        values = [feat_value(feat, total) for total in totals if total.name == feat.name]
        if any(values):
            feats.append((say(f"feat-{feat.name}"), max(values) if feat.kept == "max" else sum(values)))
    return feats


def _honours(titles: list[Title], say: Voice) -> list[str]:
    seasons = [month_words(title.season, say) for title in titles if not title.cup]
    honours = [say("stats-own-seasons", months=", ".join(seasons[-MOST_SEASONS:]))] if seasons else []
    if cups := len(titles) - len(seasons):
        honours.append(f"{CUP} {say('stats-own-cups', count=cups)}")
    return honours


def _rivals(rivalries: list[Rivalry], language: str) -> list[Rival]:
    names = told_apart(tuple(own_name(each.name, each.surname) for each in rivalries), language)
    return [
        Rival(name, each.ahead, each.behind, each.games - each.ahead - each.behind)
        for name, each in zip(names, rivalries, strict=True)
    ]


def _career_name(career: Career, say: Voice) -> str:
    return dotted(
        say(f"{career.game}-name"), say("with-friends") if career.chat == FRIENDS else title_of(career.title)
    )


def _career_row(career: Career, say: Voice) -> CareerRow:
    best = career.best_streak
    streak = say("stats-best-streak", count=best) if best >= SHORTEST_STREAK else ""
    return CareerRow(_career_name(career, say), Rating.of(career.mu, career.games), streak)


def _chart(figures: PersonFigures, query: StatsQuery, say: Voice) -> Chart | None:
    curves = []
    for career, points in figures.curves.items():
        if not points:
            continue
        # A whole career is drawn from the rating that everyone starts with, a match before its first result.
        is_whole = query.period == "all" and len(points) < CHART_POINTS
        start = [(points[0][0] - USUAL_MATCH_SECONDS, rating_of(UNKNOWN.mu))] if is_whole else []
        curves.append(Curve(_career_name(career, say), (*start, *points)))
    if not curves:
        return None
    moments = [moment for curve in curves for moment, _ in curve.points]
    first, last = date_words(min(moments), UNCHOSEN, say), date_words(max(moments), UNCHOSEN, say)
    return Chart(say("stats-chart"), tuple(curves), first, last)
