"""A seat's own cards: large, overlapping, and in as few rows as leave every corner in sight."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from bot.pictures.canvas import WIDTH, Box, Surface
from bot.pictures.cards import draw_card, row_width
from bot.pictures.palette import SHADOW
from games.engine.picture import Face

_EDGE = 14
_LIFT = 16  # Of a playable card. A picked one stands twice as high.
_ARCH = 14  # How much lower the ends of a single row lie than its middle.


class Size(NamedTuple):
    most: int  # Cards in a row.
    rows: int
    height: int  # Of a card.
    corner: int  # The width of its index.


# The first that holds the hand is used.
_USUAL = (Size(11, 1, 196, 58), Size(14, 1, 180, 48), Size(14, 2, 150, 46), Size(19, 3, 124, 36))
_LARGE = (Size(7, 1, 260, 84), Size(8, 2, 230, 78), Size(11, 2, 196, 60), Size(14, 3, 160, 48))
_CROWDED = Size(26, 4, 104, 27)


def size_for(count: int, large: bool) -> Size:
    sizes = (*_LARGE, *_USUAL[-1:]) if large else _USUAL
    return next((size for size in sizes if count <= size.most * size.rows), _CROWDED)


def _row_pitch(size: Size, cards: Sequence[Face]) -> int:
    """Enough to show an index, its suit and any badge under them, above a card that is lifted.

    What a card is worth is at its foot, so then the rows do not overlap.
    """
    if any(card.worth for card in cards):
        return size.height + _LIFT // 2
    has_badges = any(card.trump or card.joker or card.tag for card in cards)
    return (size.corner * 5 // 2 if has_badges else size.corner * 5 // 3) + _LIFT


def fan_height(cards: Sequence[Face], large: bool) -> int:
    size = size_for(len(cards), large)
    rows = max(1, ceil(len(cards) / size.most))
    return 2 * _LIFT + (rows - 1) * _row_pitch(size, cards) + size.height + (_ARCH // 2 if rows == 1 else 0)


def fan(cards: Sequence[Face], large: bool, top: int) -> list[Box]:
    if not cards:
        return []
    size = size_for(len(cards), large)
    rows = ceil(len(cards) / size.most)
    across, width = ceil(len(cards) / rows), row_width(1, size.height)
    step = min(width + 8, (WIDTH - 2 * _EDGE - width) // max(1, across - 1))
    left = (WIDTH - width - step * (across - 1)) // 2
    # Where every card may be played, lifting them all would say nothing.
    lifting = any(card.dimmed for card in cards)
    boxes, pitch = [], _row_pitch(size, cards)
    for number, card in enumerate(cards):
        row, column = divmod(number, across)
        x = left + column * step
        drop = round(_ARCH * (2 * (x + width / 2) / WIDTH - 1) ** 2) if rows == 1 else 0
        lift = _LIFT * (2 if card.picked and rows == 1 else card.picked or (card.playable and lifting))
        y = top + 2 * _LIFT + row * pitch + drop - lift
        boxes.append(Box(x, y - _ARCH * (rows == 1) // 2, width, size.height))
    return boxes


def draw_fan(canvas: Surface, cards: Sequence[Face], large: bool, top: int) -> None:
    boxes, corner = fan(cards, large, top), size_for(len(cards), large).corner
    for box in boxes:
        canvas.panel(box._replace(top=box.top + 4).grown(3), SHADOW, box.width // 9 + 3)
    for card, box in zip(cards, boxes, strict=True):
        draw_card(canvas, card, box, corner)
