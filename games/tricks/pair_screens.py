"""What the screens of a game of two pairs for card points have in common."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import replace

from games.engine.cards import Card, Cards
from games.engine.hand import HeldCard
from games.engine.picture import Face, Felt, Tricks, face
from games.engine.screen import Moved
from games.engine.voice import Refusal, Voice, phrase
from games.tricks.felt import with_tricks
from games.tricks.pairs import SEATS, Ranking, pair_of, partner_of, points
from games.tricks.play import Play, TrickTable


def held_suits(
    order: Ranking, hand: Cards, playable: Cards, badges: Mapping[Card, str]
) -> list[list[HeldCard]]:
    def held(card: Card) -> HeldCard:
        trump, badge = order.is_trump(card), badges.get(card, "")
        return HeldCard(card, card, card in playable, trump=trump, badge=badge, worth=points([card]))

    return [list(map(held, suit)) for suit in order.in_suits(hand)]


def worth_face(card: Card, say: Voice) -> Face:
    return face(card, say, worth=points([card]))


def with_pair_tricks(felt: Felt, table: TrickTable, order: Ranking, say: Voice) -> Felt:
    """A jack does not look like a trump, so those in play have their star, as in the hand."""

    def face_of(play: Play) -> Face:
        drawn = worth_face(play.card, say)
        return replace(drawn, trump=True) if play in table.plays and order.is_trump(play.card) else drawn

    return with_tricks(felt, table, order.winning, face_of, say)


def card_tapped(hand: Cards, choice: str) -> Moved:
    if choice not in hand:
        raise Refusal("stale-tap")
    return Moved(f"play {choice}", phrase("card-played", card=choice))


def us_and_them(count: Callable[[int], int], ours: int) -> str:
    return f"{count(ours)}:{count(1 - ours)}"


def own_points(table: TrickTable) -> list[int]:
    """By seat."""
    taken = [0] * SEATS
    for trick in table.tricks:
        taken[trick.winner] += points(trick.cards)
    return taken


def pair_tricks(table: TrickTable, taken: list[int], key: str, say: Voice) -> tuple[Tricks, ...]:
    """`taken` is each seat's own points, and `key` has the words for a count of them."""
    counts = Counter(pair_of(trick.winner) for trick in table.tricks)
    return tuple(
        Tricks(counts[pair], say(key, count=taken[pair] + taken[partner_of(pair)])) for pair in (0, 1)
    )


def pair_names(pair: int, say: Voice) -> str:
    return say.together((pair, partner_of(pair)))
