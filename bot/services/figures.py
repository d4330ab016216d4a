"""Reads the figures of a club or of one person, each from a single snapshot of the database."""

from dataclasses import dataclass, replace

from bot.store import figures, titles
from bot.store.database import Database, Transaction
from bot.store.figures import Career, FeatTotal, Pair, Rivalry, Scope, Standing, Tally
from bot.store.results import ALL_TIME
from bot.store.titles import Title
from games.catalog import GAMES

MOST_CAREERS = 10
MOST_CURVES = 4
MOST_RIVALS = 6


@dataclass(frozen=True)
class ClubFigures:
    standings: list[Standing]  # In no order.
    titles: list[Title]  # Of every game and season.
    feats: list[FeatTotal]
    best_pair: Pair | None  # Read only when the scope is one game.


@dataclass(frozen=True)
class PersonFigures:
    tallies: dict[str, Tally]  # By game.
    careers: list[Career]  # The most played first.
    curves: dict[Career, list[tuple[float, int]]]  # When each rated match ended, and the rating after it.
    titles: list[Title]  # Of every game and season.
    feats: list[FeatTotal]  # Read only when the scope is one game.
    rivalries: list[Rivalry]


async def of_club(database: Database, club: int, scope: Scope) -> ClubFigures:
    async with database.reading() as transaction:
        return ClubFigures(
            standings=await figures.standings(transaction, club, scope),
            titles=await titles.held(transaction, chat=club),
            feats=await _club_feats(transaction, club, scope),
            best_pair=await figures.best_pair(transaction, club, scope) if scope.game else None,
        )


async def _club_feats(transaction: Transaction, club: int, scope: Scope) -> list[FeatTotal]:
    """Over all games only tallied feats are shown. A query with no game would scan the whole past."""
    tallying = [game.id for game in GAMES.values() if any(feat.is_tallied for feat in game.feats)]
    totals = []
    for game in [scope.game] if scope.game else tallying:
        totals += await figures.feat_totals(transaction, replace(scope, game=game), chat=club)
    return totals


async def of_person(database: Database, person: int, scope: Scope) -> PersonFigures:
    """Over all their clubs."""
    async with database.reading() as transaction:
        careers = [each for each in await figures.careers(transaction, person, scope) if each.game in GAMES]
        # The scope of a season or an evening holds its number, negated, and no days to draw a curve over.
        charted = careers[:MOST_CURVES] if scope.first_day >= ALL_TIME else []
        return PersonFigures(
            tallies=await figures.own_tallies(transaction, person, scope),
            careers=careers[:MOST_CAREERS],
            curves={
                career: await figures.ratings_over_time(transaction, person, career, scope)
                for career in charted
            },
            titles=await titles.held(transaction, person=person),
            feats=await figures.feat_totals(transaction, scope, person=person) if scope.game else [],
            rivalries=await figures.rivalries(transaction, person, scope, MOST_RIVALS),
        )
