"""Computer players of Верю-не-верю that go by rules of thumb."""

from random import Random

from games.bluffing.groups import all_of, count_of, lay_move, of_rank
from games.engine.cards import Cards, Rank, rank_of
from games.verish.rules import ANSWERS, BELIEVE, COPIES, DOUBT, LARGEST_GROUP, Seen

# How often `simple` bluffs where it need not, and by a group's size how often it doubts one.
BLUFFS = 0.3
DOUBTS = {1: 0.35, 2: 0.5, 3: 0.65}


def random_move(view: Seen, rng: Random, effort: float) -> str:
    if view.public.pile and rng.random() < 2 / 3:
        return rng.choice(ANSWERS)
    cards = view.own.cards
    size = rng.randint(1, min(len(cards), LARGEST_GROUP))
    return lay_move(rng.choice(view.public.nameable), tuple(rng.sample(cards, size)))


def cautious_move(view: Seen, rng: Random, effort: float) -> str:
    """The truth if there is any to tell, and otherwise a doubt."""
    return DOUBT if _must_doubt(view) else _truth(view) or DOUBT


def never_bluff(view: Seen, rng: Random, effort: float) -> str:
    return DOUBT if _must_doubt(view) else _truth(view) or _guess(view, rng)


def simple_move(view: Seen, rng: Random, effort: float) -> str:
    """Mostly tells the truth, and now and then bluffs away its odd cards."""
    if not view.public.pile:
        return _opening(view, rng)
    if _must_doubt(view):
        return DOUBT
    may_bluff = len(view.own.cards) > 2 and rng.random() < BLUFFS
    return _truth(view) or (_bluff(view, rng) if may_bluff else _guess(view, rng))


def always_doubt(view: Seen, rng: Random, effort: float) -> str:
    return DOUBT if view.public.pile else _opening(view, rng)


def always_believe(view: Seen, rng: Random, effort: float) -> str:
    return BELIEVE if view.public.pile else _opening(view, rng)


def always_add(view: Seen, rng: Random, effort: float) -> str:
    return (_truth(view) or _bluff(view, rng)) if view.public.pile else _opening(view, rng)


def true_group(cards: Cards, rank: Rank) -> Cards:
    return of_rank(cards, rank)[:LARGEST_GROUP]


def odd_first(cards: Cards, named: Rank) -> Cards:
    """In the order in which to bluff them away: a lone card takes as long to shed honestly as three alike."""
    return tuple(sorted(cards, key=lambda card: (rank_of(card) == named, count_of(cards, rank_of(card)))))


def _opening(view: Seen, rng: Random) -> str:
    cards, rank = view.own.cards, _longest_rank(view)
    if len(cards) > 2 and not all_of(cards, rank) and rng.random() < BLUFFS:
        return _bluff(view, rng)
    return lay_move(rank, true_group(cards, rank))


def _longest_rank(view: Seen) -> Rank:
    return max(view.public.nameable, key=lambda rank: count_of(view.own.cards, rank))


def _truth(view: Seen) -> str | None:
    rank = _longest_rank(view)
    group = true_group(view.own.cards, rank)
    return lay_move(rank, group) if group else None


def _bluff(view: Seen, rng: Random) -> str:
    rank = _longest_rank(view)
    return lay_move(rank, odd_first(view.own.cards, rank)[: rng.randint(1, 2)])


def _must_doubt(view: Seen) -> bool:
    """Whether the newest group is its player's last, or claims more copies than the seat has left them."""
    if not view.public.pile:
        return False
    group = view.public.pile[-1]
    own = count_of(view.own.cards + view.own.laid, group.rank)
    return own + group.size > COPIES or not view.public.counts[group.seat]


def _guess(view: Seen, rng: Random) -> str:
    pile = view.public.pile
    is_overclaimed = sum(group.size for group in pile if group.seat != view.seat) > COPIES
    return DOUBT if is_overclaimed or rng.random() < DOUBTS[pile[-1].size] else BELIEVE
