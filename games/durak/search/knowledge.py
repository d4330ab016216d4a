"""A seat's view as the search takes it: all that the seat holds or has seen, and the cards that are left."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache

from games.durak.moves import judge
from games.durak.search.position import MOST_SEATS, Moment, Terms
from games.durak.table import Bout, Public, Seen
from games.engine.cards import PACK_52, RANKS, SUITS, Card, Suit, height, suit_of
from games.search.layout import card_at


@cache
def numbering(trump: Suit) -> dict[Card, int]:
    suits = sorted(SUITS, key=lambda suit: suit == trump)
    return {card: card_at(height(card), suits.index(suit_of(card))) for card in PACK_52}


def mask_of(cards: Iterable[Card], table: Public) -> int:
    return sum(map(numbering(table.trump).__getitem__, set(cards)))


def terms_of(table: Public) -> Terms:
    terms = Terms(len(table.seats), table.transfers, table.shows, table.throws_in, table.neighbours_only)
    for seat in table.seats:
        terms.rivals[seat] = sum(
            1 << each for each in table.seats if table.side_of(each) != table.side_of(seat)
        )
    low = len(RANKS) - len(table.pack) // len(SUITS)
    for card in table.pack:
        terms.heights[mask_of([card], table).bit_length()] = (
            8 * (height(card) - low) // (len(RANKS) - 1 - low)
        )
    terms.stock[0] = mask_of([table.bottom], table)
    return terms


def known_hands(view: Seen) -> list[int]:
    table = view.public
    hands = [mask_of(view.own if seat == view.seat else table.known[seat], table) for seat in table.seats]
    return hands + [0] * (MOST_SEATS - len(hands))


def unseen_by(view: Seen) -> int:
    table = view.public
    placed = (*table.beaten_off, *table.bout.cards, *([table.bottom] if table.stock else []))
    return mask_of(table.pack, table) & ~(mask_of(placed, table) | sum(known_hands(view)))


def after(view: Seen, move: str, hands: list[int]) -> Moment:
    """The table after a move. A pass that the rules do not ask for is waiting, and changes nothing."""
    table = view.public
    bout, card = (table.bout, None) if move == "pass" and not table.bout.is_answered else judge(view, move)
    return moment_of(table, bout, [hand & ~mask_of([card] if card else [], table) for hand in hands])


def moment_of(table: Public, bout: Bout, hands: list[int]) -> Moment:
    ranks = replace(table, bout=bout).wanted_ranks
    shown = (*table.shown, *filter(None, [bout.shown]))
    return Moment(
        hands=hands,
        stock=table.stock,
        seen=mask_of((*sum(table.known, shown), *bout.cards, table.bottom), table),
        shown=mask_of(shown, table),
        playing=sum(1 << seat for seat in table.still_in(0)),
        bouts=table.bouts,
        most=table.most_attacks,
        attacker=bout.attacker,
        defender=bout.defender,
        laid=mask_of(bout.cards, table),
        unbeaten=mask_of(bout.unbeaten, table),
        wanted=mask_of((rank + suit for rank in ranks for suit in SUITS), table),
        room=bout.room,
        is_taken=bout.is_taken,
        passed=sum(1 << seat for seat in bout.passed),
    )
