"""The buttons of the hand, and what a tap on one comes to.

A choice is a move as the rules spell it, a card, or `BACK`. A draft is the card that awaits its declaration.
Nothing but the screen depends on it, so losing it to a time-out or a restart does no harm.
"""

from functools import partial

from games.engine.cards import Card, Cards, height
from games.engine.hand import HeldCard
from games.engine.premove import PreMove
from games.engine.screen import Button, Draft, Drafted, Keyboard, Moved, Tapped, rows
from games.engine.voice import Refusal, Voice, phrase
from games.raspisnoy.plays import HIGH, LOW, declarations, legal_plays, read_play, spelled, suit_in_play
from games.raspisnoy.rules import CUTS, forbidden_bid, turn
from games.raspisnoy.table import Seen
from games.raspisnoy.variants import CROWN
from games.raspisnoy.wording import CROWN_SIGN, declared, joker_mark
from games.tricks.play import Play
from games.tricks.premoves import cards_ahead, is_following
from games.tricks.sorting import in_suits

BACK = "back"


def by_suit(view: Seen) -> list[Cards]:
    house = view.public.house

    def strength(card: Card) -> int:
        return -house.jokers.index(card) if card in house.jokers else height(card)

    return in_suits(view.own.cards, partial(suit_in_play, house), strength, view.public.trump)


def on_clock(view: Seen) -> bool:
    return turn(view.public).seat == view.seat


def _may_declare(view: Seen, card: Card) -> bool:
    playing = view.public.phase == "play" and on_clock(view)
    return playing and card in view.own.cards and bool(declarations(view.public, view.seat, card))


def drafted_card(view: Seen, draft: Draft) -> Card | None:
    return draft[0] if draft and _may_declare(view, draft[0]) else None


def actions(view: Seen, picked: Card | None, say: Voice) -> Keyboard:
    table = view.public
    if not on_clock(view):
        return ()
    if table.phase == "cut":
        return rows([Button(str(count), f"cut {count}") for count in CUTS], 7)
    if table.phase == "bid":
        return rows([_bid_button(view, bid, say) for bid in range(table.deal.size + 1)], 8)
    if not picked:
        return ()
    ways = [play for play in legal_plays(view) if play.card == picked]
    # A led joker has eight ways, which must not push the cards off a phone's screen.
    groups = (
        [[play for play in ways if play.mode == mode] for mode in (HIGH, LOW)] if ways[0].named else [ways]
    )
    choices = (
        tuple(Button(_way_label(view, play, say), spelled(play), "primary") for play in group)
        for group in groups
    )
    return (*choices, (Button(say("raspisnoy-back"), BACK),))


def _bid_button(view: Seen, bid: int, say: Voice) -> Button:
    label = str(bid) if bid else say("raspisnoy-pass")
    if bid == forbidden_bid(view.public, view.seat):
        return Button(f"🚫{label}", f"bid {bid}")
    return Button(label, f"bid {bid}", "primary")


def _way_label(view: Seen, play: Play, say: Voice) -> str:
    if view.public.house.crown:
        way = "plain" if not play.mode else "defence" if view.public.plays else "crown"
        return say("raspisnoy-way", way=way)
    return declared(view.public.house, play, say) if play.named else say("raspisnoy-way", way=play.mode or "")


def held_suits(view: Seen, picked: Card | None) -> list[list[HeldCard]]:
    table, house = view.public, view.public.house
    legal = {play.card for play in legal_plays(view)} if table.phase == "play" and on_clock(view) else set()

    def held(card: Card) -> HeldCard:
        mark = CROWN_SIGN if house.crown and card == CROWN else joker_mark(house, card)
        is_trump = table.trump is not None and suit_in_play(house, card) == table.trump
        return HeldCard(card, card, playable=card in legal, picked=card == picked, mark=mark, trump=is_trump)

    return [list(map(held, cards)) for cards in by_suit(view)]


def premoves(view: Seen) -> list[PreMove]:
    """Not for a card that may have to be declared."""
    table, house, held = view.public, view.public.house, view.own.cards
    if table.phase != "play" or (not table.plays and on_clock(view)):
        return []
    cards = [play.card for play in legal_plays(view)] if is_following(table, view.seat) else held
    plain = tuple(card for card in cards if card not in house.jokers and not (house.crown and card == CROWN))
    return cards_ahead(table, view.seat, plain, len(held), partial(suit_in_play, house))


def tap(view: Seen, draft: Draft, choice: str) -> Tapped:
    if choice == BACK:
        return Drafted(())
    if _may_declare(view, choice):
        return Drafted((choice,), phrase("raspisnoy-how-toast"))
    if choice in view.own.cards:
        return Moved(f"play {choice}", phrase("card-played", card=choice))
    verb, _, count = choice.partition(" ")
    if verb == "play":
        return Moved(choice, phrase("card-played", card=read_play(view.public.house, view.seat, choice).card))
    if verb == "bid":
        return Moved(choice, phrase("raspisnoy-bid-toast", bid=count))
    if verb == "cut":
        return Moved(choice)
    raise Refusal("stale-tap")
