"""Writing an ended match into a group's figures."""

from collections.abc import Sequence

from bot.store import matches, sums
from bot.store.database import Transaction
from bot.store.results import ALL_GAMES, PersonResult, Result, Skill


async def skills(transaction: Transaction, chat: int, game: str, people: Sequence[int]) -> dict[int, Skill]:
    rows = await transaction.rows(
        f"""SELECT person, mu, sigma FROM ratings
            WHERE chat = ? AND game = ? AND person IN ({",".join("?" * len(people))})""",
        *(chat, game, *people),
    )
    return {person: Skill(mu, sigma) for person, mu, sigma in rows}


async def has_played(transaction: Transaction, person: int, game: str) -> bool:
    return bool(
        await transaction.rows("SELECT 1 FROM results WHERE person = ? AND game = ? LIMIT 1", person, game)
    )


async def enter(transaction: Transaction, result: Result) -> None:
    await matches.insert(transaction, result)
    if result.counted:
        await sums.add(transaction, result)
    if result.rated:
        await transaction.write(
            "INSERT INTO seasons VALUES (?, ?, ?, 0) ON CONFLICT DO UPDATE SET topic = excluded.topic",
            *(result.chat, result.season, result.topic),
        )
    for own in result.lines:
        if own.skill:
            await _rate(transaction, result, own, own.skill)


async def _rate(transaction: Transaction, result: Result, own: PersonResult, skill: Skill) -> None:
    await transaction.write(
        """INSERT INTO ratings VALUES (?, ?, ?, ?, ?, 1)
           ON CONFLICT DO UPDATE SET mu = excluded.mu, sigma = excluded.sigma, games = games + 1""",
        *(result.chat, result.game, own.person, *skill),
    )
    for game in (ALL_GAMES, result.game):
        await transaction.write(
            """INSERT INTO streaks VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE
               SET running = (running + 1) * excluded.running,
                   best = max(best, (running + 1) * excluded.running)""",
            *(result.chat, game, own.person, own.won, own.won),
        )
