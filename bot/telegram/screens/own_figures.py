"""One person's figures over all their groups, with a chart of their ratings."""

from bot.base.user_text import title_of
from bot.base.zones import UNCHOSEN
from bot.services.rating import SETTLED_MATCHES, UNKNOWN, rating_of
from bot.store import figures, titles
from bot.store.database import Transaction
from bot.store.figures import Career, Rivalry, Scope
from bot.store.titles import Title
from bot.telegram.delivery.client import CAPTION_LENGTH, length
from bot.telegram.parsing.periods import PERIODS
from bot.telegram.screens.leaderboard import CUP, SHORTEST_STREAK, feat_value, rating_words, tally_words
from bot.telegram.screens.stats_query import StatsQuery
from bot.text.names import own_name, told_apart
from bot.text.times import date_words, month_words
from bot.text.words import voice
from games.catalog import GAMES
from games.engine.picture import Chart, Curve
from games.engine.screen import Screen, dotted, lines, paragraphs
from games.engine.voice import Voice

MOST_CAREERS = 10
MOST_CURVES = 4
MOST_RIVALS = 6
MOST_SEASONS = 6


async def own_figures(
    transaction: Transaction, chat: int, person: int, query: StatsQuery, moment: float, language: str
) -> Screen:
    say, scope = voice(language), query.scope(moment)
    tallies = await figures.own_tallies(transaction, person, scope)
    careers = [each for each in await figures.careers(transaction, person, scope) if each.game in GAMES]
    heading = say("stats-own-heading", title=query.title(say))
    played = [
        f"<b>{say(f'{game}-name')}</b> — {tally_words(tallies[game], say)}"
        for game in GAMES
        if game in tallies
    ]
    body = paragraphs(
        heading,
        lines(*played) or say("stats-empty"),
        await _feats(transaction, person, scope, say) if query.game else "",
        _honours(await titles.held(transaction, person=person), say),
        _head_to_head(await figures.rivalries(transaction, person, scope, MOST_RIVALS), language),
        say("stats-legend") if any(tally.practice_games for tally in tallies.values()) else "",
    )
    ratings = [_career_line(career, say) for career in careers[:MOST_CAREERS]]
    is_provisional = any(career.games < SETTLED_MATCHES for career in careers[:MOST_CAREERS])
    legend = say("stats-provisional", count=SETTLED_MATCHES) if is_provisional else ""
    text = paragraphs(body, lines(say("stats-ratings"), *ratings, legend) if ratings else "")
    charted = careers[:MOST_CURVES] if query.period in PERIODS else []
    chart = await _chart(transaction, person, charted, scope, say)
    return Screen(text, query.buttons(say), chart, text if length(text) <= CAPTION_LENGTH else body)


def _honours(held: list[Title], say: Voice) -> str:
    seasons = [month_words(title.season, say) for title in held if not title.cup]
    cups = len(held) - len(seasons)
    return lines(
        say("stats-own-seasons", months=", ".join(seasons[-MOST_SEASONS:])) if seasons else "",
        f"{CUP} {say('stats-own-cups', count=cups)}" if cups else "",
    )


def _head_to_head(rivalries: list[Rivalry], language: str) -> str:
    say = voice(language)
    names = told_apart(tuple(own_name(each.name, each.surname) for each in rivalries), language)
    duels = [
        say(
            "stats-rivalry",
            name=name,
            ahead=each.ahead,
            behind=each.behind,
            level=each.games - each.ahead - each.behind,
        )
        for name, each in zip(names, rivalries, strict=True)
    ]
    return lines(say("stats-rivals"), *duels) if duels else ""


def _career_name(career: Career, say: Voice) -> str:
    return dotted(say(f"{career.game}-name"), title_of(career.title))


def _career_line(career: Career, say: Voice) -> str:
    streak = (
        say("stats-best-streak", count=career.best_streak) if career.best_streak >= SHORTEST_STREAK else ""
    )
    return dotted(f"{_career_name(career, say)} — {rating_words(career.mu, career.games)}", streak)


async def _feats(transaction: Transaction, person: int, scope: Scope, say: Voice) -> str:
    totals, found = await figures.feat_totals(transaction, scope, person=person), []
    for feat in GAMES[scope.game].feats:
        values = [feat_value(feat, total) for total in totals if total.name == feat.name]
        if any(values):
            found.append(
                f"{say(f'feat-{feat.name}')}: <b>{max(values) if feat.kept == 'max' else sum(values)}</b>"
            )
    return lines(*found)


async def _chart(
    transaction: Transaction, person: int, careers: list[Career], scope: Scope, say: Voice
) -> Chart | None:
    curves = []
    for career in careers:
        points = await figures.ratings_over_time(transaction, person, career, scope)
        if points and not scope.first_day and len(points) < figures.CHART_POINTS:
            # A whole career is drawn from where everyone starts, about a match before its first result.
            points.insert(0, (points[0][0] - 1800, rating_of(UNKNOWN.mu)))
        if points:
            curves.append(Curve(_career_name(career, say), tuple(points)))
    moments = [moment for curve in curves for moment, _ in curve.points]
    return (
        Chart(
            say("stats-chart"),
            tuple(curves),
            *(date_words(pick(moments), UNCHOSEN, say) for pick in (min, max)),
        )
        if curves
        else None
    )
