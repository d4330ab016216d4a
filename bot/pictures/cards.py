"""Playing cards with an index and a suit large enough for a phone, singly and in rows."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil

from PIL import Image, ImageDraw

from bot.pictures.canvas import Box, Surface
from bot.pictures.lettering import Type, legible
from bot.pictures.marks import EDGE_LEVELS, JESTER, RED_SUITS, SUITS
from bot.pictures.palette import GOLD, INK, LIT, PLUM, RED, ROOM, WHITE, Colour
from games.engine.picture import BACK, Face

_SHAPE = 0.72  # Width over height.
_GAP = 7


def suit_colour(sign: str) -> Colour:
    return RED if sign in RED_SUITS else INK


def draw_card(canvas: Surface, card: Face, box: Box) -> None:
    radius = box.width // 9
    if card.lit:
        canvas.panel(box.grown(4), GOLD, radius + 4)
    canvas.panel(box.grown(1), ROOM, radius + 1)
    canvas.panel(box, LIT if card.lit else WHITE, radius)
    tag = legible(card.tag)
    face = box.band(0, box.height * 3 // 4) if tag else box
    if card.index:
        _draw_face(canvas, card, face)
    elif card.joker:
        canvas.stamp(JESTER, face.x, face.y, round(min(face.width, face.height) * 0.84), PLUM)
    else:
        inner = box.grown(-max(3, box.width // 16))
        canvas.panel(inner, RED, radius // 2)
        canvas.image.paste(WHITE, inner.grown(-3)[:2], _lattice(*inner.grown(-3)[2:]))
    if tag:
        band = box.band(face.height - 3, box.height - face.height + 3)
        canvas.panel(band, ROOM, radius - 1)
        canvas.write(tag, band.padded(2), Type(band.height * 5 // 6, WHITE, bold=True))


def _draw_face(canvas: Surface, card: Face, box: Box) -> None:
    sign = SUITS[card.suit] if card.suit else JESTER
    colour, edge, size = suit_colour(sign), box.width // 12, round(box.height * 0.45)
    index = Type(round(box.height * 0.5), colour, bold=True)
    canvas.write(legible(card.index), box.padded(edge).band(0, box.height // 2), index, "left")
    y = box.bottom - edge - size // 2
    canvas.stamp(sign, box.right - edge - size // 2, y, size, colour)
    if card.joker:
        small = box.width * 2 // 5
        canvas.stamp(JESTER, box.right - edge - small // 2, box.top + edge + small // 2, small, PLUM)


@lru_cache(maxsize=32)
def _lattice(width: int, height: int) -> Image.Image:
    fine = 3
    mask = Image.new("L", (width * fine, height * fine))
    draw, step = ImageDraw.Draw(mask), max(6, mask.width // 4)
    for x in range(-mask.height // step * step, mask.width + mask.height, step):
        for slant in (mask.height, -mask.height):
            draw.line((x, 0, x + slant, mask.height), 128, 4)
    return mask.reduce(fine).point(EDGE_LEVELS)


def face_down(cards: Sequence[Face]) -> bool:
    return set(cards) == {BACK}


def row_width(count: int, height: int) -> int:
    return max(0, count * (round(height * _SHAPE) + _GAP) - _GAP)


def spread(cards: Sequence[Face], room: Box, tallest: int) -> list[Box]:
    """Where the cards lie: as large as the room allows, in two rows if that makes them larger.

    Only backs may cover each other, since they have nothing to show.
    """
    if not cards:
        return []
    if len(cards) > 1 and face_down(cards):
        return _pile(len(cards), room, min(tallest, room.height))

    def height_in(rows: int) -> int:
        across = ceil(len(cards) / rows)
        widest = (room.width + _GAP) // across - _GAP
        return min(tallest, (room.height + _GAP) // rows - _GAP, int(widest / _SHAPE))

    rows = max((1, 2), key=height_in)
    height, across = height_in(rows), ceil(len(cards) / rows)
    width, top = row_width(1, height), room.y - (rows * (height + _GAP) - _GAP) // 2
    boxes = []
    for row in range(rows):
        count = min(across, len(cards) - row * across)
        left = room.x - row_width(count, height) // 2
        boxes += [
            Box(left + n * (width + _GAP), top + row * (height + _GAP), width, height) for n in range(count)
        ]
    return boxes


def _pile(count: int, room: Box, height: int) -> list[Box]:
    width = row_width(1, height)
    step = min(width // 3, (room.width - width) // (count - 1))
    whole = Box.around(room.x, room.y, width + step * (count - 1), height)
    return [Box(whole.left + n * step, whole.top, width, height) for n in range(count)]


def draw_cards(canvas: Surface, cards: Sequence[Face], boxes: Sequence[Box]) -> None:
    for card, box in zip(cards, boxes, strict=True):
        draw_card(canvas, card, box)
