"""A game in which everyone may act at once, for the tests of what such a game needs of a session.

The seat on the clock plays a card, which ends the round. Until then the others may throw cards in too.
A card's button means the same all through a round, whoever else throws one.
"""

from dataclasses import dataclass, replace
from types import SimpleNamespace

from games.catalog import GAMES
from games.engine.cards import PACK_36, Cards, deal_out, without
from games.engine.game import Mind
from games.engine.hand import Hand, HeldCard, hand_screen, suit_rows
from games.engine.lessons import Lessons
from games.engine.screen import Moved, Screen
from games.engine.state import Length, Standings, State, Turn, places_by, put
from games.engine.voice import Refusal

MOST_THROWN = 2


@dataclass(frozen=True)
class Table:
    seats: int
    round: int = 0
    thrown: Cards = ()


def start(setup, decks):
    return State(Table(setup.seats), deal_out(decks(0, PACK_36), setup.seats, setup.dealer), None)


def turn(table):
    seat = table.round % table.seats
    return Turn(seat, others=tuple(other for other in range(table.seats) if other != seat))


def apply(state, seat, move, decks):
    table, hands = state.public, put(state.private, seat, without(state.private[seat], [move]))
    if seat == turn(table).seat:
        return State(Table(table.seats, table.round + 1), hands, None)
    if len(table.thrown) == MOST_THROWN:
        raise Refusal("claim-closed")
    return State(replace(table, thrown=(*table.thrown, move)), hands, None)


def standings(state):
    none = (0,) * state.public.seats
    return Standings(none, places_by(none), none, ({},) * len(none), under_way=False)


def hand(view, draft, say):
    cards = tuple(HeldCard(card, card, playable=True) for card in view.own)
    text, card_rows = say.cards(view.public.thrown), suit_rows([cards], 6, say)
    return replace(hand_screen(Hand(view.seat, None, cards), text, card_rows, say), picture=None)


_FIRST_CARD = Mind(lambda view, rng, effort: view.own[0])

# It borrows the id, and so the words, of a game for any number of players.
SCRAMBLE = replace(
    GAMES["doubt"],
    options=(),
    quick={},
    lessons=Lessons(),
    state_type=State[Table, Cards, None],
    rules=SimpleNamespace(
        start=start, turn=turn, apply=apply, standings=standings, length=lambda setup: Length(1, 1)
    ),
    screens=SimpleNamespace(
        bare_hand=hand,
        hand=hand,
        tap=lambda view, draft, choice: Moved(choice),
        table=lambda public, say: Screen(say.cards(public.thrown)),
    ),
    minds=dict.fromkeys(("simple", "strong", "cautious", "keeper"), _FIRST_CARD),
    deciding=lambda view: view.public.round,
)
