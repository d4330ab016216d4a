"""A seat's hand as data, from which every window draws it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from games.engine.cards import Card
from games.engine.picture import Face, Felt, SeatPicture, index_of, printed
from games.engine.screen import Button, Keyboard, Screen, grouped_rows, lines
from games.engine.voice import JOKER_SIGN, Voice

TICK = "✓"


@dataclass(frozen=True, slots=True)
class HeldCard:
    card: Card
    choice: str = ""  # What a tap on it sends. A card that is only looked at has none, and no button.
    playable: bool = False
    picked: bool = False
    mark: str = ""  # A sign for what the card is in this game, such as the joker.
    toggles: bool = False  # A tap picks it or puts it back, at any time, and an action plays those picked.
    trump: bool = False
    badge: str = ""  # As `mark`, but only where the card is drawn.
    folded: bool = False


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
class HandScreen(Screen):
    """A hand as a message shows it, with the data that its buttons and its picture are drawn from."""

    cards: tuple[HeldCard, ...] = ()  # All of them, in the order in which they are held.
    actions: Keyboard = ()  # Bids, bets, declarations: every choice that is not a card.
    prompt: str = ""  # What the caption ends with, if it asks for a move.
    text_prompt: str = ""  # The same for the text, which has room to say more.
    dial: Dial | None = None


def hand_screen(text: str, cards: Iterable[HeldCard], actions: Keyboard, card_rows: Keyboard) -> HandScreen:
    # Actions come and go, so they are on top: a chat is anchored at the bottom, and no card moves.
    return HandScreen(text, (*actions, *card_rows), cards=tuple(cards), actions=actions)


def pictured(hand: HandScreen, felt: Felt, seat: int, caption: str, say: Voice) -> HandScreen:
    """The caption has three short lines at most, and is all that stays in sight above many buttons."""
    choosing = any(held.playable for held in hand.cards)
    faces = tuple(_drawn(held, choosing, index_of(held.card, say)) for held in hand.cards)
    return replace(hand, picture=SeatPicture(felt, seat, faces), caption=caption)


@lru_cache(maxsize=4096)
def _drawn(held: HeldCard, choosing: bool, index: str) -> Face:
    return replace(
        printed(held.card, index, False, held.mark == JOKER_SIGN, held.badge or held.mark),
        trump=held.trump,
        playable=held.playable,
        dimmed=held.folded or (choosing and not held.playable),
        picked=held.picked,
    )


def prompting(hand: HandScreen, prompt: str, text_prompt: str = "") -> HandScreen:
    """Whatever asks for a move goes through here, so that it can be taken off when none can be made."""
    text_prompt = text_prompt or prompt
    text, caption = lines(hand.text, text_prompt), lines(hand.caption, prompt)
    return replace(hand, text=text, caption=caption, prompt=prompt, text_prompt=text_prompt)


def unprompted(hand: HandScreen) -> HandScreen:
    text = hand.text.removesuffix(hand.text_prompt).rstrip()
    caption = hand.caption.removesuffix(hand.prompt).rstrip()
    return replace(hand, text=text, caption=caption, prompt="", text_prompt="")


def at_rest(hand: HandScreen) -> HandScreen:
    """For a seat that may not move just now: every button is where it was, and no move is lit."""

    def unlit(button: Button) -> Button:
        return button if button.lasts == "hand" else replace(button, style=None)

    assert isinstance(hand.picture, SeatPicture)
    held_faces = zip(hand.cards, hand.picture.cards, strict=True)
    faces = tuple(replace(face, playable=False, dimmed=held.folded) for held, face in held_faces)
    buttons = tuple(tuple(map(unlit, row)) for row in hand.buttons)
    return replace(unprompted(hand), buttons=buttons, picture=replace(hand.picture, cards=faces))


def card_button(held: HeldCard, say: Voice) -> Button:
    label = say.card(held.card) + held.mark
    if held.toggles and held.picked:
        return Button(TICK + label, held.choice, "success", "hand")
    if held.toggles:
        return Button(label, held.choice, lasts="hand")
    if held.picked:
        return Button(label, held.choice, "primary")
    return Button(label, held.choice, "success" if held.playable else None)


def suit_rows(suits: Iterable[Sequence[HeldCard]], width: int, say: Voice) -> Keyboard:
    return grouped_rows(([card_button(held, say) for held in suit] for suit in suits), width)
