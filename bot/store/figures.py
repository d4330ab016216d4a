"""Reading the figures that /stats shows."""

from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from bot.base.place import FRIENDS
from bot.store.database import Transaction
from bot.store.results import ALL_GAMES, ALL_TIME

CHART_POINTS = 200
MOST_FRIENDS = 24
FAR_FUTURE = 10**7  # As a day.


@dataclass(frozen=True)
class Scope:
    game: str = ALL_GAMES
    first_day: int = ALL_TIME
    last_day: int = FAR_FUTURE  # Rows may lie past today, if the system's clock once ran ahead.

    @classmethod
    def of_period(cls, number: int, game: str = ALL_GAMES) -> "Scope":
        """A season or an evening."""
        return cls(game, -number, -number)

    @property
    def sql(self) -> str:
        days = "day = 0" if self.first_day == ALL_TIME else "day BETWEEN ? AND ?"
        return f"{days} AND game = ?" if self.game else days

    @property
    def parameters(self) -> list[int | str]:
        days = () if self.first_day == ALL_TIME else (self.first_day, self.last_day)
        return [*days, self.game] if self.game else [*days]


class Tally(NamedTuple):
    """Rated matches, and apart from them, practice."""

    games: int
    wins: int
    chips: int
    practice_games: int
    practice_wins: int
    practice_chips: int


_TALLY = ", ".join(
    f"sum({column} * {kind})" for kind in ("rated", "(1 - rated)") for column in Tally._fields[:3]
)


class Standing(NamedTuple):
    person: int
    name: str
    surname: str
    mu: float | None  # Over several games: their mean, weighted by the matches played in each.
    streak: int
    best_streak: int
    tally: Tally
    points: int = 0  # Of rated matches.
    practice_points: int = 0
    rated_ever: int = 0  # The matches that `mu` rests on.

    @property
    def id(self) -> int:
        return self.person


class FeatTotal(NamedTuple):
    name: str
    rated: bool
    person: int
    total: int
    best: int


class Pair(NamedTuple):
    rated: bool
    person: int
    partner: int
    games: int
    wins: int


class Career(NamedTuple):
    """One person's rating in one game in one group."""

    chat: int
    title: str
    game: str
    mu: float
    best_streak: int
    games: int = 0


class Rivalry(NamedTuple):
    rival: int
    name: str
    surname: str
    games: int
    ahead: int
    behind: int


async def standings(transaction: Transaction, chat: int, scope: Scope) -> list[Standing]:
    rows = await transaction.rows(
        f"""SELECT people.id, name, surname, mu, coalesce(running, 0), coalesce(best, 0), sums.*,
                   coalesce(played, 0)
            FROM (SELECT person, {_TALLY}, sum(points * rated), sum(points * (1 - rated))
                  FROM tallies WHERE chat = ? AND {scope.sql} GROUP BY person) AS sums
            JOIN people ON people.id = sums.person
            LEFT JOIN (SELECT person, sum(mu * games) / sum(games) AS mu, sum(games) AS played FROM ratings
                       WHERE chat = ? AND ? IN (game, '') GROUP BY person) USING (person)
            LEFT JOIN streaks ON streaks.chat = ? AND streaks.game = ? AND streaks.person = sums.person""",
        *(chat, *scope.parameters, chat, scope.game, chat, scope.game),
    )
    return [Standing._make((*row[:6], Tally(*row[7:13]), *row[13:])) for row in rows]


async def feat_totals(
    transaction: Transaction, scope: Scope, *, chat: int = 0, person: int = 0
) -> list[FeatTotal]:
    """In one game: everyone's in a chat, or one person's everywhere."""
    rows = await transaction.rows(
        f"""SELECT name, rated, person, sum(total), max(best) FROM feats
            WHERE {"chat" if chat else "person"} = ? AND {scope.sql} GROUP BY name, rated, person""",
        *(chat or person, *scope.parameters),
    )
    return [FeatTotal(*row) for row in rows]


async def best_pair(transaction: Transaction, chat: int, scope: Scope) -> Pair | None:
    rows = await transaction.rows(
        f"""SELECT rated, person, partner, sum(games) AS played, sum(wins) AS won FROM pairs
            WHERE chat = ? AND {scope.sql} GROUP BY rated, person, partner HAVING won
            ORDER BY rated DESC, won DESC, played LIMIT 1""",
        *(chat, *scope.parameters),
    )
    return Pair(*rows[0]) if rows else None


async def own_tallies(transaction: Transaction, person: int, scope: Scope) -> dict[str, Tally]:
    rows = await transaction.rows(
        f"SELECT game, {_TALLY} FROM tallies WHERE person = ? AND {scope.sql} GROUP BY game",
        *(person, *scope.parameters),
    )
    return {game: Tally(*sums) for game, *sums in rows}


async def careers(transaction: Transaction, person: int, scope: Scope) -> list[Career]:
    """The most played first."""
    rows = await transaction.rows(
        """SELECT chat, coalesce(title, ''), game, mu, best, games
           FROM ratings JOIN streaks USING (chat, game, person) LEFT JOIN chats ON chats.id = chat
           WHERE person = ? AND ? IN (game, '') ORDER BY games DESC""",
        *(person, scope.game),
    )
    return [Career(*row) for row in rows]


async def rivalries(transaction: Transaction, person: int, scope: Scope, count: int) -> list[Rivalry]:
    """Those most often met first: `count` from groups, and as many friends as a message can hold."""
    rows = await transaction.rows(
        f"""SELECT rival, name, surname, met, ahead, behind, is_friend
            FROM (SELECT rival, max(chat = {FRIENDS}) AS is_friend, sum(games) AS met,
                         sum(ahead) AS ahead, sum(behind) AS behind FROM rivals
                  WHERE person = ? AND {scope.sql} GROUP BY rival)
            JOIN people ON id = rival ORDER BY met DESC, rival""",
        *(person, *scope.parameters),
    )
    friends = [row for row in rows if row[-1]][:MOST_FRIENDS]
    return [Rivalry(*row[:-1]) for row in rows if row in friends or row in rows[:count]]


async def ratings_over_time(
    transaction: Transaction, person: int, career: Career, scope: Scope
) -> list[tuple[float, int]]:
    rows = await transaction.rows(
        """SELECT ended, rating FROM results
           WHERE person = ? AND chat = ? AND game = ? AND ended >= ? AND ended < ? AND rating IS NOT NULL
           ORDER BY rowid DESC LIMIT ?""",
        *(person, career.chat, career.game, scope.first_day * 86400, (scope.last_day + 1) * 86400),
        CHART_POINTS,
    )
    # In the order of play, whatever the system's clock said: none is dated after the one that followed it.
    moments = accumulate((ended for ended, _rating in rows), min)
    return list(zip(moments, (rating for _ended, rating in rows), strict=True))[::-1]
