"""PokerKit, set up for our game, as a second opinion."""

from collections import Counter

from pokerkit import (
    Automation,
    BettingStructure,
    Deck,
    Label,
    Mode,
    Opening,
    ShortDeckHoldemHand,
    ShortDeckHoldemLookup,
    StandardHighHand,
    State,
    Street,
)


class TripsOverStraightLookup(ShortDeckHoldemLookup):
    def _add_entries(self):
        self._add_multisets(Counter({1: 5}), (False,), Label.HIGH_CARD)
        self._add_multisets(Counter({2: 1, 1: 3}), (False,), Label.ONE_PAIR)
        self._add_multisets(Counter({2: 2, 1: 1}), (False,), Label.TWO_PAIR)
        self._add_straights(5, (False,), Label.STRAIGHT)
        self._add_multisets(Counter({3: 1, 1: 2}), (False,), Label.THREE_OF_A_KIND)
        self._add_multisets(Counter({3: 1, 2: 1}), (False,), Label.FULL_HOUSE)
        self._add_multisets(Counter({1: 5}), (True,), Label.FLUSH)
        self._add_multisets(Counter({4: 1, 1: 1}), (False,), Label.FOUR_OF_A_KIND)
        self._add_straights(5, (True,), Label.STRAIGHT_FLUSH)


class TripsOverStraightHand(ShortDeckHoldemHand):
    lookup = TripsOverStraightLookup()


def hand_type(straight_high, deck=36):
    if deck == 52:
        return StandardHighHand
    return ShortDeckHoldemHand if straight_high else TripsOverStraightHand


STRUCTURES = {
    "no": BettingStructure.NO_LIMIT,
    "pot": BettingStructure.POT_LIMIT,
    "fixed": BettingStructure.FIXED_LIMIT,
}
BY_HAND = {Automation.CARD_BURNING, Automation.HOLE_DEALING, Automation.BOARD_DEALING}


def twin_of(match):
    """The same hand in PokerKit, which also seats the button last."""
    table, blind = match.public, match.public.betting.blind
    fixed = table.house.limit == "fixed"
    late = 2 * blind if fixed else blind
    # Its cap counts raises, and ours bets, of which the big blind is one.
    streets = tuple(
        Street(False, holes, cards, False, Opening.POSITION, unit, cap if fixed else None)
        for holes, cards, unit, cap in [
            ((False, False), 0, blind, 4),
            ((), 3, blind, 5),
            ((), 1, late, 5),
            ((), 1, late, 5),
        ]
    )
    twin = State(
        tuple(automation for automation in Automation if automation not in BY_HAND),
        Deck.STANDARD if table.house.deck == 52 else Deck.SHORT_DECK_HOLDEM,
        (hand_type(table.house.straight_high, table.house.deck),),
        streets,
        STRUCTURES[table.house.limit],
        True,
        0,
        (blind // 2, blind),
        0,
        table.stacks,
        len(table.stacks),
        mode=Mode.TOURNAMENT,
    )
    for seat, cards in enumerate(match.private):
        twin.deal_hole("".join(cards), seat)
    return twin


def follow(twin, move, board):
    """Make the move, and deal whatever of the board it calls for."""
    if move == "fold":
        twin.fold()
    elif move in ("check", "call"):
        twin.check_or_call()
    else:
        twin.complete_bet_or_raise_to(int(move.split()[1]))
    while twin.can_deal_board():
        shown = len(twin.board_cards)
        twin.deal_board("".join(board[shown : max(3, shown + 1)]))
