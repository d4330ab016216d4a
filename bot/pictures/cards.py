"""Playing cards with an index and a suit large enough for a phone, singly and in rows."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil

from PIL import Image, ImageDraw

from bot.pictures.canvas import Box, Surface
from bot.pictures.courts import COURTS, portrait
from bot.pictures.lettering import Type, legible
from bot.pictures.marks import CROWN, DISC, EDGE_LEVELS, JESTER, RED_SUITS, STAR, SUITS
from bot.pictures.palette import BLUE, DIMMING, GOLD, GREEN, INK, LIT, PENCIL, PLUM, RED, ROOM, WHITE, Colour
from games.engine.picture import BACK, Face

_SHAPE = 0.72  # Width over height.
_GAP = 7
# Below this height a card is all index and suit, with no room for a portrait.
_SMALLEST_PORTRAYED = 104
_FOUR_COLOURS = {"♦": BLUE, "♣": GREEN}


def suit_colour(sign: str, four_colours: bool) -> Colour:
    if four_colours and sign in _FOUR_COLOURS:
        return _FOUR_COLOURS[sign]
    return RED if sign in RED_SUITS else INK


def draw_card(canvas: Surface, card: Face, box: Box, corner: int = 0) -> None:
    """`corner` is the width that will stay in sight in a fan. The index and a suit go inside it."""
    if card.lit or card.picked:
        canvas.panel(box.grown(5), GOLD, box.width // 9 + 5)
    face = _face(card, box.width, box.height, corner, canvas.four_colours)
    canvas.image.paste(face, box[:2], _outline(box.width, box.height))


@lru_cache(maxsize=32)
def _outline(width: int, height: int) -> Image.Image:
    mask = Surface(Image.new("RGB", (width, height)))
    mask.panel(Box(0, 0, width, height), (255, 255, 255), width // 9)
    return mask.image.convert("L")


# At up to 130 KB each. Drawing one again takes a fraction of a millisecond.
@lru_cache(maxsize=256)
def _face(card: Face, width: int, height: int, corner: int, four_colours: bool) -> Image.Image:
    canvas = Surface(Image.new("RGB", (width, height), PENCIL), four_colours)
    box, radius = Box(0, 0, width, height), width // 9
    canvas.panel(box.grown(-1), LIT if card.lit or card.picked else WHITE, radius - 1)
    tag = "" if corner else legible(card.tag)
    face = box.band(0, height * 3 // 4) if tag else box
    if not card.index and not card.joker:
        _draw_back(canvas, box)
    elif corner or (height >= _SMALLEST_PORTRAYED and not tag):
        _draw_full_face(canvas, card, box, corner or width * 9 // 20)
    else:
        _draw_small_face(canvas, card, face)
    if card.worth and height >= _SMALLEST_PORTRAYED:
        _draw_worth(canvas, card, box, corner or width * 9 // 20)
    if tag:
        band = box.band(face.height - 3, height - face.height + 3)
        canvas.panel(band, ROOM, radius - 1)
        canvas.write(tag, band.padded(2), Type(band.height * 5 // 6, WHITE, bold=True))
    if card.dimmed:
        return Image.blend(canvas.image, Image.new("RGB", (width, height), ROOM), DIMMING)
    return canvas.image


def _draw_worth(canvas: Surface, card: Face, box: Box, corner: int) -> None:
    """At the foot of the corner that a fan leaves in sight."""
    height = corner * 11 // 20
    room = Box(4, box.bottom - height - 5, corner - 6, height)
    canvas.pill(str(card.worth), room, Type(height * 9 // 10, WHITE, bold=True), GREEN)


def _draw_back(canvas: Surface, box: Box) -> None:
    inner = box.grown(-max(4, box.width // 14))
    canvas.panel(inner, RED, box.width // 18)
    canvas.image.paste(WHITE, inner.grown(-3)[:2], _lattice(*inner.grown(-3)[2:]))


def _sign_and_colour(canvas: Surface, card: Face) -> tuple[str, Colour]:
    if card.suit is None:
        return JESTER, PLUM
    return SUITS[card.suit], suit_colour(SUITS[card.suit], canvas.four_colours)


def _draw_small_face(canvas: Surface, card: Face, box: Box) -> None:
    (sign, colour), edge = _sign_and_colour(canvas, card), box.width // 12
    if not card.index:
        canvas.stamp(JESTER, box.x, box.y, round(min(box.width, box.height) * 0.84), PLUM)
        return
    size = round(box.height * 0.45)
    index = Type(round(box.height * 0.5), colour, bold=True)
    canvas.write(legible(card.index), box.padded(edge).band(0, box.height // 2), index, "left")
    canvas.stamp(sign, box.right - edge - size // 2, box.bottom - edge - size // 2, size, colour)
    if card.joker:
        small = box.width * 2 // 5
        canvas.stamp(JESTER, box.right - edge - small // 2, box.top + edge + small // 2, small, PLUM)


def _draw_full_face(canvas: Surface, card: Face, box: Box, corner: int) -> None:
    sign, colour = _sign_and_colour(canvas, card)
    size = round(box.width * 0.74)
    left, top = box.right - size - 2, box.bottom - size - 2
    if card.joker or not card.index:
        canvas.stamp(JESTER, left + size // 2, top + size // 2 - 2, size * 5 // 6, PLUM)
    elif card.rank and card.rank in COURTS:
        picture = portrait(card.rank, BLUE if colour == INK else colour, size)
        canvas.image.paste(picture, (left, top), picture)
    else:
        pip = size * (8 if card.rank == "A" else 7) // 10
        canvas.stamp(sign, box.right - 8 - pip // 2, box.bottom - 10 - pip // 2, pip, colour)
    _draw_corner(canvas, card, Box(3, 4, corner - 4, corner))


def _draw_corner(canvas: Surface, card: Face, box: Box) -> None:
    sign, colour = _sign_and_colour(canvas, card)
    height, pip = box.height * 9 // 10, box.width * 7 // 10
    if card.index:
        _write_index(canvas, legible(card.index), box.band(0, height), colour)
        canvas.stamp(sign, box.x, box.top + height + pip // 2, pip, colour)
    else:
        canvas.stamp(JESTER, box.x, box.top + box.width // 2, box.width, PLUM)
    badge = (
        JESTER if card.joker and card.index else CROWN if CROWN in card.tag else STAR if card.trump else ""
    )
    if badge:
        y = box.top + height + pip + pip * 2 // 3
        canvas.stamp(DISC, box.x, y, pip, PLUM if badge == JESTER else GOLD)
        canvas.stamp(badge, box.x, y - 1, pip * 7 // 10, WHITE if badge == JESTER else INK)


def _write_index(canvas: Surface, index: str, box: Box, colour: Colour) -> None:
    """A ten is as tall as the others, and is squeezed to fit."""
    kind = Type(box.height * 21 // 20, WHITE, bold=True)
    width = max(box.width, kind.width(index) + 2)
    letters = Surface(Image.new("RGB", (width, box.height)))
    letters.write(index, Box(0, 0, width, box.height - box.height // 10), kind)
    mask = letters.image.convert("L").resize((box.width, box.height), Image.Resampling.BOX)
    canvas.image.paste(colour, box[:2], mask.point(EDGE_LEVELS))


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
