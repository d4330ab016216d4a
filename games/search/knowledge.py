"""Setting up a position from what a seat has seen."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from games.search.layout import LOW, ORDINARY, above, bits
from games.search.moves import begin, copy, make, strength_of
from games.search.position import UNSEEN, Moment, Position, Stakes, Terms
from games.search.sense import reasons, survey

BIDS_TRIED = 5  # The most appealing.


class Made(NamedTuple):
    move: int
    card: int = 0  # That it took from the hand.


def position_of(
    terms: Terms, stakes: Stakes, seat: int, leader: int, made: Iterable[Made], known: Mapping[int, int]
) -> Position:
    """`known` has, by seat, the cards that it is known to hold now."""
    position = Position(terms, stakes, seat=seat)
    begin(terms, position.line[0], leader)
    for move, card in made:
        _note(position, move, card)
    now = present(position)
    unplaced = now.out & ~sum(known.values())
    for holder in range(terms.seats):
        own = known.get(holder, 0)
        is_whole = own.bit_count() == size_of(position, holder)
        position.possible[holder] = own if is_whole else own | unplaced & ~now.lacking[holder]
    position.possible[terms.seats] = unplaced
    now.hands[seat] = known.get(seat, 0)
    now.strength[seat] = strength_of(terms, now.hands[seat])
    survey(position, now)
    return position


def _note(position: Position, move: int, card: int) -> None:
    number = position.past
    then, after = position.line[number], position.line[number + 1]
    position.moves[number], position.cards[number] = move, card
    position.played[then.turn] |= card
    position.past += 1
    copy(position.terms, then, after)
    after.hands[then.turn] = card
    make(position.terms, after, 1 if move == UNSEEN else move)


def present(position: Position) -> Moment:
    return position.line[position.past]


def size_of(position: Position, holder: int) -> int:
    """How many cards a hand has now. The one after the seats' has those that were not dealt."""
    terms = position.terms
    if holder == terms.seats:
        return terms.pack.bit_count() - terms.seats * terms.size
    return terms.size - position.played[holder].bit_count()


def appeal(position: Position, move: int) -> int:
    return sum(reasons(position, present(position), move))


def choices(position: Position, legal: int) -> list[int]:
    """The legal moves, the most appealing first, less cards that can do nothing that another cannot."""
    now = present(position)
    moves = sorted(bits(legal), key=lambda move: -appeal(position, move))
    firsts: dict[object, int] = {}
    for move in moves:
        firsts.setdefault(_kind_of(position, move), move)
    return list(firsts.values())[: BIDS_TRIED if now.bidders else None]


def _kind_of(position: Position, move: int) -> object:
    """Equal for two cards with no rival card between them, which win and lose the same tricks."""
    terms, now = position.terms, present(position)
    on_table = sum(position.cards[position.past - now.place : position.past])
    rivals = now.out ^ now.hands[now.turn] | on_table
    # A lead that demands the top rank compares cards across suits, so while it may come neighbours differ.
    if now.bidders or move >= LOW or terms.wild & (rivals | move) & ORDINARY:
        return move
    index = move.bit_length()
    suit = terms.suit[index]
    return suit, rivals & suit & above(move), terms.in_pairs and terms.value[index]
