"""Any one deal that fits what is known, for the chain in `deals.py` to start from."""

from collections.abc import Sequence
from random import Random

from games.search.layout import bits


def any_deal(cards: int, sizes: Sequence[int], possible: Sequence[int], rng: Random) -> list[int]:
    hands = [0] * len(sizes)
    places = [index for index, size in enumerate(sizes) if size]

    def give(card: int, tried: set[int]) -> bool:
        """Find the card a hand, if need be by moving on a card from one that is full."""
        takers = [index for index in places if possible[index] & card and index not in tried]
        for index in takers:
            if hands[index].bit_count() < sizes[index]:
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
    if len(loose) != sum(sizes) or not all(give(card, set()) for card in loose):
        raise ValueError("no deal fits what is known of the hands")
    return hands
