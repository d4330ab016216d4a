"""Верю-не-верю: one rank lasts a round, and each player in turn adds to the pile or answers for it."""

from dataclasses import dataclass, replace
from typing import TypeAlias

from games.bluffing.groups import Group, all_of, checked_lay, count_of, in_order
from games.engine.cards import (
    PACK_36,
    PACK_52,
    RANKS,
    Card,
    Cards,
    Rank,
    clockwise,
    deal_out,
    left_of,
    rank_of,
    without,
)
from games.engine.options import Option
from games.engine.shuffle import Decks
from games.engine.state import Length, Setup, Standings, State, Turn, View, places_by, put
from games.engine.voice import Refusal

OPTIONS = (Option("deck", ("36", "52"), "verish-deck"), Option("end", ("last", "first"), "verish-end"))
BELIEVE, DOUBT = ANSWERS = ("believe", "doubt")
LARGEST_GROUP, COPIES = 3, 4
MOST_ANSWERS = 100


@dataclass(frozen=True, slots=True)
class Reveal:
    """An answer, and the group that it turned over."""

    seat: int
    answer: str
    group: Group
    shown: Cards
    pile_size: int
    fours: tuple[Rank, ...] = ()  # Those that the pile made in its taker's hand.

    @property
    def is_true(self) -> bool:
        return all_of(self.shown, self.group.rank)

    @property
    def is_right(self) -> bool:
        return self.is_true == (self.answer == BELIEVE)

    @property
    def taker(self) -> int | None:
        if not self.is_right:
            return self.seat
        return None if self.is_true else self.group.seat


@dataclass(frozen=True, slots=True)
class Habits:
    """What everyone has seen a seat do."""

    believed: int = 0
    doubted: int = 0
    added: int = 0
    right: int = 0  # Of its answers.
    # Its groups that were turned over: those that opened a round, and those that it added.
    truths: tuple[int, ...] = (0, 0)
    lies: tuple[int, ...] = (0, 0)


