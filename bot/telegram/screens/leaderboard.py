"""A group's leaderboard: a line for each person, best first, and the game's records."""

from collections import Counter
from dataclasses import replace
from math import ceil

from bot.services.rating import SETTLED_MATCHES, rating_of
from bot.services.titles import season_merit
from bot.store import figures, titles
from bot.store.database import Transaction
from bot.store.figures import FeatTotal, Scope, Standing, Tally
from bot.store.results import ALL_GAMES
from bot.store.titles import Title
from bot.telegram.parsing.periods import PERIODS, TODAY
from bot.telegram.screens.endings import signed
from bot.telegram.screens.stats_query import StatsQuery
from bot.text.names import ROBOT, names_by_id
from bot.text.words import voice
from games.catalog import GAMES
from games.engine.game import Feat
from games.engine.screen import Screen, dotted, lines, paragraphs
from games.engine.voice import Voice

PAGE_LINES = 15
MEDALS = ("🥇", "🥈", "🥉")
SHORTEST_STREAK = 2
PROVISIONAL, CROWN, CUP = "?", "👑", "🏆"


async def leaderboard(
    transaction: Transaction, chat: int, asker: int, query: StatsQuery, moment: float, language: str
) -> Screen:
    say, scope = voice(language), query.scope(moment)
    ranked = sorted(
        await figures.standings(transaction, chat, scope), key=lambda each: (_merit(each, query), each.person)
    )
    names = names_by_id(ranked, language)
    pages = max(1, ceil(len(ranked) / PAGE_LINES))
    query = replace(query, page=min(query.page, pages - 1))
    on_page = range(query.page * PAGE_LINES, min((query.page + 1) * PAGE_LINES, len(ranked)))
    own = [at for at, each in enumerate(ranked) if each.person == asker and at not in on_page]

    held = [title for title in await titles.held(transaction, chat=chat) if _belongs(title, query)]

    def line(at: int) -> str:
        standing = ranked[at]
        name = " ".join(filter(None, (f"<b>{names[standing.person]}</b>", honours(held, standing.person))))
        return f"{_place(at, ranked, query)} {name} — {_figures(standing, query, say)}"

    text = paragraphs(
        say("stats-heading", title=query.title(say)),
        lines(*map(line, on_page), "…" if own else "", *map(line, own)) or say("stats-empty"),
        await _records(transaction, chat, scope, names, say) if query.game else "",
        _legend(ranked, held, query, say),
    )
    return Screen(text, query.buttons(say, pages))


def _merit(standing: Standing, query: StatsQuery) -> tuple[float, ...]:
    """The least is best. But for an evening, rated players come first."""
    tally, mu = standing.tally, standing.mu or 0
    if query.period == TODAY:
        return (-_evening_points(standing), -tally.wins - tally.practice_wins)
    if not tally.games:
        return (1, -tally.practice_wins, tally.practice_games)
    if query.season:
        return (0, *season_merit(standing))
    if query.period == "all":
        return (0, standing.rated_ever < SETTLED_MATCHES, -mu, -tally.wins)
    return (0, -tally.wins, -mu)


def _evening_points(standing: Standing) -> int:
    return standing.points + standing.practice_points


def _place(at: int, ranked: list[Standing], query: StatsQuery) -> str:
    """Over an evening or a season, those who are level share it."""
    standing = ranked[at]
    if query.period == TODAY or query.season:
        at = next(
            first for first, each in enumerate(ranked) if _merit(each, query) == _merit(standing, query)
        )
    has_earned = _evening_points(standing) if query.period == TODAY else standing.tally.games
    return MEDALS[at] if has_earned and at < len(MEDALS) else f"{at + 1}."


def _figures(standing: Standing, query: StatsQuery, say: Voice) -> str:
    tally = standing.tally
    if query.period == TODAY:
        played = say(
            "stats-games", games=tally.games + tally.practice_games, wins=tally.wins + tally.practice_wins
        )
        return dotted(f"<b>{say('stats-points', count=_evening_points(standing))}</b>", played)
    if query.season:
        return dotted(
            tally_words(tally, say), say("stats-points", count=standing.points) if standing.points else ""
        )
    is_rated = tally.games > 0 and standing.mu is not None
    rating = rating_words(standing.mu or 0, standing.rated_ever) if is_rated else ""
    return dotted(rating, tally_words(tally, say, standing.streak))


def rating_words(mu: float, matches: int) -> str:
    return f"<b>{rating_of(mu)}</b>{PROVISIONAL if matches < SETTLED_MATCHES else ''}"


def _belongs(title: Title, query: StatsQuery) -> bool:
    return query.game in (ALL_GAMES, title.game) and query.season in (None, title.season)


def honours(held: list[Title], person: int) -> str:
    signs = Counter(CUP if title.cup else CROWN for title in held if title.person == person)
    return " ".join(sign if count == 1 else f"{sign}×{count}" for sign, count in sorted(signs.items()))


def _legend(ranked: list[Standing], held: list[Title], query: StatsQuery, say: Voice) -> str:
    has_ratings = query.period in PERIODS
    is_provisional = any(each.tally.games and each.rated_ever < SETTLED_MATCHES for each in ranked)
    has_practice = query.period != TODAY and any(each.tally.practice_games for each in ranked)
    return lines(
        say("stats-points-legend") if ranked and query.period == TODAY else "",
        say("stats-season-legend") if ranked and query.season else "",
        say("stats-provisional", count=SETTLED_MATCHES) if has_ratings and is_provisional else "",
        say("stats-honours-legend", cup=CUP) if held else "",
        say("stats-legend") if has_practice else "",
    )


def tally_words(tally: Tally, say: Voice, streak: int = 0) -> str:
    practice = dotted(
        say("stats-games", games=tally.practice_games, wins=tally.practice_wins),
        say("chips", chips=signed(tally.practice_chips)) if tally.practice_chips else "",
    )
    return dotted(
        say("stats-games", games=tally.games, wins=tally.wins) if tally.games else "",
        say("stats-streak", count=streak) if tally.games and streak >= SHORTEST_STREAK else "",
        say("chips", chips=signed(tally.chips)) if tally.chips else "",
        say("stats-practice", tally=practice) if tally.practice_games else "",
    )


def feat_value(feat: Feat, total: FeatTotal) -> int:
    return total.best if feat.kept == "max" else total.total


async def _records(
    transaction: Transaction, chat: int, scope: Scope, names: dict[int, str], say: Voice
) -> str:
    """A record set in practice stands only until there is one from a rated match."""

    def marked(text: str, rated: bool) -> str:
        return text if rated else f"{text} {ROBOT}"

    totals, found = await figures.feat_totals(transaction, scope, chat=chat), []
    for feat in GAMES[scope.game].feats:
        own = [total for total in totals if total.name == feat.name and feat_value(feat, total) > 0]
        best = max(((total.rated, feat_value(feat, total)) for total in own), default=None)
        holders = [names[total.person] for total in own if (total.rated, feat_value(feat, total)) == best]
        if best:
            words = say(
                "stats-record", feat=say(f"feat-{feat.name}"), names=say.listed(holders[:3]), count=best[1]
            )
            found.append(marked(words, best[0]))
    if pair := await figures.best_pair(transaction, chat, scope):
        both = say.listed([names[pair.person], names[pair.partner]])
        found.append(marked(say("stats-best-pair", names=both, games=pair.games, wins=pair.wins), pair.rated))
    return lines(*found)
