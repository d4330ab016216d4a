"""Who has earned a season's crown or a tournament's cup, and how voiding a match would change that."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.store import figures, matches, snapshots, titles
from bot.store import tables as stored
from bot.store.database import Transaction
from bot.store.figures import Scope, Standing
from bot.store.results import Result
from bot.store.titles import Title
from bot.tables.tournament import champions, played_at


class TitleChange(NamedTuple):
    title: Title  # As one of its present holders has it.
    before: list[int]
    after: list[int]


def season_merit(standing: Standing) -> tuple[int, ...]:
    """The least is best: most rated wins, then most points, then fewest matches."""
    return -standing.tally.wins, -standing.points, standing.tally.games


def season_leaders(board: list[Standing]) -> list[int]:
    best = min(map(season_merit, board), default=())
    return [each.person for each in board if each.tally.wins and season_merit(each) == best]


async def changes_without(transaction: Transaction, result: Result) -> list[TitleChange]:
    """Of the titles that have been awarded. The match must still be in the figures."""
    held = await titles.held(transaction, chat=result.chat)
    crowns = [title for title in held if not title.cup and title.season == result.season and result.rated]
    cups = [title for title in held if title.cup == result.cup]
    changes = []
    if crowns:
        changes.append(_change(crowns, await _crowned_without(transaction, result)))
    if cups:
        changes.append(_change(cups, await _cup_winners_without(transaction, result)))
    return [change for change in changes if change.before != change.after]


async def hand_over(transaction: Transaction, change: TitleChange) -> None:
    await titles.withdraw(transaction, change.title)
    await titles.award(transaction, (change.title._replace(person=person) for person in change.after))


def _change(held: list[Title], people: Iterable[int]) -> TitleChange:
    return TitleChange(held[0], sorted(title.person for title in held), sorted(people))


async def _crowned_without(transaction: Transaction, result: Result) -> list[int]:
    lines = {own.person: own for own in result.counting}

    def without(standing: Standing) -> Standing:
        if (own := lines.get(standing.person)) is None:
            return standing
        tally = standing.tally._replace(games=standing.tally.games - 1, wins=standing.tally.wins - own.won)
        return standing._replace(tally=tally, points=standing.points - own.points)

    board = await figures.standings(transaction, result.chat, Scope.of_period(result.season))
    return season_leaders(list(map(without, board)))


async def _cup_winners_without(transaction: Transaction, result: Result) -> list[int]:
    others = await matches.find(transaction, "cup = ? AND id != ? AND NOT voided", result.cup, result.table)
    rows = await stored.by_ids(transaction, [match.result.table for match in others])
    tournament = played_at([table for row in rows if (table := snapshots.readable(row))])
    return [person for number in champions(tournament) if (person := tournament.entrants[number].id)]
