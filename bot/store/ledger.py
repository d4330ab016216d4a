"""Writing an ended match into a club's ratings and running sums, and taking a voided one out again."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from bot.base.place import FRIENDS
from bot.store import matches
from bot.store.database import Database, Reader, Transaction
from bot.store.results import ALL_GAMES, PersonResult, Result, Skill, periods_of

RECOUNT_STEP = 500


async def skills(transaction: Transaction, chat: int, game: str, people: Sequence[int]) -> dict[int, Skill]:
    rows = await transaction.rows(
        f"""SELECT person, mu, sigma FROM ratings
            WHERE chat = ? AND game = ? AND person IN ({",".join("?" * len(people))})""",
        *(chat, game, *people),
    )
    return {person: Skill(mu, sigma) for person, mu, sigma in rows}


async def tips_seen(reader: Reader, person: int, family: str) -> tuple[str, ...]:
    rows = await reader.rows("SELECT key FROM tips WHERE person = ? AND key LIKE ?", person, f"{family}-%")
    return tuple(key for (key,) in rows)


async def note_tips(transaction: Transaction, seen: list[tuple[int, str]]) -> None:
    await transaction.write_many("INSERT OR IGNORE INTO tips VALUES (?, ?)", seen)


async def enter(transaction: Transaction, result: Result) -> None:
    await matches.insert(transaction, result)
    if result.counted:
        await add_to_sums(transaction, result)
    if result.rated and result.chat != FRIENDS:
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


async def take_out(transaction: Transaction, result: Result) -> None:
    """All that can simply be subtracted."""
    await transaction.write("UPDATE matches SET voided = 1 WHERE id = ?", result.table)
    await transaction.write("UPDATE results SET rating = NULL WHERE table_id = ?", result.table)
    await add_to_sums(transaction, result, times=-1)
    await _drop_empty_sums(transaction, result)
    players = [(result.chat, result.game, own.person) for own in result.counting if result.rated]
    own_rating = "chat = ? AND game = ? AND person = ?"
    await transaction.write_many(f"UPDATE ratings SET games = games - 1 WHERE {own_rating}", players)
    await transaction.write_many(f"DELETE FROM ratings WHERE {own_rating} AND NOT games", players)


async def rewrite_ratings(transaction: Transaction, result: Result, skills: Mapping[int, Skill]) -> None:
    await transaction.write_many(
        "UPDATE ratings SET mu = ?, sigma = ? WHERE chat = ? AND game = ? AND person = ?",
        [(*skill, result.chat, result.game, person) for person, skill in skills.items()],
    )


async def count_again(database: Database, result: Result) -> None:
    """Its players' streaks and records cannot be subtracted, so they are found from the matches that stand.

    The last step also writes them, so that no match can end in between.
    """
    recount, after = _Recount(result), 0
    while True:
        async with database.transaction() as transaction:
            await recount.take_in(transaction, after, after + RECOUNT_STEP)
            following = await transaction.rows(
                "SELECT number FROM matches WHERE chat = ? AND number > ? ORDER BY number LIMIT 1",
                *(result.chat, after + RECOUNT_STEP),
            )
            if not following:
                return await recount.write(transaction)
        after = following[0][0] - 1


class _Recount:
    def __init__(self, result: Result) -> None:
        self._result = result
        self._people = [own.person for own in result.counting]
        self._bests: defaultdict[tuple[int, int, str], int] = defaultdict(int)  # By person, period and feat.
        self._streaks: dict[tuple[str, int], tuple[int, int]] = {}  # By game and person: running, and best.

    async def take_in(self, transaction: Transaction, after: int, up_to: int) -> None:
        result = self._result
        for person, game, rated, won, figures, *when in await transaction.rows(
            f"""SELECT person, matches.game, rated, won, figures, matches.ended, season, evening
                FROM matches CROSS JOIN results ON table_id = id
                WHERE matches.chat = ? AND number > ? AND number <= ? AND counted AND counts AND NOT voided
                AND person IN ({", ".join("?" * len(self._people))}) ORDER BY number""",
            *(result.chat, after, up_to, *self._people),
        ):
            if rated:
                for scope in {ALL_GAMES, game} & {ALL_GAMES, result.game}:
                    self._extend_streak(scope, person, won)
            if (game, rated) == (result.game, result.rated):
                for period in set(periods_of(*when)) & set(result.periods):
                    self._raise_bests(person, period, json.loads(figures or "{}"))

    def _extend_streak(self, scope: str, person: int, won: bool) -> None:
        running, best = self._streaks.get((scope, person), (0, 0))
        running = running + 1 if won else 0
        self._streaks[scope, person] = running, max(best, running)

    def _raise_bests(self, person: int, period: int, figures: Mapping[str, int]) -> None:
        for name, value in figures.items():
            self._bests[person, period, name] = max(self._bests[person, period, name], value)

    async def write(self, transaction: Transaction) -> None:
        result = self._result
        kind = (result.chat, result.game, result.rated)
        own_feats = "chat = ? AND game = ? AND rated = ? AND person = ? AND day = ?"
        await transaction.write_many(
            f"UPDATE feats SET best = 0 WHERE {own_feats}",
            [(*kind, person, period) for person in self._people for period in result.periods],
        )
        await transaction.write_many(
            f"UPDATE feats SET best = ? WHERE {own_feats} AND name = ?",
            [(best, *kind, *feat) for feat, best in self._bests.items()],
        )
        await transaction.write_many(
            "DELETE FROM streaks WHERE chat = ? AND game IN (?, ?) AND person = ?",
            [(result.chat, ALL_GAMES, result.game, person) for person in self._people],
        )
        await transaction.write_many(
            "INSERT INTO streaks VALUES (?, ?, ?, ?, ?)",
            [(result.chat, *whose, *streak) for whose, streak in self._streaks.items()],
        )


@dataclass(frozen=True)
class _Sums:
    """One table of the running sums that /stats reads. `add` says how a row grows by another."""

    name: str
    columns: str  # All but `chat` and `day`.
    add: str

    async def grow(
        self, transaction: Transaction, result: Result, rows: Sequence[tuple[object, ...]]
    ) -> None:
        """In each of the match's periods."""
        if not rows:
            return
        whole = [(result.chat, period, *row) for period in result.periods for row in rows]
        places = ", ".join([f"({', '.join('?' * len(whole[0]))})"] * len(whole))
        await transaction.write(
            f"INSERT INTO {self.name} (chat, day, {self.columns}) VALUES {places} "
            f"ON CONFLICT DO UPDATE SET {self.add}",
            *(value for row in whole for value in row),
        )


