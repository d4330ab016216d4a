"""Release 0.1's way of imagining deals, for callers that give their own likelihoods."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from random import Random

from games.search.first_deal import any_deal
from games.search.layout import bits

# Exchanges between two holders cannot pass cards round a ring of three, so now and then we deal afresh.
WORLDS_A_DEAL = 12
# A fresh deal ignores the likelihoods, so it is given some rounds to settle, and then kept for longer.
SETTLING, WORLDS_A_WEIGHED_DEAL = 4, 40


@dataclass(frozen=True)
class Holder:
    """What is known of a hand, or of the cards that were not dealt."""

    size: int
    possible: int  # The cards that it may have.
    # How well a hand explains what its holder has said and done: above zero, on any scale.
    likelihood: Callable[[int], float] | None = None


def worlds(cards: int, holders: Sequence[Holder], rng: Random) -> Iterator[tuple[int, ...]]:
    """Endless ways to share all of `cards` among the holders, each about as often as it is likely.

    It is a Markov chain: two holders pool the cards that either may have and draw them again. Dealing
    at random until a deal fits would hardly ever end once several suits have run out.
    """
    movable = [index for index, holder in enumerate(holders) if 0 < holder.size < holder.possible.bit_count()]
    weighed = any(holders[index].likelihood for index in movable)
    settling, kept = (SETTLING, WORLDS_A_WEIGHED_DEAL) if weighed else (1, WORLDS_A_DEAL)
    while True:
        hands = any_deal(cards, [each.size for each in holders], [each.possible for each in holders], rng)
        weights = [_weight(holder, hand) for holder, hand in zip(holders, hands, strict=True)]
        for step in range(-settling, kept):
            rng.shuffle(movable)
            for place in range(len(movable) if len(movable) > 2 else len(movable) - 1):
                one, other = movable[place - 1], movable[place]
                pool = (hands[one] | hands[other]) & holders[one].possible & holders[other].possible
                _offer(holders, hands, weights, one, other, _redrawn(hands[one], pool, rng), rng)
                if weighed:
                    _offer(holders, hands, weights, one, other, _swapped(hands[one], pool, rng), rng)
            if step >= 0:
                yield tuple(hands)


def _weight(holder: Holder, hand: int) -> float:
    return holder.likelihood(hand) if holder.likelihood else 1


def _redrawn(hand: int, pool: int, rng: Random) -> int:
    """The cards that change hands when the pool is drawn again."""
    loose, drawn, random = bits(pool), 0, rng.random
    for _ in range((hand & pool).bit_count()):
        drawn |= loose.pop(int(random() * len(loose)))
    return hand & pool ^ drawn


def _swapped(hand: int, pool: int, rng: Random) -> int:
    """One card of the pool from each side. A likely hand survives this far more often than a new draw."""
    given, got = bits(pool & hand), bits(pool & ~hand)
    if not given or not got:
        return 0
    return given[int(rng.random() * len(given))] | got[int(rng.random() * len(got))]


def _offer(
    holders: Sequence[Holder],
    hands: list[int],
    weights: list[float],
    one: int,
    other: int,
    moved: int,
    rng: Random,
) -> None:
    """Exchange the cards by Metropolis's rule: always for likelier hands, and sometimes for less likely."""
    first, second = hands[one] ^ moved, hands[other] ^ moved
    first_weight, second_weight = _weight(holders[one], first), _weight(holders[other], second)
    if rng.random() * weights[one] * weights[other] < first_weight * second_weight:
        hands[one], hands[other] = first, second
        weights[one], weights[other] = first_weight, second_weight
