"""Computer players of Сомневаюсь that go by rules of thumb."""

from math import ceil, exp2
from random import Random

from games.bluffing.groups import count_of, lay_move, of_rank
from games.doubt.plans import Plan, plans, ranks_ahead, worst_first
from games.doubt.rules import Public, Seen
from games.engine.cards import Cards, rank_of

# Groups. Nearly every game of four or more players is over by then.
LONG_GAME = 100


def random_move(view: Seen, rng: Random, effort: float) -> str:
    cards = view.own.cards
    size = rng.randint(1, min(len(cards), view.public.pack.copies))
    return lay_move(view.public.due, tuple(rng.sample(cards, size)))


def random_doubts(view: Seen, rng: Random, effort: float) -> bool:
    # A fair coin for each seat would let nothing pass at a large table.
    return rng.random() < 1 / view.public.seats


def cautious_move(view: Seen, rng: Random, effort: float) -> str:
    """The truth if there is any to tell, and otherwise the smallest lie."""
    table, cards = view.public, view.own.cards
    return lay_move(
        table.due, of_rank(cards, table.due) or worst_first(cards, ranks_ahead(table, view.seat))[:1]
    )


def simple_move(view: Seen, rng: Random, effort: float) -> str:
    """Sheds its worst cards early, so as to be left with an honest last group."""
    table, cards = view.public, view.own.cards
    ahead, most = ranks_ahead(table, view.seat), table.pack.copies
    plan = None
    for plan in plans(cards, ahead, most):
        if plan.junk <= plan.gaps * most // 2 + 1:
            break
    if plan is None:
        return cautious_move(view, rng, effort)
    return lay_move(table.due, _group(view, plan, rng))


def _group(view: Seen, plan: Plan, rng: Random) -> Cards:
    cards, most = view.own.cards, view.public.pack.copies
    true = of_rank(cards, view.public.due)[: plan.true[0]]
    if len(plan.ranks) == 1:
        return true
    # Every later turn needs a card.
    room = min(most, len(cards) - len(plan.ranks) + 1)
    spare = plan.spare_cards(worst_first(cards, ranks_ahead(view.public, view.seat)))
    surplus = plan.junk - plan.gaps
    if true:
        pressed = plan.junk > plan.gaps * most // 2
        padding = surplus > 0 and rng.random() < (0.6 if pressed else 0.15)
        return (true + spare[:padding])[:room]
    size = ceil(plan.junk / plan.gaps - rng.random() / 2) if surplus > 0 else 1
    return (spare or cards)[: min(size, room)]


def simple_doubts(view: Seen, rng: Random, effort: float) -> bool:
    """Counts the copies that it holds, and doubts a claim to more than a fair share of the rest."""
    table, cards = view.public, view.own.cards
    group = table.pile[-1]
    if rng.random() > patience(table):
        return False
    elsewhere = table.pack.copies - count_of(cards, group.rank)
    if group.size > elsewhere:
        return rng.random() < 0.95
    share = (table.counts[group.seat] + group.size) / (len(table.pack.cards) - len(cards))
    chance = 0.05 + max(group.size / elsewhere - share, 0) ** 2
    if table.counts[group.seat] <= 2:
        chance += 0.4
    # A large pile is frightening, and at a large table somebody else may take the risk.
    if rng.random() < chance * 8 / (8 + table.pile_size) / (table.seats - 1) ** 0.5:
        return True
    return table.seats == 3 and lacks_last_group(view) and rng.random() < 0.5


def patience(table: Public) -> float:
    """How many of its doubts a computer still acts on. Two or three who count cards can hold out for ever."""
    return exp2(-max(table.groups_laid - LONG_GAME, 0) / LONG_GAME)


def lacks_last_group(view: Seen) -> bool:
    """Whether no card in the hand will ever be due on its turn, so that only a pile can help it."""
    return set(ranks_ahead(view.public, view.seat)).isdisjoint(map(rank_of, view.own.cards))
