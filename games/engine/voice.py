"""How a game speaks without knowing the language or the players' names."""

import html
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import TypeAlias

from games.engine.cards import JOKERS, Card, Rank, Suit, rank_of, suit_of

Argument: TypeAlias = str | int
Translate: TypeAlias = Callable[[str, Mapping[str, Argument]], str]

# The variation selector asks for the coloured emoji, so that red suits are red on every phone.
SUIT_SIGNS = {"s": "♠️", "c": "♣️", "d": "♦️", "h": "♥️"}
JOKER_SIGN = "🃏"

_SPELT = frozenset(("who", "other", "card", "cards", "spared", "suit", "rank", "term", "terms"))
_TAG = re.compile(r"<[^>]*>")


def plain(text: str) -> str:
    """Words are HTML everywhere; toasts, buttons, pictures and the terminal need them without it."""
    return html.unescape(_TAG.sub("", text))


@dataclass(frozen=True)
class Phrase:
    """Something to say, in no language yet. `Voice` explains the arguments."""

    key: str
    arguments: Mapping[str, Argument] = field(default_factory=dict)


def phrase(key: str, **arguments: Argument) -> Phrase:
    return Phrase(key, arguments)


class Refusal(Exception):
    """A move, tap or command that cannot be carried out, with a reason for whoever tried it."""

    def __init__(self, key: str, **arguments: Argument) -> None:
        super().__init__(key, arguments)
        self.reason = Phrase(key, arguments)


@dataclass(frozen=True)
class Voice:
    """A translator for one reader at one table. Names are already escaped, and all it says is HTML.

    Some arguments are put into words on their way: `who` and `other` are seats, `card` and `spared`
    are cards, `cards` is cards joined by spaces, `suit` is a suit, `rank` is a rank, `term` is the key of an
    option or of its value, whose words are put in quotes, and `terms` is such keys joined by spaces.
    """

    translate: Translate
    names: tuple[str, ...] = ()

    def __call__(self, key: str, /, **arguments: Argument) -> str:
        for name, value in arguments.items():
            if name in _SPELT:
                arguments[name] = self._spell(name, value)
        return self.translate(key, arguments)

    def tell(self, phrase: Phrase) -> str:
        return self(phrase.key, **phrase.arguments)

    def rank(self, rank: Rank) -> str:
        return rank if rank.isdigit() else self.translate(f"rank-{rank}", {})

    def card(self, card: Card) -> str:
        return JOKER_SIGN if card in JOKERS else self.rank(rank_of(card)) + self.suit(suit_of(card))

    def cards(self, cards: Iterable[Card]) -> str:
        return " ".join(map(self.card, cards))

    def suit(self, suit: Suit) -> str:
        return SUIT_SIGNS[suit]

    def together(self, seats: Iterable[int]) -> str:
        """The names as a list in words: «Аня, Борис и Вера»."""
        return self.listed([self.names[seat] for seat in seats])

    def listed(self, items: list[str]) -> str:
        if len(items) < 2:
            return "".join(items)
        return self.translate("list-and", {"first": ", ".join(items[:-1]), "last": items[-1]})

    def _spell(self, name: str, value: Argument) -> Argument:
        match name:
            case "who" | "other":
                return self.names[int(value)]
            case "card" | "cards" | "spared":
                return self.cards(str(value).split())
            case "suit":
                return self.suit(str(value))
            case "term" | "terms":
                return ", ".join(self("quoted", words=self(key)) for key in str(value).split())
        return self.rank(str(value))
