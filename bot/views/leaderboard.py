"""A page of a club's leaderboard: a row for each person, best first, and the game's records."""

from collections import Counter
from dataclasses import dataclass, replace
from math import ceil
from typing import NamedTuple

from bot.services.figures import ClubFigures
from bot.services.rating import SETTLED_MATCHES, rating_of
from bot.services.titles import season_merit
from bot.store.figures import FeatTotal, Standing, Tally
from bot.store.results import ALL_GAMES
from bot.store.titles import Title
from bot.text.names import names_by_id
from bot.text.words import voice
from bot.views.periods import PERIODS, TODAY, StatsQuery
from bot.views.result import signed
from games.catalog import GAMES
from games.engine.game import Feat
from games.engine.screen import dotted
from games.engine.voice import Voice

PAGE_ROWS = 15
MEDALS = ("🥇", "🥈", "🥉")
MOST_HOLDERS = 3  # Of a shared record.
SHORTEST_STREAK = 2
CROWN, CUP = "👑", "🏆"


class Rating(NamedTuple):
    value: int
    is_provisional: bool

    @classmethod
    def of(cls, mu: float, matches: int) -> "Rating":
        return cls(rating_of(mu), matches < SETTLED_MATCHES)


class Row(NamedTuple):
    place: int  # From 1.
    medal: str  # Empty below third place, and for someone who has earned nothing.
    person: int
    name: str
    honours: str  # Their crowns and cups, as signs.
    rating: Rating | None  # An evening or a season shows none.
    evening_points: int | None
    tally: str


class Record(NamedTuple):
    words: str
    is_rated: bool


@dataclass(frozen=True)
class Leaderboard:
    query: StatsQuery  # With the page that is shown, if the one asked for was past the end.
    pages: int
    rows: list[Row]
    own_row: Row | None  # The reader's, if it is on another page.
    records: list[Record]
    legend: list[str]


def leaderboard(figures: ClubFigures, reader: int, query: StatsQuery, language: str) -> Leaderboard:
    say = voice(language)
    ranked = sorted(figures.standings, key=lambda each: (_merit(each, query), each.person))
    names = names_by_id(ranked, language)
    titles = [title for title in figures.titles if _belongs(title, query)]
    places = _places(ranked, query)

    def row(index: int) -> Row:
        standing, place = ranked[index], places[index]
        return Row(
            place=place,
            medal=_medal(standing, place, query),
            person=standing.person,
            name=names[standing.person],
            honours=_honours(titles, standing.person),
            rating=_rating(standing, query),
            evening_points=_evening_points(standing) if query.period == TODAY else None,
            tally=dotted(_tally(standing, query, say), *_feat_tallies(figures, standing.person, query, say)),
        )

    pages = max(1, ceil(len(ranked) / PAGE_ROWS))
    page = min(query.page, pages - 1)
    shown = range(len(ranked))[page * PAGE_ROWS :][:PAGE_ROWS]
    own = next((index for index, each in enumerate(ranked) if each.person == reader), None)
    return Leaderboard(
        query=replace(query, page=page),
        pages=pages,
        rows=[row(index) for index in shown],
        own_row=None if own is None or own in shown else row(own),
        records=_records(figures, query.game, names, say) if query.game else [],
        legend=_legend(ranked, titles, query, say),
    )


def _merit(standing: Standing, query: StatsQuery) -> tuple[float, ...]:
    """Sorts the best first. Except over an evening, those who have only practised come last."""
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


def _places(ranked: list[Standing], query: StatsQuery) -> list[int]:
    """People who are level share a place."""
    firsts: dict[tuple[float, ...], int] = {}
    return [firsts.setdefault(_merit(each, query), place) for place, each in enumerate(ranked, 1)]


def _medal(standing: Standing, place: int, query: StatsQuery) -> str:
    has_earned = _evening_points(standing) if query.period == TODAY else standing.tally.games
    return MEDALS[place - 1] if has_earned and place <= len(MEDALS) else ""


