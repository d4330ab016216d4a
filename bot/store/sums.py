"""The running sums that /stats reads, and how a match goes into them or out again."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.store.database import Transaction
from bot.store.results import PersonResult, Result


@dataclass(frozen=True)
class _Sums:
    """`add` says how a row grows by another with the same key."""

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


async def add(transaction: Transaction, result: Result, times: int = 1) -> None:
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


async def drop_empty(transaction: Transaction, result: Result) -> None:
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
