"""The strong player: it looks one reply ahead, and reckons who is then likeliest to go out next."""

from collections import Counter
from collections.abc import Iterable
from random import Random

from games.bluffing.groups import all_of, in_order, lay_move, parts_of
from games.engine.cards import Rank, rank_of, without
from games.verish.computer import odd_first, true_group
from games.verish.odds import replies, truth_chance
from games.verish.rules import ANSWERS, BELIEVE, COPIES, LARGEST_GROUP, Seen

# A hand's burden is the turns that it needs: one for each rank, and a little more for each card.
PER_CARD = 0.08
# The turns that opening a round is worth.
OPENING = 1.2
# A seat's pace is its burden plus `HEAD_START`, to the power of minus `STEEPNESS`.
HEAD_START, STEEPNESS = 1.5, 3.0
# Moves that are within about this share of each other are left to chance, so that it is harder to read.
WHIM = 0.03


def strong_move(view: Seen, rng: Random, effort: float) -> str:
    return max(choices(view), key=lambda move: worth(view, move) * (1 + WHIM * rng.random()))


def choices(view: Seen) -> list[str]:
    """The answers, and for each rank that can be named its true cards and a bluff of each size."""
    cards = view.own.cards
    lays = []
    for rank in view.public.nameable:
        odd = odd_first(cards, rank)
        groups = (true_group(cards, rank), *(odd[:size] for size in range(1, LARGEST_GROUP + 1)))
        lays += [lay_move(rank, in_order(group)) for group in groups if group]
    return [*(ANSWERS if view.public.pile else ()), *dict.fromkeys(lays)]


def worth(view: Seen, move: str) -> float:
    """The chance of being the next to go out."""
    return _of_answer(view, move) if move in ANSWERS else _of_lay(view, move)


def _of_answer(view: Seen, answer: str) -> float:
    table, race = view.public, Race(view)
    group, true = table.pile[-1], truth_chance(view)
    held = race.burden(view.own.cards)
    after = table.next_after(view.seat)
    if answer == BELIEVE:
        return true * race.chance(held, view.seat) + (1 - true) * race.chance(race.with_pile(), after)
    caught = race.chance(held, view.seat, group.seat, table.pile_size)
    return (1 - true) * caught + true * race.chance(race.with_pile(group.rank * group.size), after)


def _of_lay(view: Seen, move: str) -> float:
    table, race = view.public, Race(view)
    rank, cards = parts_of(move)
    if table.pile and not table.counts[table.pile[-1].seat]:
        return 0.0
    left = race.burden(without(view.own.cards, cards))
    rival, reply = table.next_after(view.seat), replies(view, rank, len(cards))
    misjudged = race.chance(left, table.next_after(rival), rival, table.pile_size + len(cards))
    if all_of(cards, rank):
        answered = reply.believe * race.chance(left, rival) + reply.doubt * misjudged
    else:
        answered = reply.believe * misjudged + reply.doubt * race.chance(race.with_pile(), rival)
    return answered + reply.add * race.chance(left, rival)


class Race:
    def __init__(self, view: Seen) -> None:
        self._view = view
        self._ranks = len(view.public.ranks) - len(view.public.fours)

    def burden(self, known: Iterable[str], unknown: int = 0) -> float:
        """Of a hand with these cards or ranks, less its fours, and so many cards that may be anything."""
        copies = Counter(map(rank_of, known))
        kept = [count for count in copies.values() if count < COPIES]
        new_ranks = (self._ranks - len(copies)) * (1 - (1 - 1 / self._ranks) ** unknown)
        return len(kept) + new_ranks + PER_CARD * (sum(kept) + unknown)

    def with_pile(self, shown: Iterable[Rank] = ()) -> float:
        """The seat's burden if it takes the pile."""
        own, known = self._view.own, (*self._view.own.laid, *shown)
        return self.burden((*own.cards, *known), self._view.public.pile_size - len(known))

    def chance(self, burden: float, opener: int, taker: int | None = None, taken: int = 0) -> float:
        """With that burden, once a rival has taken so many cards and the opener is about to lay."""
        table, own = self._view.public, self._view.seat
        counts = {seat: table.counts[seat] + taken * (seat == taker) for seat in table.still_in}
        burdens = {seat: burden if seat == own else self.burden((), count) for seat, count in counts.items()}
        if not all(burdens.values()):
            # A rival who has no cards laid them first.
            return float(all(each for seat, each in burdens.items() if seat != own))
        burdens[opener] -= OPENING
        paces = {seat: (each + HEAD_START) ** -STEEPNESS for seat, each in burdens.items()}
        return float(paces[own] / sum(paces.values()))
