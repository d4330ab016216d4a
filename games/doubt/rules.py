"""Сомневаюсь: lay cards face down, name a rank, and hope to be believed."""

from dataclasses import dataclass, replace
from functools import cache
from typing import TypeAlias

from games.bluffing.groups import Group, all_of, checked_lay, in_order
from games.doubt.pack import Pack, pack_for
from games.engine.cards import Cards, Rank, clockwise, deal_out, left_of, without
from games.engine.options import Option
from games.engine.shuffle import Decks
from games.engine.state import Claim, Length, Setup, Standings, State, Turn, View, places_by, put
from games.engine.voice import Refusal

OPTIONS = (Option("announce", ("player", "auto"), "doubt-announce"),)
DOUBT_MOVE = "doubt"
MOST_GROUPS = 500

# Older piles have been through too many hands to tell anyone anything, and a state must stay small.
PICKUPS_KEPT = 12


@dataclass(frozen=True, slots=True)
class Pickup:
    """A pile that somebody took: after a doubt, for a false last group, or for naming a wrong rank."""

    taker: int
    groups: tuple[Group, ...]
    shown: Cards = ()  # The newest of the groups, if it was turned over.
    doubter: int | None = None
    wrong_rank: Rank | None = None

    @property
    def size(self) -> int:
        return sum(group.size for group in self.groups)

    @property
    def bluff(self) -> bool:
        return not all_of(self.shown, self.groups[-1].rank)


@dataclass(frozen=True, slots=True)
class Public:
    auto: bool  # Only the rank that is due can be named.
    on_turn: int
    counts: tuple[int, ...]  # Cards in each hand.
    catches: tuple[int, ...]  # Bluffs that each seat has caught.
    groups_laid: int = 0
    pile: tuple[Group, ...] = ()
    pickups: tuple[Pickup, ...] = ()  # The latest few, oldest first.
    winning_cards: Cards = ()  # The true last group.

    @property
    def seats(self) -> int:
        return len(self.counts)

    @property
    def pack(self) -> Pack:
        return pack_for(len(self.counts))

    @property
    def due(self) -> Rank:
        ranks = self.pack.ranks
        return ranks[self.groups_laid % len(ranks)]

    @property
    def over(self) -> bool:
        return bool(self.winning_cards) or self.groups_laid >= MOST_GROUPS

    @property
    def pile_size(self) -> int:
        return len(self.pack.cards) - sum(self.counts)

    @property
    def open_group(self) -> Group | None:
        """The group that may be doubted. Whatever else closes a claim also clears the pile."""
        return self.pile[-1] if self.pile and not self.over else None

    @property
    def remembered(self) -> tuple[Group, ...]:
        """The groups of the kept pickups and of the pile, oldest first."""
        return (*(group for pickup in self.pickups for group in pickup.groups), *self.pile)


@dataclass(frozen=True, slots=True)
class Hand:
    cards: Cards
    laid: tuple[Cards, ...] = ()  # The seat's latest groups: at least those that the table remembers.
    bluffs: int = 0  # Its false groups that were never turned over.
    taken: tuple[Cards, ...] = ()  # The latest piles that it took, each sorted: at least those remembered.


# The hidden part is the cards of the pile.
Match: TypeAlias = State[Public, Hand, Cards]
Seen: TypeAlias = View[Public, Hand]


def start(setup: Setup, decks: Decks) -> Match:
    hands = deal_out(decks(0, pack_for(setup.seats).cards), setup.seats, setup.dealer, at_a_time=2)
    table = Public(
        auto=setup.options["announce"] == "auto",
        on_turn=left_of(setup.dealer, setup.seats),
        counts=tuple(map(len, hands)),
        catches=(0,) * setup.seats,
    )
    return State(table, tuple(Hand(in_order(cards)) for cards in hands), ())


def turn(table: Public) -> Turn:
    if table.over:
        return Turn(None)
    if not table.pile:
        return Turn(table.on_turn, pause=3 if table.pickups else 1)
    doubters = _others(table.pile[-1].seat, table.seats)
    return Turn(table.on_turn, Claim(table.groups_laid, doubters, DOUBT_MOVE))


