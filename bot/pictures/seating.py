"""Where everything lies on the felt. A name plate's place depends on nothing but the number of seats."""

from typing import NamedTuple

from bot.pictures.canvas import WIDTH, Box
from games.engine.picture import BACK, Felt

HEIGHT = 912
TABLE = Box(14, 128, WIDTH - 28, 626)
PAST = Box(0, 800, WIDTH, HEIGHT - 800)
PLATE_WIDTH, PLATE_HEIGHT = 196, 76

# Seats along the bottom, each side and the top.
_RINGS = {
    2: (1, 0, 1),
    3: (1, 0, 2),
    4: (1, 1, 1),
    5: (1, 1, 2),
    6: (1, 2, 1),
    7: (1, 2, 2),
    8: (2, 2, 2),
    9: (2, 2, 3),
    10: (3, 2, 3),
    11: (2, 3, 3),
    12: (3, 3, 3),
}
_ROOMY = 6  # Up to this many seats there is room for two cards and a bet in front of each.
_END = 293  # From the middle of the table to the plates at its top and bottom.
_SIDE = 292


class ChairLayout(NamedTuple):
    plate: Box
    badge: Box
    cards: Box
    bet: Box


class Seating(NamedTuple):
    places: tuple[ChairLayout, ...]
    centre: Box


def seating(felt: Felt) -> Seating:
    """Clockwise from the bottom of the picture."""
    seats = len(felt.chairs)
    bottom, side, top = _RINGS[seats]
    roomy = seats <= _ROOMY
    if not roomy and felt.pot is not None:
        return _round_a_board(bottom, side, top)
    # A trick looks best gathered in the middle, but a board needs that room for itself.
    trick = _shows_a_trick(felt)
    inward = not roomy or (side == 1 and trick)
    height = (132 if trick else 112) if roomy else 92
    pitch = {2: 300 if seats == 3 else 224, 3: 210}
    side_pitch = 440 if roomy else {2: 150, 3: 103}[side]

    def at_end(x: int, end: int) -> ChairLayout:
        return _stacked(_plate(x, end * _END), -end, height, shift=0 if inward or not side else -x // 5)

    def at_side(hand: int, y: int) -> ChairLayout:
        plate = _plate(hand * _SIDE, y)
        if inward:
            return _beside(plate, -hand, height)
        return _stacked(plate, 1 if y < 0 else -1, height, shift=-hand * 14)

    places = (
        *(at_end(-x, 1) for x in _spaced(bottom, pitch.get(bottom, 0))),
        *(at_side(-1, -y) for y in _spaced(side, side_pitch)),
        *(at_end(x, -1) for x in _spaced(top, pitch.get(top, 0))),
        *(at_side(1, y) for y in _spaced(side, side_pitch)),
    )
    flanks = (*felt.chairs[bottom : bottom + side], *felt.chairs[seats - side :])
    width = 368 if side else 640
    if inward and any(chair.cards for chair in flanks):
        width = 2 * (TABLE.x - places[bottom].cards.right - 10)
    edge = places[0].cards if trick or not roomy else places[0].bet
    return Seating(places, Box.around(TABLE.x, TABLE.y, width, 2 * (edge.top - TABLE.y - 6)))


def _round_a_board(bottom: int, side: int, top: int) -> Seating:
    """At a crowded table the board keeps the middle, and each seat has its cards and bet in one low row."""
    pitch = {2: 224, 3: 210}
    spots = (
        *((-x, _END) for x in _spaced(bottom, pitch.get(bottom, 0))),
        *((-_SIDE, -y) for y in _spaced(side, 260)),
        *((x, -_END) for x in _spaced(top, pitch.get(top, 0))),
        *((_SIDE, y) for y in _spaced(side, 260)),
    )

    def place(x: int, y: int) -> ChairLayout:
        plate, down = _plate(x, y), 1 if y < 0 else -1
        row = plate.y + down * (PLATE_HEIGHT // 2 + 34)
        cards, bet = Box.around(plate.left + 30, row, 60, 56), Box.around(plate.right - 66, row, 132, 36)
        return ChairLayout(plate, _badge(plate, -down), cards, bet)

    return Seating(tuple(place(*spot) for spot in spots), Box.around(TABLE.x, TABLE.y, 368, 340))


def _shows_a_trick(felt: Felt) -> bool:
    rows = (felt.centre, *(chair.cards for chair in felt.chairs))
    return all(len(row) <= 1 and BACK not in row for row in rows) and not any(
        chair.bet for chair in felt.chairs
    )


def _spaced(count: int, pitch: int) -> list[int]:
    return [(2 * n - count + 1) * pitch // 2 for n in range(count)]


def _plate(x: int, y: int) -> Box:
    return Box.around(TABLE.x + x, TABLE.y + y, PLATE_WIDTH, PLATE_HEIGHT)


def _badge(plate: Box, down: int, shift: int = 0) -> Box:
    return Box.around(plate.x + shift, plate.y + down * (PLATE_HEIGHT // 2 + 8), 148, 28)


def _stacked(plate: Box, down: int, height: int, shift: int) -> ChairLayout:
    """The cards and then the bet below the plate (`down` is 1) or above it (-1)."""
    cards = Box.around(plate.x + shift, plate.y + down * ((PLATE_HEIGHT + height) // 2 + 10), 168, height)
    bet = Box.around(cards.x, cards.y + down * (height // 2 + 24), 168, 36)
    return ChairLayout(plate, _badge(plate, -down), cards, bet)


def _beside(plate: Box, right: int, height: int) -> ChairLayout:
    width = height * 3 // 4
    cards = Box.around(plate.x + right * ((PLATE_WIDTH + width) // 2 + 10), plate.y, width, height)
    return ChairLayout(plate, _badge(plate, -1, -right * 26), cards, Box.around(cards.x, cards.y, width, 36))
