"""Taking a match out of a group's figures, so that they are as if it had not been played."""

import json
from collections import defaultdict
from collections.abc import Mapping
from itertools import groupby

from bot.store import sums
from bot.store.database import Transaction
from bot.store.results import ALL_GAMES, ALL_TIME, Result, Skill, day_of

_STANDING = """FROM results JOIN matches ON id = table_id
               WHERE person = ? AND results.chat = ? AND counted AND counts AND NOT voided"""


async def take_out(transaction: Transaction, result: Result, skills: Mapping[int, Skill]) -> None:
    """`skills` are what would have come of the other matches, for all whom this one has touched."""
    await transaction.write("UPDATE matches SET voided = 1 WHERE id = ?", result.table)
    await sums.add(transaction, result, times=-1)
    await sums.drop_empty(transaction, result)
    for own in result.counting:
        await _find_bests_again(transaction, result, own.person)
    if result.rated:
        await _rewrite_ratings(transaction, result, skills)
        for own in result.counting:
            await _count_streaks_again(transaction, result, own.person)


async def _find_bests_again(transaction: Transaction, result: Result, person: int) -> None:
    """A record cannot be subtracted."""
    key = (person, result.chat, result.game, result.rated)
    rows = await transaction.rows(
        f"SELECT matches.ended, season, evening, figures {_STANDING} AND results.game = ? AND rated = ?", *key
    )
    bests: defaultdict[tuple[int, str], int] = defaultdict(int)
    for ended, season, evening, figures in rows:
        for period in {ALL_TIME, day_of(ended), -season, -(evening or 0)} & set(result.periods):
            for name, value in json.loads(figures or "{}").items():
                bests[period, name] = max(bests[period, name], value)
    own = "person = ? AND chat = ? AND game = ? AND rated = ? AND day = ?"
    for period in result.periods:
        await transaction.write(f"UPDATE feats SET best = 0 WHERE {own}", *key, period)
    for (period, name), best in bests.items():
        await transaction.write(
            f"UPDATE feats SET best = ? WHERE {own} AND name = ?", best, *key, period, name
        )


async def _rewrite_ratings(transaction: Transaction, result: Result, skills: Mapping[int, Skill]) -> None:
    players = {own.person for own in result.counting}
    for person, skill in skills.items():
        await transaction.write(
            "UPDATE ratings SET mu = ?, sigma = ?, games = games - ? "
            "WHERE chat = ? AND game = ? AND person = ?",
            *(*skill, person in players, result.chat, result.game, person),
        )
    await transaction.write(
        "DELETE FROM ratings WHERE chat = ? AND game = ? AND NOT games", result.chat, result.game
    )


async def _count_streaks_again(transaction: Transaction, result: Result, person: int) -> None:
    played = await transaction.rows(
        f"SELECT results.game, won {_STANDING} AND rated ORDER BY number", person, result.chat
    )
    for scope in (ALL_GAMES, result.game):
        wins = [won for game, won in played if scope in (ALL_GAMES, game)]
        runs = [len(list(run)) if won else 0 for won, run in groupby(wins)]
        key = (result.chat, scope, person)
        await transaction.write("DELETE FROM streaks WHERE chat = ? AND game = ? AND person = ?", *key)
        if runs:
            await transaction.write("INSERT INTO streaks VALUES (?, ?, ?, ?, ?)", *key, runs[-1], max(runs))
