"""The strong player of Сомневаюсь: it follows the cards, and weighs each choice by its chance in the race."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from math import ceil
from random import Random
from statistics import fmean

from games.bluffing.groups import all_of, in_order, lay_move, of_rank
from games.doubt.computer import patience
from games.doubt.history import History, recall
from games.doubt.plans import plans, ranks_ahead, worst_first
from games.doubt.race import Race
from games.doubt.rules import Seen
from games.doubt.trail import Trail
from games.doubt.watchers import Watchers
from games.engine.cards import Cards, left_of, rank_of, without
from games.engine.state import put

# At full effort: the spreads of a rank that it keeps in mind, and the piles that it imagines taking.
BREADTH, PILES = 80, 10
TRUE_CARD = 0.6  # The chance that a card in the pile is what it was called.
WHIM = 0.08  # Groups this close in worth are chosen among by chance, so that it has no fixed habit.
# A pile is worth less than its cards say: the table knows some of them, and a plan for many is frail.
CAUGHT, MISTAKEN = 0.7, 0.8
LEFT_TO_OTHERS = 0.8  # How far it counts on another seat to catch a bluff that it lets pass.


def strong_move(view: Seen, rng: Random, effort: float) -> str:
    return lay_move(view.public.due, choose_group(view, rng, effort))


def strong_doubts(view: Seen, rng: Random, effort: float) -> bool:
    return judge_claim(view, rng, effort).doubt and rng.random() < patience(view.public)


def race_after_turn(view: Seen) -> Race:
    table = view.public
    after = replace(table, on_turn=left_of(view.seat, table.seats), groups_laid=table.groups_laid + 1)
    return Race(after, view.seat, Watchers(table, view.seat))


def choose_group(view: Seen, rng: Random, effort: float) -> Cards:
    table, cards = view.public, view.own.cards
    if len(cards) == 1 or all_of(cards, table.due):
        return cards
    worth = group_worth(view, rng, effort)
    return in_order(max(groups(view), key=lambda group: worth(group) * (1 + WHIM * rng.random())))


def group_worth(view: Seen, rng: Random, effort: float) -> Callable[[Cards], float]:
    """The chance of winning after laying any group; with no cards, after taking the pile."""
    table, cards = view.public, view.own.cards
    history, watchers, race = recall(view), Watchers(table, view.seat), race_after_turn(view)
    caught = CAUGHT * fmean(race.chance(cards + pile) for pile in _piles(view, history, rng, effort))
    exposure = cache(Trail(view, history, table.due, ceil(BREADTH * effort)).exposure)

    def worth(group: Cards) -> float:
        if len(group) in (0, len(cards)):
            return 1 if group and all_of(group, table.due) else caught
        passed, size = race.chance(without(cards, group)), len(group)
        risk = 0 if all_of(group, table.due) else watchers.risk(size, exposure(size), len(cards) - size)
        return (1 - risk) * passed + risk * caught

    return worth


def groups(view: Seen) -> list[Cards]:
    """The groups worth a thought: the truth or none of it, with what each plan can spare."""
    table, cards = view.public, view.own.cards
    ahead, most = ranks_ahead(table, view.seat), table.pack.copies
    true, worst = of_rank(cards, table.due), worst_first(cards, ahead)
    spares = [without(worst, true), *(plan.spare_cards(worst) for plan in plans(cards, ahead, most))]
    found = (
        (start + tuple(card for card in spare if card not in true))[:size]
        for spare in dict.fromkeys(spare[:most] for spare in spares)
        for start in dict.fromkeys((true, ()))
        for size in range(1, min(most, len(cards) - 1) + 1)
    )
    return list({"".join(sorted(map(rank_of, group))): group for group in found if group}.values())


@dataclass(frozen=True)
class Judgement:
    doubt: bool
    bluff: float  # The chance that the claim is false.
    pile_helps: bool  # Even a wrong doubt would leave it better off.
    gain: float = 0  # What doubting adds to its chance of winning.


def judge_claim(view: Seen, rng: Random, effort: float) -> Judgement:
    table, cards, history = view.public, view.own.cards, recall(view)
    group, watchers = table.pile[-1], Watchers(table, view.seat)
    bluff = 1 - Trail(view, history, group.rank, ceil(BREADTH * effort)).truth
    race, left = Race(table, view.seat, watchers), table.counts[group.seat]
    punished = replace(table, counts=put(table.counts, group.seat, left + table.pile_size))
    passed, right = race.chance(cards), Race(punished, view.seat, watchers).chance(cards)
    piles = _piles(view, history, rng, effort, newest_true=True)
    wrong = MISTAKEN * fmean(race.chance(cards + pile) for pile in piles)
    others = LEFT_TO_OTHERS * watchers.risk(group.size, 0, left) if table.seats > 2 else 0
    gain, loss = bluff * (1 - others) * (right - passed), (1 - bluff) * (passed - wrong)
    return Judgement(gain > loss * (1 + WHIM * rng.random()), bluff, wrong > passed, gain - loss)


def _piles(
    view: Seen, history: History, rng: Random, effort: float, newest_true: bool = False
) -> Iterator[Cards]:
    """What the pile may hold, given what was said of it and what the seat put there itself."""
    pile = history.pile
    own = tuple(card for laid in pile for card in laid.cards or ())
    called = [laid.group.rank for laid in reversed(pile) if not laid.cards for _ in range(laid.group.size)]
    sure = pile[-1].group.size if newest_true else 0
    elsewhere = without(view.public.pack.cards, view.own.cards + own)
    for _ in range(ceil(PILES * effort) if called else 1):
        loose, drawn = list(elsewhere), []
        for place, rank in enumerate(called):
            true = place < sure or rng.random() < TRUE_CARD
            if true and (card := next((card for card in loose if rank_of(card) == rank), None)):
                loose.remove(card)
                drawn.append(card)
        yield (*own, *drawn, *rng.sample(loose, len(called) - len(drawn)))
