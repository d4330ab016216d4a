"""The table from one seat, over that seat's own cards."""

from dataclasses import replace
from functools import cache

from PIL import Image, ImageDraw, ImageFilter, ImageOps

from bot.pictures import palette as colours
from bot.pictures.canvas import WIDTH, Box, Surface
from bot.pictures.cards import draw_cards, face_down, spread
from bot.pictures.fan import draw_fan, fan_height
from bot.pictures.lettering import Type, legible
from bot.pictures.marks import CHIP
from bot.pictures.names import labels, with_names
from bot.pictures.palette import GOLD, MUTED, ROOM, SHADOW
from bot.pictures.pieces import draw_centre, draw_past, draw_plate, draw_showdown, draw_trump, showdown_height
from bot.pictures.seating import ChairLayout, Seating
from games.engine.cards import clockwise
from games.engine.picture import Chair, Felt, SeatPicture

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


def draw_seat(picture: SeatPicture) -> Surface:
    felt, names = picture.felt, [chair.name for chair in picture.felt.chairs]
    fan_top = BOTTOM + (showdown_height(felt) + 6 if felt.showdown else 0) - 8
    height = fan_top + fan_height(picture.cards, picture.large) + 4
    canvas = Surface(Image.new("RGB", (WIDTH, height), colours.FELT_SHADE), picture.four_colours)
    canvas.image.paste(_cloth())
    _draw_bar(canvas, felt, names)
    places, centre = seat_layout(felt)
    shown = labels(names, Type(22, bold=True), places[1].plate.width - 14)
    for seat, place in zip(clockwise(picture.seat, len(names)), places, strict=True):
        chair = felt.chairs[seat]
        if seat == picture.seat and face_down(chair.cards):
            chair = replace(chair, cards=())
        _draw_chair(canvas, chair, shown[seat], place)
    if centre.height:
        draw_centre(canvas, felt.centre, with_names(felt.centre_note, names), centre)
    if felt.past_cards or felt.past_note:
        canvas.panel(PAST, SHADOW, 14)
        draw_past(canvas, felt.past_cards, with_names(felt.past_note, names), PAST)
    draw_showdown(canvas, felt, shown, BOTTOM + 6)
    draw_fan(canvas, picture.cards, picture.large, fan_top)
    return canvas


@cache
def _cloth() -> Image.Image:
    """Under a lamp, with the far rail along its top. It fades into the plain shade that the hand lies on."""
    lamp = Image.new("L", (WIDTH, BOTTOM + 120))
    ImageDraw.Draw(lamp).ellipse((70, 130, WIDTH - 70, BOTTOM - 30), 255)
    lit = lamp.filter(ImageFilter.GaussianBlur(55))
    canvas = Surface(ImageOps.colorize(lit, colours.FELT_SHADE, colours.FELT))
    bands = ((20, SHADOW), (16, colours.RAIL), (9, colours.RAIL_SHINE), (4, colours.RAIL), (0, ROOM))
    for depth, colour in bands:
        canvas.fill(Box(0, 0, WIDTH, CLOTH_TOP + depth), colour)
    return canvas.image


def _draw_bar(canvas: Surface, felt: Felt, names: list[str]) -> None:
    room = BAR._replace(width=BAR.width - draw_trump(canvas, felt, BAR))
    canvas.write(legible(felt.title), room.band(-2, 34), Type(30, bold=True), "left")
    canvas.write(with_names(felt.subtitle, names), room.band(31, 30), Type(25, MUTED), "left")


def _draw_chair(canvas: Surface, chair: Chair, label: str, place: ChairLayout) -> None:
    draw_plate(canvas, chair, label, place)
    draw_cards(canvas, chair.cards, spread(chair.cards, place.cards, place.cards.height))
    if chair.bet:
        canvas.pill(f"{CHIP} {legible(chair.bet)}", place.bet, Type(26, GOLD, bold=True), ROOM)


def seat_layout(felt: Felt) -> Seating:
    """From the reader's own place, at the bottom, and then clockwise round the top."""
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
        if board and side == 2:
            return _flanking_a_board(plate.x, hand, is_lower=y == _SIDE_ROWS[side][0])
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


def _flanking_a_board(x: int, hand: int, is_lower: bool) -> ChairLayout:
    """One of two on a side. The lower has no room beneath it, so its bet lies under the board's corner."""
    plate = Box.around(x, 390 if is_lower else 264, 170, 60)
    if is_lower:
        cards = Box.around(x - hand * 112, 374, 44, 38)
        return ChairLayout(plate, _badge(plate), cards, Box.around(x - hand * 154, 413, 130, 34))
    cards = Box(plate.left, plate.bottom + 3, 44, 38)
    return ChairLayout(plate, _badge(plate), cards, Box(cards.right + 2, cards.top + 2, 126, 34))


def _beside(plate: Box, right: int, height: int) -> ChairLayout:
    width = height * 3 // 4
    cards = Box.around(plate.x + right * ((plate.width + width) // 2 + 12), plate.y, width, height)
    return ChairLayout(plate, _badge(plate), cards, Box.around(cards.x, cards.y, width, 34))
