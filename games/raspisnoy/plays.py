"""Which cards may be played and how, and which of them takes the trick."""

import re
from collections.abc import Sequence
from functools import partial

from games.engine.cards import SUITS, Card, Cards, Suit, height, suit_of
from games.engine.voice import Phrase, Refusal, phrase
from games.raspisnoy.table import Public, Seen
from games.raspisnoy.variants import CROWN, House
from games.tricks import play as tricks
from games.tricks.play import Play

HIGH, LOW = "high", "low"

# On the scale of `tricks.power`.
_ABOVE_THE_SUIT, _ABOVE_TRUMPS = 99, 300

_PLAY = re.compile(r"play (\w\w)(?: (high|low)(?: ([scdh]))?)?")


def spelled(play: Play) -> str:
    return " ".join(word for word in ("play", play.card, play.mode, play.named) if word)


def read_play(house: House, seat: int, move: str) -> Play:
    found = _PLAY.fullmatch(move)
    if not found or found[1] not in house.pack:
        raise Refusal("malformed-move")
    return Play(seat, found[1], found[2], found[3])


def suit_in_play(house: House, card: Card) -> Suit | None:
    return None if card in house.jokers else suit_of(card)


def suit_led(lead: Play) -> Suit:
    return lead.named or suit_of(lead.card)


def is_crowned(house: House, lead: Play) -> bool:
    """Whether the lead is «по самым крупным»."""
    return house.crown and lead.mode == HIGH


def answers(table: Public, hand: Cards) -> Cards:
    """The cards that may be played undeclared."""
    house = table.house
    cards = tuple(card for card in hand if card not in house.jokers)
    if not table.plays or not cards:
        return cards
    lead = table.plays[0]
    if is_crowned(house, lead):
        return _highest(cards)
    led = suit_led(lead)
    trump = table.trump_for(led)
    owed = tricks.following(cards, suit_of, led, trump)
    if suit_of(owed[0]) != led:
        return owed
    if lead.mode == HIGH:
        return _highest(owed)
    return tuple(card for card in cards if suit_of(card) in (led, trump)) if house.either else owed


def _highest(cards: Cards) -> Cards:
    top = max(map(height, cards))
    return tuple(card for card in cards if height(card) == top)


def declarations(table: Public, seat: int, card: Card) -> tuple[Play, ...]:
    """The ways to play a joker, or to play the 7♠ with its crown."""
    house = table.house
    if house.crown and card == CROWN:
        return (Play(seat, card, HIGH),) if house.defence or not table.plays else ()
    if card not in house.jokers:
        return ()
    if table.plays:
        return Play(seat, card, HIGH), Play(seat, card, LOW)
    barred = (HIGH, table.trump) if house.rotating else None
    return tuple(
        Play(seat, card, mode, suit) for suit in SUITS for mode in (HIGH, LOW) if (mode, suit) != barred
    )


def legal_plays(view: Seen) -> tuple[Play, ...]:
    table, hand = view.public, view.own.cards
    declared = (play for card in hand for play in declarations(table, view.seat, card))
    return (*(Play(view.seat, card) for card in answers(table, hand)), *declared)


def check_play(view: Seen, play: Play) -> None:
    if play.card not in view.own.cards:
        raise Refusal("card-not-held", card=play.card)
    if play not in legal_plays(view):
        reason = _fault(view, play)
        raise Refusal(reason.key, **reason.arguments)


def _fault(view: Seen, play: Play) -> Phrase:
    table, house = view.public, view.public.house
    if play.card in house.jokers:
        if table.plays:
            return phrase("raspisnoy-declare-following")
        return phrase("raspisnoy-no-high-trumps" if play.named else "raspisnoy-declare-leading")
    if not play.mode:
        return obligation(view)
    if not house.crown or play.card != CROWN:
        return phrase("raspisnoy-not-a-joker", card=play.card)
    return phrase("raspisnoy-crown-only-high" if play.mode == LOW or play.named else "raspisnoy-no-defence")


def obligation(view: Seen) -> Phrase:
    """What the lead demands of a hand that is not free to play any card."""
    table, lead = view.public, view.public.plays[0]
    owed, led = answers(table, view.own.cards), suit_led(lead)
    if is_crowned(table.house, lead):
        return phrase("raspisnoy-must-play-top-rank", cards=" ".join(owed))
    if led not in map(suit_of, owed):
        return phrase("raspisnoy-must-trump", suit=led)
    if lead.mode == HIGH:
        return phrase("raspisnoy-must-play-top", suit=led, card=owed[0])
    mixed = len(set(map(suit_of, owed))) > 1
    return phrase("raspisnoy-must-follow-or-trump" if mixed else "raspisnoy-must-follow", suit=led)


def winning(table: Public, plays: Sequence[Play]) -> Play:
    return tricks.winning(plays, partial(_power, table, plays[0]))


def _power(table: Public, lead: Play, play: Play) -> int:
    led = suit_led(lead)
    power = partial(tricks.power, led=led, trump=table.trump_for(led))
    if play.mode == LOW:
        return power(play.named, 0)
    if play.mode == HIGH:
        return power(led, _ABOVE_THE_SUIT) if play.named and table.house.ruff else _ABOVE_TRUMPS
    return power(suit_of(play.card), 1 + height(play.card))
