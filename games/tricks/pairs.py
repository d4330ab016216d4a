"""Two pairs who play for 120 card points, with the jacks among the trumps."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Protocol, Self

from games.engine.cards import Card, Cards, Suit, rank_of, suit_of
from games.engine.voice import Refusal
from games.tricks import play as tricks
from games.tricks.play import Play, TrickTable
from games.tricks.sorting import in_suits

SEATS = 4
BEST_JACK: Card = "Jc"
JACKS_UPWARD: Cards = ("Jd", "Jh", "Js", BEST_JACK)
POINTS = {"A": 11, "T": 10, "K": 4, "Q": 3, "J": 2}
ALL_POINTS = 120


def pair_of(seat: int) -> int:
    return seat % 2


def partner_of(seat: int) -> int:
    return (seat + 2) % SEATS


def points(cards: Iterable[Card]) -> int:
    return sum(POINTS.get(rank_of(card), 0) for card in cards)


def points_taken(table: TrickTable, pair: int) -> int:
    return sum(points(trick.cards) for trick in table.tricks if pair_of(trick.winner) == pair)


@dataclass(frozen=True)
class Ranking:
    """The order of the cards in one deal."""

    trump: Suit
    suits: dict[Card, Suit]  # The suit that a card counts as: a jack's is the trump.
    strengths: dict[Card, int]

    @classmethod
    def of(cls, pack: Cards, trump: Suit, ranks_upward: str, top_trumps: Cards) -> Self:
        def strength(card: Card) -> int:
            is_top = card in top_trumps
            return len(ranks_upward) + top_trumps.index(card) if is_top else ranks_upward.index(rank_of(card))

        suits = {card: trump if card in top_trumps else suit_of(card) for card in pack}
        return cls(trump, suits, {card: strength(card) for card in pack})

    def is_trump(self, card: Card) -> bool:
        return self.suits[card] == self.trump

    def legal(self, hand: Cards, plays: Sequence[Play]) -> Cards:
        return tricks.following(hand, self.suits.get, self.suits[plays[0].card]) if plays else hand

    def power(self, card: Card, lead: Card) -> int:
        return tricks.power(self.suits[card], self.strengths[card], self.suits[lead], self.trump)

    def winning(self, plays: Sequence[Play]) -> Play:
        return tricks.winning(plays, lambda play: self.power(play.card, plays[0].card))

    def in_suits(self, hand: Cards) -> list[Cards]:
        return in_suits(hand, self.suits.get, self.strengths.__getitem__, self.trump)

    def card_played(self, move: str, hand: Cards, plays: Sequence[Play]) -> Card:
        """If it is held and follows suit."""
        verb, _, card = move.partition(" ")
        if verb != "play" or card not in self.suits:
            raise Refusal("malformed-move")
        if card not in hand:
            raise Refusal("card-not-held", card=card)
        legal = self.legal(hand, plays)
        if card in legal:
            return card
        if self.is_trump(legal[0]):
            raise Refusal("trick-must-follow-trump", cards=" ".join(legal))
        key = "trick-jack-is-trump" if card == "J" + self.suits[legal[0]] else "trick-must-follow-suit"
        raise Refusal(key, suit=self.suits[legal[0]], cards=" ".join(legal))


class PairTable(TrickTable, Protocol):
    @property
    def ranking(self) -> Ranking: ...

    @property
    def holder(self) -> int | None:
        """Of the jack of clubs, if everyone knows."""
