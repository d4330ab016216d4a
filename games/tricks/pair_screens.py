"""What the screens of a game of two pairs for card points have in common."""

from collections.abc import Callable, Mapping

from games.engine.cards import Card, Cards
from games.engine.hand import HeldCard
from games.engine.screen import Moved
from games.engine.voice import Refusal, Voice, phrase
from games.tricks.pairs import Ranking, partner_of


def held_suits(
    order: Ranking, hand: Cards, playable: Cards, badges: Mapping[Card, str]
) -> list[list[HeldCard]]:
    def held(card: Card) -> HeldCard:
        return HeldCard(
            card, card, playable=card in playable, trump=order.is_trump(card), badge=badges.get(card, "")
        )

    return [list(map(held, suit)) for suit in order.in_suits(hand)]


def card_tapped(hand: Cards, choice: str) -> Moved:
    if choice not in hand:
        raise Refusal("stale-tap")
    return Moved(f"play {choice}", phrase("card-played", card=choice))


def us_and_them(count: Callable[[int], int], ours: int) -> str:
    return f"{count(ours)}:{count(1 - ours)}"


def pair_names(pair: int, say: Voice) -> str:
    return say.together((pair, partner_of(pair)))