@dataclass(frozen=True, slots=True)
class Public:
    deck: int  # Its size.
    ends_at_first: bool
    on_turn: int
    counts: tuple[int, ...]  # Cards in each hand.
    habits: tuple[Habits, ...]
    fours: tuple[Rank, ...]  # In the order in which they left.
    pile: tuple[Group, ...] = ()
    out: tuple[int, ...] = ()  # The first to go out is first.
    answers: int = 0
    reveal: Reveal | None = None  # The latest.

    @property
    def ranks(self) -> tuple[Rank, ...]:
        """The deck's, from the aces down."""
        return tuple(RANKS[::-1][: self.deck // COPIES])

    @property
    def nameable(self) -> tuple[Rank, ...]:
        if self.pile:
            return (self.pile[0].rank,)
        return tuple(rank for rank in self.ranks if rank not in self.fours)

    @property
    def pile_size(self) -> int:
        return sum(group.size for group in self.pile)

    @property
    def discarded(self) -> int:
        """The cards that have left the game, as fours or in believed piles."""
        return self.deck - sum(self.counts) - self.pile_size

    @property
    def still_in(self) -> tuple[int, ...]:
        return tuple(seat for seat in range(len(self.counts)) if seat not in self.out)

    @property
    def is_played_out(self) -> bool:
        return len(self.still_in) <= 1 or (self.ends_at_first and bool(self.out))

    @property
    def over(self) -> bool:
        return self.is_played_out or self.answers >= MOST_ANSWERS

    def next_after(self, seat: int) -> int:
        return next((each for each in clockwise(seat + 1, len(self.counts)) if each not in self.out), seat)


@dataclass(frozen=True, slots=True)
class Hand:
    cards: Cards
    laid: Cards = ()  # Its own cards in the pile.
    # Each card that it has known to be in a pile, and who took that pile: nobody, if it left the game.
    traces: tuple[tuple[Card, int | None], ...] = ()
    bluffs: int = 0  # Its false groups that were believed or laid on.


# The hidden part is the cards of the pile, oldest first.
Match: TypeAlias = State[Public, Hand, Cards]
Seen: TypeAlias = View[Public, Hand]


def start(setup: Setup, decks: Decks) -> Match:
    pack = PACK_52 if setup.options["deck"] == "52" else PACK_36
    hands: list[Hand] = []
    fours: list[Rank] = []
    for dealt in map(in_order, deal_out(decks(0, pack), setup.seats, setup.dealer)):
        kept, made = _less_fours(dealt)
        hands.append(Hand(kept or dealt))
        fours += made if kept else ()
    table = Public(
        deck=len(pack),
        ends_at_first=setup.options["end"] == "first",
        on_turn=left_of(setup.dealer, setup.seats),
        counts=tuple(len(hand.cards) for hand in hands),
        habits=(Habits(),) * setup.seats,
        fours=tuple(fours),
    )
    return State(table, tuple(hands), ())


def _less_fours(cards: Cards) -> tuple[Cards, tuple[Rank, ...]]:
    fours = tuple(rank for rank in dict.fromkeys(map(rank_of, cards)) if count_of(cards, rank) == COPIES)
    return tuple(card for card in cards if rank_of(card) not in fours), fours


def turn(table: Public) -> Turn:
    if table.over:
        return Turn(None)
    if table.pile:
        return Turn(table.on_turn)
    return Turn(table.on_turn, pause=3 if table.reveal else 1)


def apply(match: Match, seat: int, move: str, decks: Decks) -> Match:
    table = match.public
    if move in ANSWERS:
        if not table.pile:
            raise Refusal("verish-nothing-to-answer")
        return _answered(_credited(match) if move == BELIEVE else match, seat, move)
    rank, cards = checked_lay(move, match.private[seat].cards, table.ranks, LARGEST_GROUP)
    if table.pile and rank not in table.nameable:
        raise Refusal("verish-same-rank", rank=table.pile[0].rank)
    if rank in table.fours:
        raise Refusal("verish-rank-has-left", rank=rank)
    return _laid(_credited(match) if table.pile else match, Group(seat, rank, len(cards)), cards)


def _credited(match: Match) -> Match:
    """The newest group has gone undoubted. If it was a bluff, that counts for its seat."""
    group = match.public.pile[-1]
    if all_of(match.hidden[-group.size :], group.rank):
        return match
    hand = match.private[group.seat]
    return replace(match, private=put(match.private, group.seat, replace(hand, bluffs=hand.bluffs + 1)))


def _laid(match: Match, group: Group, cards: Cards) -> Match:
    table, seat = match.public, group.seat
    if table.pile:
        habits = replace(table.habits[seat], added=table.habits[seat].added + 1)
        table = _sent_out(replace(table, habits=put(table.habits, seat, habits)), table.pile[-1].seat)
    hand = match.private[seat]
    hand = replace(hand, cards=without(hand.cards, cards), laid=hand.laid + cards)
    table = replace(
        table,
        on_turn=table.next_after(seat),
        counts=put(table.counts, seat, len(hand.cards)),
        pile=(*table.pile, group),
    )
    return State(table, put(match.private, seat, hand), match.hidden + cards)


def _sent_out(table: Public, *seats: int) -> Public:
    """Those of the seats that have no cards go out, in that order."""
    return replace(table, out=(*table.out, *(seat for seat in seats if not table.counts[seat])))


def _answered(match: Match, seat: int, answer: str) -> Match:
    table, group = match.public, match.public.pile[-1]
    reveal = Reveal(seat, answer, group, match.hidden[-group.size :], len(match.hidden))
    taker = reveal.taker
    hands = tuple(
        _traced(hand, match.hidden if each == taker else hand.laid + reveal.shown, taker)
        for each, hand in enumerate(match.private)
    )
    if taker is not None:
        kept, fours = _less_fours(in_order(hands[taker].cards + match.hidden))
        hands = put(hands, taker, replace(hands[taker], cards=kept))
        reveal = replace(reveal, fours=fours)
    table = replace(
        table,
        counts=tuple(len(hand.cards) for hand in hands),
        habits=_habits_after(table, reveal),
        fours=table.fours + reveal.fours,
        pile=(),
        answers=table.answers + 1,
        reveal=reveal,
    )
    table = _sent_out(table, group.seat, seat)
    return State(replace(table, on_turn=seat if reveal.is_right else table.next_after(seat)), hands, ())


def _traced(hand: Hand, seen: Cards, taker: int | None) -> Hand:
    # They are sorted, or a pile's order would tell its taker who had laid what.
    traces = dict(hand.traces) | dict.fromkeys(in_order(seen), taker)
    return replace(hand, laid=(), traces=tuple(traces.items()))


def _habits_after(table: Public, reveal: Reveal) -> tuple[Habits, ...]:
    answerer, claimant = table.habits[reveal.seat], table.habits[reveal.group.seat]
    answerer = replace(
        answerer,
        believed=answerer.believed + (reveal.answer == BELIEVE),
        doubted=answerer.doubted + (reveal.answer == DOUBT),
        right=answerer.right + reveal.is_right,
    )
    kind = len(table.pile) > 1
    claimant = replace(
        claimant,
        truths=put(claimant.truths, kind, claimant.truths[kind] + reveal.is_true),
        lies=put(claimant.lies, kind, claimant.lies[kind] + (not reveal.is_true)),
    )
    return put(put(table.habits, reveal.seat, answerer), reveal.group.seat, claimant)


def places(table: Public) -> tuple[int, ...]:
    leads = {seat: len(table.out) - place for place, seat in enumerate(table.out)}
    return places_by([leads.get(seat, -count) for seat, count in enumerate(table.counts)])


def standings(match: Match) -> Standings:
    table = match.public
    return Standings(
        scores=table.counts,
        places=places(table),
        chips=(0,) * len(table.counts),
        figures=tuple(
            {"bluffs-carried": hand.bluffs, "right-answers": habits.right}
            for hand, habits in zip(match.private, table.habits, strict=True)
        ),
        under_way=table.answers > 0,
        out=table.out,
    )


def length(setup: Setup) -> Length:
    cards = int(setup.options["deck"])
    share = 5 if setup.options["end"] == "first" else 2 * setup.seats
    return Length(deals=1, moves=cards * share // 6)
