"""How the cards that a seat cannot see may lie. A card is one bit, and a hand the sum of its cards."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from random import Random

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


def bits(cards: int) -> list[int]:
    """The cards of a hand one by one, from the lowest."""
    found = []
    while cards:
        card = cards & -cards  # As `lowest`, without a call for each card of each world.
        found.append(card)
        cards ^= card
    return found


def highest(cards: int) -> int:
    """The top card of a hand, or 0 if it is empty."""
    return 1 << (cards.bit_length() - 1) if cards else 0


def lowest(cards: int) -> int:
    """The bottom card of a hand, or 0 if it is empty."""
    # Negation flips every bit above the lowest one that is set.
    return cards & -cards


def above(card: int) -> int:
    """Every bit that is higher than the card's. It is negative, so mask it with a suit or a hand."""
    return -(card << 1)


def worlds(cards: int, holders: Sequence[Holder], rng: Random) -> Iterator[tuple[int, ...]]:
    """Endless ways to share all of `cards` among the holders, each about as often as it is likely.

    It is a Markov chain: two holders pool the cards that either may have and draw them again. Dealing
    at random until a deal fits would hardly ever end once several suits have run out.
    """
    movable = [index for index, holder in enumerate(holders) if 0 < holder.size < holder.possible.bit_count()]
    weighed = any(holders[index].likelihood for index in movable)
    settling, kept = (SETTLING, WORLDS_A_WEIGHED_DEAL) if weighed else (1, WORLDS_A_DEAL)
    while True:
        hands = _any_deal(cards, holders, rng)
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


def _any_deal(cards: int, holders: Sequence[Holder], rng: Random) -> list[int]:
    hands = [0] * len(holders)
    places = [index for index, holder in enumerate(holders) if holder.size]

    def give(card: int, tried: set[int]) -> bool:
        """Find the card a hand, if need be by moving on a card from one that is full."""
        takers = [index for index in places if holders[index].possible & card and index not in tried]
        for index in takers:
            if hands[index].bit_count() < holders[index].size:
                hands[index] |= card
                return True
        tried.update(takers)
        for index in takers:
            for ousted in bits(hands[index]):
                if give(ousted, tried):
                    hands[index] ^= ousted | card
                    return True
        return False

    loose = bits(cards)
    rng.shuffle(loose)
    rng.shuffle(places)
    if len(loose) != sum(holder.size for holder in holders) or not all(give(card, set()) for card in loose):
        raise ValueError("no deal fits what is known of the hands")
    return hands
