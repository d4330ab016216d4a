"""What every trick-taking game shares: following suit, winning a trick, and showing one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from games.engine.cards import Card, Cards, Suit
from games.engine.voice import Voice


@dataclass(frozen=True, slots=True)
class Play:
    seat: int
    card: Card
    mode: str | None = None  # How a joker was declared, and the suit that it named.
    named: Suit | None = None


@dataclass(frozen=True, slots=True)
class Trick:
    plays: tuple[Play, ...]
    winner: int

    @property
    def cards(self) -> Cards:
        return tuple(play.card for play in self.plays)


def following(hand: Cards, suit_in_play: Callable[[Card], Suit | None], *owed: Suit | None) -> Cards:
    """The hand's cards of the first owed suit that it has; with none of them, the whole hand."""
    for suit in owed:
        if suit and (cards := tuple(card for card in hand if suit_in_play(card) == suit)):
            return cards
    return hand


def power(suit: Suit | None, strength: int, led: Suit | None, trump: Suit | None) -> int:
    """A card's claim to a trick, given its strength (0 to 99) in its suit. A discard has none."""
    if suit is not None and suit == trump:
        return 200 + strength
    return 100 + strength if suit == led else 0


def winning(plays: Sequence[Play], power_of: Callable[[Play], int]) -> Play:
    """The play that takes the trick as it lies. Of equals the later wins."""
    return max(reversed(plays), key=power_of)


def tricks_taken(tricks: Sequence[Trick], seat: int) -> int:
    return sum(trick.winner == seat for trick in tricks)


def on_table_line(plays: Sequence[Play], say: Voice, label: Callable[[Play], str]) -> str:
    if not plays:
        return ""
    return say("trick-on-table", plays=" · ".join(f"{say.names[play.seat]} {label(play)}" for play in plays))


def last_trick_line(trick: Trick | None, say: Voice, label: Callable[[Play], str]) -> str:
    return say("trick-last", plays=" ".join(map(label, trick.plays)), who=trick.winner) if trick else ""
