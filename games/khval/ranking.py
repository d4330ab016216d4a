"""Which card beats which in Хвал, and what each is worth."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache

from games.engine.cards import PACK_36, Card, Cards, Suit, rank_of, suit_of
from games.tricks import play as tricks
from games.tricks.play import Play

KHVAL: Card = "Jc"
JACKS_UPWARD: Cards = ("Jd", "Jh", "Js", KHVAL)
POINTS = {"A": 11, "T": 10, "K": 4, "Q": 3, "J": 2}
ALL_POINTS = 120


def points(cards: Iterable[Card]) -> int:
    return sum(POINTS.get(rank_of(card), 0) for card in cards)


@dataclass(frozen=True)
class Ranking:
    """The order of the cards in one deal."""

    trump: Suit
    suits: dict[Card, Suit]  # The suit that a card counts as: a jack's is the trump.
    strengths: dict[Card, int]

    @property
    def mother(self) -> Card:
        return "6" + self.trump

    def is_trump(self, card: Card) -> bool:
        return self.suits[card] == self.trump

    def legal(self, hand: Cards, plays: Sequence[Play]) -> Cards:
        return tricks.following(hand, self.suits.get, self.suits[plays[0].card]) if plays else hand

    def power(self, card: Card, lead: Card) -> int:
        return tricks.power(self.suits[card], self.strengths[card], self.suits[lead], self.trump)

    def winning(self, plays: Sequence[Play]) -> Play:
        return tricks.winning(plays, lambda play: self.power(play.card, plays[0].card))


@cache
def ranking(trump: Suit, ten_high: bool) -> Ranking:
    upward = "6789QKTA" if ten_high else "6789TQKA"
    top_trumps = (*JACKS_UPWARD, "6" + trump)
    strengths = {
        card: len(upward) + top_trumps.index(card) if card in top_trumps else upward.index(rank_of(card))
        for card in PACK_36
    }
    return Ranking(
        trump, {card: trump if card in top_trumps else suit_of(card) for card in PACK_36}, strengths
    )