def _rating(standing: Standing, query: StatsQuery) -> Rating | None:
    if query.period not in PERIODS or not standing.tally.games or standing.mu is None:
        return None
    return Rating.of(standing.mu, standing.rated_ever)


def _tally(standing: Standing, query: StatsQuery, say: Voice) -> str:
    tally = standing.tally
    if query.period == TODAY:
        games, wins = tally.games + tally.practice_games, tally.wins + tally.practice_wins
        return say("stats-games", games=games, wins=wins)
    if query.season:
        points = say("stats-points", count=standing.points) if standing.points else ""
        return dotted(tally_words(tally, say), points)
    return tally_words(tally, say, standing.streak)


def _feat_tallies(figures: ClubFigures, person: int, query: StatsQuery, say: Voice) -> list[str]:
    """For an evening, over rated matches and practice alike."""
    names = {feat.name for game in GAMES.values() for feat in game.feats if feat.is_tallied}
    counts: Counter[str] = Counter()
    for each in figures.feats if query.period == TODAY else ():
        counts[each.name] += each.total if each.person == person and each.name in names else 0
    return [say(f"feat-{name}-tally", count=count) for name, count in counts.items() if count]


def tally_words(tally: Tally, say: Voice, streak: int = 0) -> str:
    practice = dotted(
        say("stats-games", games=tally.practice_games, wins=tally.practice_wins),
        _chips(tally.practice_chips, say),
    )
    return dotted(
        say("stats-games", games=tally.games, wins=tally.wins) if tally.games else "",
        say("stats-streak", count=streak) if tally.games and streak >= SHORTEST_STREAK else "",
        _chips(tally.chips, say),
        say("stats-practice", tally=practice) if tally.practice_games else "",
    )


def _chips(chips: int, say: Voice) -> str:
    return say("chips", chips=signed(chips)) if chips else ""


def _belongs(title: Title, query: StatsQuery) -> bool:
    return query.game in (ALL_GAMES, title.game) and query.season in (None, title.season)


def _honours(titles: list[Title], person: int) -> str:
    signs = Counter(CUP if title.cup else CROWN for title in titles if title.person == person)
    return " ".join(sign if count == 1 else f"{sign}×{count}" for sign, count in sorted(signs.items()))


def feat_value(feat: Feat, total: FeatTotal) -> int:
    return total.best if feat.kept == "max" else total.total


def _records(figures: ClubFigures, game: str, names: dict[int, str], say: Voice) -> list[Record]:
    """A record set in practice stands only until there is one from a rated match."""
    records = []
    for feat in GAMES[game].feats:
        totals = [each for each in figures.feats if each.name == feat.name and feat_value(feat, each) > 0]
        if not totals:
            continue
        rated, value = best = max((each.rated, feat_value(feat, each)) for each in totals)
        holders = [names[each.person] for each in totals if (each.rated, feat_value(feat, each)) == best]
        listed = say.listed(holders[:MOST_HOLDERS])
        words = say("stats-record", feat=say(f"feat-{feat.name}"), names=listed, count=value)
        records.append(Record(f"🏅 {words}" if feat.is_honour else words, bool(rated)))
    if pair := figures.best_pair:
        both = say.listed([names[pair.person], names[pair.partner]])
        words = say("stats-best-pair", names=both, games=pair.games, wins=pair.wins)
        records.append(Record(words, bool(pair.rated)))
    return records


def _legend(ranked: list[Standing], titles: list[Title], query: StatsQuery, say: Voice) -> list[str]:
    has_ratings = query.period in PERIODS
    is_provisional = any(each.tally.games and each.rated_ever < SETTLED_MATCHES for each in ranked)
    has_practice = query.period != TODAY and any(each.tally.practice_games for each in ranked)
    notes = (
        say("stats-points-legend") if ranked and query.period == TODAY else "",
        say("stats-season-legend") if ranked and query.season else "",
        say("stats-provisional", count=SETTLED_MATCHES) if has_ratings and is_provisional else "",
        say("stats-honours-legend", cup=CUP) if titles else "",
        say("stats-legend") if has_practice else "",
    )
    return [note for note in notes if note]
