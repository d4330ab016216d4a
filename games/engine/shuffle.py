"""The fair shuffle: every deck of a match, and its draw for dealer, follow from one secret."""

import hashlib
import hmac
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count
from typing import TypeAlias

from games.engine.cards import PACK_36, Card, Cards, height

# Given an index from 0 and the game's pack, the shuffled deck, top card first.
Decks: TypeAlias = Callable[[int, Cards], Cards]

SECRET_BYTES = 32


def fingerprint(secret: bytes) -> str:
    return hashlib.sha256(secret).hexdigest()


def decks_from(secret: bytes) -> Decks:
    return lambda index, pack: shuffled(pack, stream(secret, f"deck:{index}"))


def stream(secret: bytes, label: str) -> Iterator[int]:
    """An endless supply of bytes that nobody without the secret can foresee."""
    for counter in count():
        yield from hmac.digest(secret, f"{label}:{counter}".encode(), "sha256")


def shuffled(pack: Cards, source: Iterator[int]) -> Cards:
    deck = list(pack)
    for last in range(len(deck) - 1, 0, -1):
        other = _below(last + 1, source)
        deck[last], deck[other] = deck[other], deck[last]
    return tuple(deck)


def _below(bound: int, source: Iterator[int]) -> int:
    # Bytes in the incomplete last round of remainders would favour the small ones.
    limit = 256 - 256 % bound
    return next(byte for byte in source if byte < limit) % bound


@dataclass(frozen=True)
class Draw:
    """The draw for first dealer: in each round, who took which card."""

    rounds: tuple[tuple[tuple[int, Card], ...], ...]
    dealer: int


def draw_for_dealer(secret: bytes, seats: int) -> Draw:
    rounds: list[tuple[tuple[int, Card], ...]] = []
    drawing = list(range(seats))
    while len(drawing) > 1:
        deck = shuffled(PACK_36, stream(secret, f"draw:{len(rounds)}"))
        taken = tuple(zip(drawing, deck, strict=False))
        rounds.append(taken)
        best = max(height(card) for _, card in taken)
        drawing = [seat for seat, card in taken if height(card) == best]
    return Draw(tuple(rounds), drawing[0])


class Shoe:
    """A source of decks that remembers those it has given out, for the record."""

    def __init__(self, decks: Decks) -> None:
        self._decks = decks
        self.drawn: dict[int, Cards] = {}

    def __call__(self, index: int, pack: Cards) -> Cards:
        self.drawn[index] = self._decks(index, pack)
        return self.drawn[index]
