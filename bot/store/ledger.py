"""Writing an ended match into a group's figures."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.store.database import Transaction

ALL_TIME = 0
ALL_GAMES = ""


def day_of(moment: float) -> int:
    return int(moment // 86400)


class Skill(NamedTuple):
    mu: float
    sigma: float


@dataclass(frozen=True)
class PersonResult:
    """How one person did."""

    person: int
    won: bool = False
    chips: int = 0
    figures: Mapping[str, int] | None = None
    partner: int | None = None  # Named by one of the two only, so that a pair counts once.
    skill: Skill | None = None
    rating: int | None = None
    place: int | None = None  # By the game's standings, whatever the person's conduct.


@dataclass(frozen=True)
class Result:
    table: str
    chat: int
    game: str
    ended: float
    lines: Sequence[PersonResult]
    counted: bool
    rated: bool


@dataclass(frozen=True)
class _Sums:
    """A table of running sums: `add` says how a row grows by another with the same key."""

    name: str
    columns: str  # All but `chat`.
    add: str

    async def grow(self, transaction: Transaction, chat: int, *values: object) -> None:
        await transaction.write(
            f"INSERT INTO {self.name} (chat, {self.columns}) VALUES (?{', ?' * len(values)}) "
            f"ON CONFLICT DO UPDATE SET {self.add}",
            chat,
            *values,
        )


_GAMES_AND_WINS = "games = games + excluded.games, wins = wins + excluded.wins"
_TALLIES = _Sums(
    "tallies",
    "day, game, rated, person, games, wins, chips",
    f"{_GAMES_AND_WINS}, chips = chips + excluded.chips",
)
_FEATS = _Sums(
    "feats",
    "day, game, rated, person, name, total, best",
    "total = total + excluded.total, best = max(best, excluded.best)",
)
_PAIRS = _Sums("pairs", "day, game, rated, person, partner, games, wins", _GAMES_AND_WINS)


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
    for own in result.lines:
        await transaction.write(
            "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?)",
            *(result.table, own.person, result.chat, result.game, result.ended, own.rating, own.place),
        )
        if result.counted:
            await _count(transaction, result, own)
        if own.skill:
            await _rate(transaction, result, own, own.skill)


async def _count(transaction: Transaction, result: Result, own: PersonResult) -> None:
    for day in (ALL_TIME, day_of(result.ended)):
        key = (result.chat, day, result.game, result.rated, own.person)
        await _TALLIES.grow(transaction, *key, 1, own.won, own.chips)
        for name, value in (own.figures or {}).items():
            await _FEATS.grow(transaction, *key, name, value, value)
        if own.partner is not None:
            await _PAIRS.grow(transaction, *key, own.partner, 1, own.won)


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


async def merge_sums(transaction: Transaction, old_chat: int, new_chat: int) -> None:
    for sums in (_TALLIES, _FEATS, _PAIRS):
        await transaction.write(
            f"INSERT INTO {sums.name} (chat, {sums.columns}) SELECT ?, {sums.columns} FROM {sums.name} "
            f"WHERE chat = ? ON CONFLICT DO UPDATE SET {sums.add}",
            new_chat,
            old_chat,
        )
        await transaction.write(f"DELETE FROM {sums.name} WHERE chat = ?", old_chat)
