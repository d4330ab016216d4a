"""Where everyone sits in a seat's picture: the reader at the bottom, and the rest clockwise round the top."""

from bot.pictures.canvas import WIDTH, Box
from bot.pictures.seating import ChairLayout, Seating
from games.engine.picture import Felt

BAR = Box(16, 6, WIDTH - 32, 58)
CLOTH_TOP = 70
# The reader's own plate, and beside it the last trick.
OWN_PLATE = Box(12, 446, 190, 66)
PAST = Box(214, 440, WIDTH - 224, 78)
BOTTOM = PAST.bottom

_TOP = 96
_MIDDLE = WIDTH // 2
# By the number of other seats: how many are on each side. The rest are along the top.
_ON_A_SIDE = (0, 0, 0, 1, 1, 1, 1, 1, 2, 2, 3, 3)
_SIDE_ROWS = {0: (), 1: (270,), 2: (384, 290), 3: (398, 324, 250)}  # From the bottom up.
_ROOMY = 6


def seat_layout(felt: Felt) -> Seating:
    """From the reader's own place on."""
    others = len(felt.chairs) - 1
    side = _ON_A_SIDE[others]
    roomy = len(felt.chairs) <= _ROOMY
    # A board needs the middle for itself, so what the seats have before them is kept small and near.
    board = len(felt.centre) > 1 and any(len(chair.cards) > 1 or chair.bet for chair in felt.chairs)
    width, height = (186, 66) if roomy else (150, 60)
    cards = 60 if board else 128 if roomy else 84 if side < 3 else 68
    pitch = 270 if roomy else width + 8
    top_row = [_MIDDLE + (2 * at + 1 - (others - 2 * side)) * pitch // 2 for at in range(others - 2 * side)]

    def at_side(hand: int, y: int) -> ChairLayout:
        plate = Box.around(_MIDDLE + hand * (_MIDDLE - 8 - (170 if board else width) // 2), y, width, height)
        return (
            _over_cards(Box.around(plate.x, y, 170, height), cards) if board else _beside(plate, -hand, cards)
        )

    places = (
        _own(cards),
        *(at_side(-1, y) for y in _SIDE_ROWS[side]),
        *(_over_cards(Box(x - width // 2, _TOP, width, height), cards) for x in top_row),
        *(at_side(1, y) for y in reversed(_SIDE_ROWS[side])),
    )
    return Seating(places, _centre(felt, places, board))


def _centre(felt: Felt, places: tuple[ChairLayout, ...], board: bool) -> Box:
    if board:
        return Box(186, 232, WIDTH - 372, 160)
    # It shares its room with a trick, so a game fills one or the other.
    is_clear = not any(chair.cards for chair in felt.chairs)
    top = _TOP + 80 if is_clear else places[-1].plate.top
    return Box(210, top, WIDTH - 420, (PAST.top - 10 - top) if is_clear else 0)


def _badge(plate: Box, shift: int = 0) -> Box:
    return Box.around(plate.x + shift, plate.top - 9, plate.width - 20, 26)


def _own(height: int) -> ChairLayout:
    cards = Box.around(_MIDDLE, PAST.top - 10 - height // 2, 170, height)
    return ChairLayout(OWN_PLATE, _badge(OWN_PLATE), cards, Box.around(_MIDDLE, PAST.top - 24, 168, 34))


def _over_cards(plate: Box, height: int) -> ChairLayout:
    below = Box(plate.left, plate.bottom + 8, plate.width, height)
    if height > 60:
        return ChairLayout(plate, _badge(plate), below, below.band(0, 34))
    cards = Box(below.left - 4, below.top, 66, height)
    bet = Box(cards.right, below.y - 17, below.right - cards.right + 4, 34)
    return ChairLayout(plate, _badge(plate), cards, bet)


def _beside(plate: Box, right: int, height: int) -> ChairLayout:
    width = height * 3 // 4
    cards = Box.around(plate.x + right * ((plate.width + width) // 2 + 12), plate.y, width, height)
    return ChairLayout(plate, _badge(plate), cards, Box.around(cards.x, cards.y, width, 34))