def _adding(columns: str) -> str:
    return ", ".join(f"{column} = {column} + excluded.{column}" for column in columns.split())


_TALLIES = _Sums(
    "tallies", "game, rated, person, games, wins, chips, points", _adding("games wins chips points")
)
_FEATS = _Sums(
    "feats", "game, rated, person, name, total, best", f"{_adding('total')}, best = max(best, excluded.best)"
)
_PAIRS = _Sums("pairs", "game, rated, person, partner, games, wins", _adding("games wins"))
_RIVALS = _Sums("rivals", "game, person, rival, games, ahead, behind", _adding("games ahead behind"))


async def add_to_sums(transaction: Transaction, result: Result, times: int = 1) -> None:
    """-1 times takes it out, all but for the best of each feat."""
    kind, lines = (result.game, result.rated), result.counting
    tallies = [
        (*kind, own.person, times, times * own.won, times * own.chips, times * own.points) for own in lines
    ]
    feats = [
        (*kind, own.person, name, times * value, value)
        for own in lines
        for name, value in (own.figures or {}).items()
    ]
    pairs = [
        (*kind, own.person, own.partner, times, times * own.won) for own in lines if own.partner is not None
    ]
    rivals = [
        (result.game, person, rival, times, times * (lead > 0), times * (lead < 0))
        for person, rival, lead in _duels(lines)
    ]
    for sums, rows in ((_TALLIES, tallies), (_FEATS, feats), (_PAIRS, pairs), (_RIVALS, rivals)):
        await sums.grow(transaction, result, rows)


def _duels(lines: Sequence[PersonResult]) -> Iterator[tuple[int, int, int]]:
    """Each person and rival, with the places by which the first is ahead."""
    for own in lines:
        for other in lines:
            if own.place and other.place and own.side != other.side:
                yield own.person, other.person, other.place - own.place


async def _drop_empty_sums(transaction: Transaction, result: Result) -> None:
    """The rows that only a match now taken out had made."""
    for period in result.periods:
        key = (result.chat, period, result.game)
        await transaction.write(
            """DELETE FROM feats WHERE chat = ?1 AND day = ?2 AND game = ?3 AND (rated, person) IN
               (SELECT rated, person FROM tallies
                WHERE chat = ?1 AND day = ?2 AND game = ?3 AND NOT games)""",
            *key,
        )
        for name in ("tallies", "pairs"):
            await transaction.write(
                f"DELETE FROM {name} WHERE chat = ? AND day = ? AND game = ? AND NOT games", *key
            )
        for own in result.counting:
            await transaction.write(
                "DELETE FROM rivals WHERE person = ? AND chat = ? AND day = ? AND game = ? AND NOT games",
                *(own.person, *key),
            )


async def merge_sums(transaction: Transaction, old_chat: int, new_chat: int) -> None:
    for sums in (_TALLIES, _FEATS, _PAIRS, _RIVALS):
        await transaction.write(
            f"INSERT INTO {sums.name} (chat, day, {sums.columns}) "
            f"SELECT ?, day, {sums.columns} FROM {sums.name} WHERE chat = ? "
            f"ON CONFLICT DO UPDATE SET {sums.add}",
            new_chat,
            old_chat,
        )
        await transaction.write(f"DELETE FROM {sums.name} WHERE chat = ?", old_chat)
