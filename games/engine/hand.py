"""A seat's hand: the data that every window draws, and what a chat message adds to it."""

from collections.abc import Iterable, Mapping, Sequence, Sized
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import islice
from typing import NamedTuple, TypeVar

from games.engine.cards import Card
from games.engine.picture import Face, Felt, SeatPicture, index_of, printed
from games.engine.screen import Button, Keyboard, Lasts, grouped_rows, lines
from games.engine.voice import JOKER_SIGN, Voice

TICK = "✓"


class HeldCard(NamedTuple):
    card: Card
    choice: str = ""  # What a tap on it sends. A card that is only looked at has none, and no button.
    playable: bool = False
    picked: bool = False
    mark: str = ""  # A sign for what the card is in this game, such as the joker.
    toggles: bool = False  # A tap picks it or puts it back, at any time, and an action plays those picked.
    trump: bool = False
    badge: str = ""  # As `mark`, but only where the card is drawn.
    folded: bool = False
    worth: int = 0

    @property
    def lasts(self) -> Lasts:
        return "hand" if self.toggles else "decision"

    def is_dimmed(self, choosing: bool) -> bool:
        """`choosing` is whether its holder is being asked for a card."""
        return self.folded or (choosing and not self.playable)

    def printed(self, index: str = "") -> Face:
        return printed(self.card, index, False, self.mark == JOKER_SIGN, self.badge or self.mark, self.worth)


@dataclass(frozen=True)
class Dial:
    """A number for a slider. Its choice is `verb` and the number, and gives a draft."""

    verb: str
    least: int
    most: int
    step: int
    value: int
    move: str  # The verb of the choice that plays the number.
    steps: Mapping[str, int]  # By choice, how far its button moves the number.
    stops: Mapping[str, int]  # By choice, the number that its button sets.


@dataclass(frozen=True)
class Hand:
    """What a seat needs in order to play, in any window."""

    seat: int
    felt: Felt
    cards: tuple[HeldCard, ...]  # All of them, in the order in which they are held.
    news: str = ""  # With the prompt, three short lines at most.
    actions: Keyboard = ()  # Bids, bets, declarations: every choice that is not a card.
    prompt: str = ""  # Whatever asks for a move. It is kept apart so that a paused table can leave it out.
    dial: Dial | None = None

    @property
    def caption(self) -> str:
        return lines(self.news, self.prompt)

    @property
    def is_choosing(self) -> bool:
        return any(held.playable for held in self.cards)


@dataclass(frozen=True, kw_only=True)
class HandScreen(Hand):
    """A hand with what only a chat message needs: a text that can do without the picture, and buttons."""

    description: str
    long_prompt: str  # For the text, which has room to say more than the caption.
    card_rows: Keyboard
    picture: SeatPicture

    @property
    def text(self) -> str:
        return lines(self.description, self.long_prompt if self.prompt else "")

    @property
    def buttons(self) -> Keyboard:
        # Actions come and go, so they are on top: a chat is anchored at the bottom, and no card moves.
        return (*self.actions, *self.card_rows)


AnyHand = TypeVar("AnyHand", bound=Hand)


def hand_screen(hand: Hand, text: str, card_rows: Keyboard, say: Voice, long_prompt: str = "") -> HandScreen:
    choosing = hand.is_choosing
    faces = tuple(_drawn(held, choosing, index_of(held.card, say)) for held in hand.cards)
    return HandScreen(
        **vars(hand),
        description=text,
        long_prompt=long_prompt or hand.prompt,
        card_rows=card_rows,
        picture=SeatPicture(hand.felt, hand.seat, faces),
    )


@lru_cache(maxsize=4096)
def _drawn(held: HeldCard, choosing: bool, index: str) -> Face:
    return replace(
        held.printed(index),
        trump=held.trump,
        playable=held.playable,
        dimmed=held.is_dimmed(choosing),
        picked=held.picked,
    )


def unprompted(hand: AnyHand) -> AnyHand:
    return replace(hand, prompt="")


def is_played_by(held: HeldCard, choice: str) -> bool:
    """A choice that says more than a tap would, such as what the card is to cover, ends in its card."""
    return bool(held.choice) and (choice == held.choice or choice.endswith(f" {held.card}"))


def with_lifted(hand: AnyHand, choice: str) -> AnyHand:
    """With the card that the choice would play marked as picked, wherever the hand shows it."""
    cards = tuple(held._replace(picked=True) if is_played_by(held, choice) else held for held in hand.cards)
    if not isinstance(hand, HandScreen):
        return replace(hand, cards=cards)
    lifted = {held.choice for held in hand.cards if is_played_by(held, choice)}
    faces = (replace(face, picked=held.picked) for face, held in zip(hand.picture.cards, cards, strict=True))
    rows = (tuple(ticked(key) if key.choice in lifted else key for key in row) for row in hand.card_rows)
    return replace(
        hand, cards=cards, card_rows=tuple(rows), picture=replace(hand.picture, cards=tuple(faces))
    )


def ticked(button: Button) -> Button:
    return replace(button, label=TICK + button.label, style="primary")


def card_button(held: HeldCard, say: Voice) -> Button:
    label = say.card(held.card) + held.mark
    if held.toggles and held.picked:
        return Button(TICK + label, held.choice, "success", "hand")
    if held.toggles:
        return Button(label, held.choice, lasts="hand")
    if held.picked:
        return Button(label, held.choice, "primary")
    return Button(label, held.choice, "success" if held.playable else None)


def regrouped(cards: Iterable[HeldCard], suits: Iterable[Sized]) -> list[list[HeldCard]]:
    """A hand's cards, cut into groups as long as its suits."""
    rest = iter(cards)
    return [list(islice(rest, len(suit))) for suit in suits]


def suit_rows(suits: Iterable[Sequence[HeldCard]], width: int, say: Voice) -> Keyboard:
    return grouped_rows(([card_button(held, say) for held in suit] for suit in suits), width)