@cache
def _others(seat: int, seats: int) -> tuple[int, ...]:
    return clockwise(seat, seats)[1:]


def apply(match: Match, seat: int, move: str, decks: Decks) -> Match:
    if move == DOUBT_MOVE:
        return _doubted(match, seat)
    pack = match.public.pack
    rank, cards = checked_lay(move, match.private[seat].cards, pack.ranks, pack.copies)
    if rank != match.public.due:
        return _misnamed(match, seat, rank)
    match = _laid(match, seat, cards)
    if match.private[seat].cards:
        return match
    if all_of(cards, rank):
        return State(replace(match.public, winning_cards=cards), match.private, match.hidden)
    return _picked_up(match, Pickup(seat, match.public.pile, cards))


def latest(lots: tuple[Cards, ...], count: int) -> tuple[Cards, ...]:
    return lots[len(lots) - count :]


def _laid(match: Match, seat: int, cards: Cards) -> Match:
    table, hand = match.public, match.private[seat]
    remembered = sum(group.seat == seat for group in table.remembered)
    hand = Hand(
        without(hand.cards, cards),
        (*latest(hand.laid, remembered), cards),
        hand.bluffs + (not all_of(cards, table.due)),
        hand.taken,
    )
    table = replace(
        table,
        on_turn=left_of(seat, table.seats),
        counts=put(table.counts, seat, len(hand.cards)),
        groups_laid=table.groups_laid + 1,
        pile=(*table.pile, Group(seat, table.due, len(cards))),
    )
    return State(table, put(match.private, seat, hand), match.hidden + cards)


def _misnamed(match: Match, seat: int, rank: Rank) -> Match:
    table = match.public
    if table.auto:
        raise Refusal("doubt-only-due-rank", rank=table.due)
    if not table.pile:
        raise Refusal("doubt-wrong-rank-on-empty-pile")
    passed = State(replace(table, on_turn=left_of(seat, table.seats)), match.private, match.hidden)
    return _picked_up(passed, Pickup(seat, table.pile, wrong_rank=rank))


def doubtable(table: Public, seat: int) -> Group:
    """The group that the seat may doubt or believe, or a `Refusal`."""
    group = table.open_group
    if group is None:
        raise Refusal("doubt-nothing-to-doubt")
    if group.seat == seat:
        raise Refusal("doubt-own-group")
    return group


def _doubted(match: Match, seat: int) -> Match:
    group = doubtable(match.public, seat)
    shown = match.hidden[-group.size :]
    taker = seat if all_of(shown, group.rank) else group.seat
    return _picked_up(match, Pickup(taker, match.public.pile, shown, doubter=seat))


def _picked_up(match: Match, pickup: Pickup) -> Match:
    table, hand, bluff = match.public, match.private[pickup.taker], pickup.bluff
    remembered = sum(earlier.taker == pickup.taker for earlier in table.pickups)
    taken = (*latest(hand.taken, remembered), in_order(match.hidden))
    hand = Hand(in_order(hand.cards + match.hidden), hand.laid, hand.bluffs - bluff, taken)
    catches = table.catches
    if bluff and pickup.doubter is not None:
        catches = put(catches, pickup.doubter, catches[pickup.doubter] + 1)
    table = replace(
        table,
        counts=put(table.counts, pickup.taker, len(hand.cards)),
        catches=catches,
        pile=(),
        pickups=(*table.pickups, pickup)[-PICKUPS_KEPT:],
    )
    return State(table, put(match.private, pickup.taker, hand), ())


def standings(match: Match) -> Standings:
    table = match.public
    carried = [hand.bluffs for hand in match.private]
    # A bluff that can still be doubted has not been carried yet.
    if (group := table.open_group) and not all_of(match.hidden[-group.size :], group.rank):
        carried[group.seat] -= 1
    return Standings(
        scores=table.counts,
        places=places_by([-count for count in table.counts]),
        chips=(0,) * table.seats,
        figures=tuple(
            {"bluffs-carried": bluffs, "bluffs-caught": caught}
            for bluffs, caught in zip(carried, table.catches, strict=True)
        ),
        under_way=table.groups_laid >= table.seats,
    )


def length(setup: Setup) -> Length:
    return Length(deals=1, moves=30 + 6 * setup.seats)
