"""Ways of going out. A seat can count which ranks will fall to it, and so which cards it can lay truly."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from games.doubt.pack import pack_for
from games.doubt.rules import Public
from games.engine.cards import Cards, Rank, rank_of


def ranks_ahead(table: Public, seat: int) -> tuple[Rank, ...]:
    """The ranks of the seat's coming turns, until they repeat, if nobody names a wrong one."""
    first = table.groups_laid + (seat - table.on_turn) % table.seats
    return _every_round(table.seats, first % len(table.pack.ranks))


@cache
def _every_round(seats: int, first: int) -> tuple[Rank, ...]:
    ranks = pack_for(seats).ranks
    return tuple(dict.fromkeys(ranks[(first + lap * seats) % len(ranks)] for lap in range(len(ranks))))


@cache
def turns_until(seats: int, named: Rank, rank: Rank) -> int | None:
    """How many turns after naming one rank a seat gets a different one, if it ever does."""
    ahead = _every_round(seats, pack_for(seats).ranks.index(named))
    return ahead.index(rank) if rank in ahead else None


def worst_first(cards: Cards, ahead: tuple[Rank, ...]) -> Cards:
    """The cards that would wait longest for their turn come first."""
    waits = {rank: wait for wait, rank in enumerate(ahead)}
    return tuple(sorted(cards, key=lambda card: -waits.get(rank_of(card), len(ahead))))


@dataclass(frozen=True)
class Plan:
    """Going out on a certain turn with a true last group."""

    ranks: tuple[Rank, ...]  # Of each turn up to that one.
    true: tuple[int, ...]  # How many cards the hand has for each of those turns.
    junk: int  # Cards that no turn calls for, which have to go as bluffs.

    @property
    def gaps(self) -> int:
        """Turns on which there is no choice but to bluff."""
        return self.true.count(0)

    def spare_cards(self, cards: Cards) -> Cards:
        """What to bluff with now, in order: junk, then cards that a later group can do without."""
        later = self.ranks[1:]
        needed = {rank_of(card): at for at, card in enumerate(cards) if rank_of(card) in later}
        kept = set(needed.values())
        spare = tuple(card for at, card in enumerate(cards) if at not in kept)
        # The last group is broken into last of all.
        singles = tuple(cards[needed[rank]] for rank in dict.fromkeys(later) if rank in needed)
        junk = tuple(card for card in spare if rank_of(card) not in self.ranks)
        doubles = tuple(card for card in spare if rank_of(card) in later)
        return junk + doubles + singles


def plans(cards: Cards, ahead: tuple[Rank, ...], most: int) -> Iterator[Plan]:
    """Every turn on which the hand could go out by groups of at most `most` cards, soonest first."""
    held = Counter(card[0] for card in cards)
    # A seat that only ever gets a few ranks may need several laps of them to be rid of its junk.
    ranks = (ahead * (1 if len(ahead) > 3 else 4))[: len(cards)]
    true: list[int] = []
    for turn, rank in enumerate(ranks):
        first_lap = turn < len(ahead)
        true.append(held[rank] if first_lap else 0)
        if held[rank] and len(cards) - held[rank] <= most * turn:
            groups = true.copy()
            groups[turn % len(ahead)], groups[turn] = 0, held[rank]
            yield Plan(ranks[: turn + 1], tuple(groups), len(cards) - sum(groups))
