"""How long /stats takes with 100,000 matches stored, all of them in one group."""

import gc
import tempfile
import time
from itertools import product
from pathlib import Path
from random import Random

from bot.services import figures
from bot.store import ledger
from bot.store.opening import open_database
from bot.store.people import People
from bot.store.results import ALL_GAMES, PersonResult, Result, Skill, evening_number, season_number
from bot.telegram.screens.figures import leaderboard_screen, own_figures_screen
from bot.text.words import voice
from bot.views.leaderboard import leaderboard
from bot.views.own_figures import own_figures
from bot.views.periods import PERIODS, SEASON, TODAY, StatsQuery
from games.catalog import GAMES
from tests.benchmarks.stage import filling, report

MATCHES, PEOPLE, DAYS, CHAT = 100_000, 50, 730, -1
MOST_MS = 50


def made_up_result(number, ended, rng):
    game = rng.choice(list(GAMES.values()))
    people, rated = sorted(rng.sample(range(1, PEOPLE + 1), 4)), rng.random() < 0.8
    places = rng.sample(range(1, 5), 4)
    lines = [
        PersonResult(
            person,
            won=rng.random() < 0.3,
            chips=rng.randint(-100, 100),
            figures={feat.name: rng.randint(0, 9) for feat in game.feats},
            partner=people[seat + 2] if game.in_teams({}) and seat < 2 else None,
            skill=Skill(rng.uniform(20, 30), 3) if rated else None,
            rating=rng.randint(900, 1100) if rated else None,
            place=places[seat],
            seat=seat,
            side=seat % 2 if game.in_teams({}) else seat,
            points=100 * (4 - places[seat]) // 3,
        )
        for seat, person in enumerate(people)
    ]
    periods = season_number(ended, "UTC"), evening_number(ended, "UTC")
    return Result(str(number), CHAT, game.id, ended, lines, True, rated, *periods)


async def group_stats(database, query):
    found = await figures.of_club(database, CHAT, query.scope)
    return leaderboard_screen(leaderboard(found, 1, query, "ru"), voice("ru"))


async def own_stats(database, query):
    found = await figures.of_person(database, 1, query.scope)
    return own_figures_screen(own_figures(found, query, "ru"), voice("ru"))


async def stats():
    """/stats with 100,000 matches of one group of 50 people, over two years."""
    rng, today, slowest = Random(1), time.time(), {}
    with tempfile.TemporaryDirectory() as folder:
        async with filling(Path(folder) / "stats.db") as database:
            for person in range(1, PEOPLE + 1):
                await People(database).change(person, name=f"Игрок {person}")
            async with database.transaction() as transaction:
                for number in range(MATCHES):
                    await ledger.enter(
                        transaction,
                        made_up_result(number, today - (1 - number / MATCHES) * DAYS * 86400, rng),
                    )
        async with open_database(Path(folder) / "stats.db") as database:
            # This reads the locale files, once for all.
            voice("ru")("stats-empty")
            gc.freeze()  # As the bot does, or a scan of all that is imported would count as a view.
            for draw in (group_stats, own_stats):
                for game, period in product((ALL_GAMES, *GAMES), (*PERIODS, TODAY, SEASON, "--03")):
                    query = StatsQuery(game, period).asked_at(today, "UTC")
                    started = time.perf_counter()
                    await draw(database, query)
                    slowest[draw] = max(slowest.get(draw, 0), (time.perf_counter() - started) * 1000)
    for draw, ms in slowest.items():
        report(f"slowest view of {draw.__name__}", f"{ms:.1f} ms", f"{MOST_MS} ms", ms < MOST_MS)
    return max(slowest.values()) < MOST_MS
