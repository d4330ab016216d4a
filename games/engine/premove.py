"""A move that a player settles on before they are asked."""

from typing import NamedTuple

from games.engine.cards import Card
from games.engine.voice import Phrase


class PreMove(NamedTuple):
    """It holds for as long as the game lists one of its name, so the name says all that it rests on."""

    name: str
    move: str | None  # What it comes to if the seat is asked now. With nothing, its player is asked.
    label: Phrase | None = None  # For its button,
    card: Card | None = None  # unless it is chosen by a tap on this card.
    # It lasts for the match, and so may only make a move that leaves no choice. Since that tells what a
    # hand lacks, it has to be asked for, except where no other person plays.
    stands: bool = False
    # A wish is kept beside the seat's other pre-move, and is played as soon as it has a move, in turn or not.
    is_wish: bool = False
