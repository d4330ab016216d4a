"""The leaderboard, from results whose sums can be checked by eye."""

import pytest

from bot.services import figures
from bot.store import ledger
from bot.store.opening import open_database
from bot.store.people import People
from bot.store.results import PersonResult, Result, Skill, evening_number, season_number
from bot.telegram.screens.figures import leaderboard_screen
from bot.text.words import voice
from bot.views.leaderboard import Rating, leaderboard
from bot.views.periods import StatsQuery
from games.engine.voice import plain

DAY, TODAY, CHAT = 86400, 20_000 * 86400 + 100, -5


@pytest.fixture
async def database(tmp_path):
    async with open_database(tmp_path / "figures.db") as database:
        for person in range(1, 41):
            await People(database).change(person, name=f"P{person}")
        yield database


async def enter(database, days_ago, game, *lines, rated=True):
    async with database.transaction() as transaction:
        number = (await transaction.rows("SELECT count(*) FROM results"))[0][0]
        ended = TODAY - days_ago * DAY
        periods = season_number(ended, "UTC"), evening_number(ended, "UTC")
        await ledger.enter(transaction, Result(str(number), CHAT, game, ended, lines, True, rated, *periods))


async def view(database, asker=1, **asked):
    query = StatsQuery(**asked).asked_at(TODAY, "UTC")
    return leaderboard(await figures.of_club(database, CHAT, query.scope), asker, query, "en")


async def board(database, asker=1, **asked):
    screen = leaderboard_screen(await view(database, asker, **asked), voice("en"))
    return [line for line in plain(screen.text).splitlines()[1:] if line and not line.startswith("≈")]


def line(person, mu, won=False, **more):
    return PersonResult(person, won, skill=Skill(mu, 5), **more)


async def test_periods_games_streaks_and_records(database):
    await enter(
        database,
        30,
        "khval",
        line(1, 30, True, figures={"lusya": 1}, partner=3),
        line(2, 20),
        line(3, 27, True),
    )
    await enter(
        database,
        29,
        "holdem",
        line(1, 35, True, chips=70, figures={"biggest-pot": 90}),
        line(2, 20, chips=-70),
    )
    await enter(
        database, 6, "holdem", line(1, 31, chips=-5, figures={"biggest-pot": 40}), line(2, 22, True, chips=5)
    )
    await enter(database, 0, "khval", line(1, 29), line(2, 23, True))
    await enter(database, 0, "holdem", PersonResult(4, True, 999, {"biggest-pot": 999}), rated=False)
    assert (await board(database))[:4] == [
        "🥇 P1 — ≈1100 · 4 games, 2 wins · chips +65",
        "🥈 P3 — ≈1040 · 1 game, 1 win",
        "🥉 P2 — ≈950 · 4 games, 2 wins · 🔥 2 in a row · chips −65",
        "4. P4 — 🤖 1 game, 1 win · chips +999",
    ]
    assert (await board(database, period="month"))[1] == "🥈 P1 — ≈1100 · 3 games, 1 win · chips +65"
    assert (await board(database, period="week"))[
        0
    ] == "🥇 P2 — ≈950 · 2 games, 2 wins · 🔥 2 in a row · chips +5"
    assert (await board(database, game="khval"))[-2:] == [
        "🏅 Lusyas given: P1 — 1",
        "🤝 Best pair: P1 and P3 — 1 game, 1 win",
    ]
    assert (await board(database, game="holdem"))[3].endswith("P1 — 90")
    assert (await board(database, game="holdem", period="week"))[3].endswith("P1 — 40")


@pytest.mark.parametrize("period", ["all", "week", "month"])
async def test_partners_who_are_level_get_the_same_medal(database, period):
    await enter(database, 0, "khval", line(1, 27, won=True), line(2, 23), line(3, 27, won=True), line(4, 23))
    rows = (await view(database, period=period)).rows
    assert [(row.person, row.medal) for row in rows] == [(1, "🥇"), (3, "🥇"), (2, "🥉"), (4, "🥉")]


async def test_a_long_board_has_pages_and_always_the_askers_row(database):
    await enter(database, 0, "doubt", *(line(person, 50 - person) for person in range(1, 41)))
    first, last = await board(database, asker=40), await board(database, asker=40, page=99)
    assert [each.split(" —")[0] for each in first[-3:]] == ["15. P15", "…", "40. P40"]
    assert len(last) == 10 and last[0].startswith("31. P31")


async def test_the_view_has_places_and_ratings_as_numbers_and_the_page_that_it_shows(database):
    await enter(database, 0, "doubt", *(line(person, 50 - person) for person in range(1, 41)))
    last = await view(database, asker=1, page=99)
    assert (last.query.page, last.pages) == (2, 3)
    assert [row.place for row in last.rows] == list(range(31, 41))
    assert (last.own_row.place, last.own_row.person) == (1, 1)
    assert last.own_row.rating == Rating(1480, is_provisional=True)
    assert (await view(database, asker=1)).own_row is None
