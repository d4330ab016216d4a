"""What the lessons of the games of two pairs for card points share."""

from collections.abc import Sequence
from dataclasses import replace

from games.engine.cards import rank_of
from games.engine.picture import Primer, Strip
from games.engine.voice import Voice
from games.tricks.pair_screens import worth_face
from games.tricks.pairs import Ranking
from games.tricks.play import Play


def lead_kind(plays: Sequence[Play]) -> str:
    """A jack is answered with a trump, and not with the suit that it shows."""
    return "jack" if plays and rank_of(plays[0].card) == "J" else "other"


def pairs_primer(order: Ranking, family: str, say: Voice) -> Primer:
    """Spades stand for any plain suit, so they must not be the trump."""
    strongest_first = sorted(order.suits, key=lambda card: -order.strengths[card])
    trumps = [replace(worth_face(card, say), trump=True) for card in strongest_first if order.is_trump(card)]
    plain = [worth_face(card, say) for card in strongest_first if order.suits[card] == "s"]
    return Primer(
        (
            Strip(say("primer-trumps", suit=order.trump), tuple(trumps)),
            Strip(say("primer-plain"), tuple(plain)),
        ),
        say(f"{family}-primer"),
    )
