"""The picture on the first page of a game's rules: rows of cards, each under what it shows."""

from math import ceil

from bot.pictures.canvas import MARGIN, WIDTH, Box, Surface
from bot.pictures.cards import draw_card, row_width
from bot.pictures.lettering import Type, legible
from bot.pictures.palette import GOLD, WHITE
from games.engine.picture import Primer, Strip

_TITLE, _GAP, _NOTE = 52, 14, 84
_WIDEST_CORNER = 48
# More strips than this go in two columns, with smaller cards.
_MOST_IN_A_COLUMN = 3


def draw_primer(primer: Primer) -> Surface:
    columns, card_height = (1, 150) if len(primer.strips) <= _MOST_IN_A_COLUMN else (2, 104)
    width, pitch = (WIDTH - MARGIN) // columns, _TITLE + card_height + _GAP
    canvas = Surface.blank(WIDTH, ceil(len(primer.strips) / columns) * pitch + _NOTE + MARGIN)
    for number, strip in enumerate(primer.strips):
        row, column = divmod(number, columns)
        room = Box(MARGIN // 2 + column * width, MARGIN // 2 + row * pitch, width, pitch - _GAP)
        _draw_strip(canvas, strip, room.padded(MARGIN // 2))
    note = Box(MARGIN, canvas.image.height - _NOTE - MARGIN // 2, WIDTH - 2 * MARGIN, _NOTE)
    canvas.paragraph(legible(primer.note), note, Type(32, GOLD, bold=True))
    return canvas


def _draw_strip(canvas: Surface, strip: Strip, room: Box) -> None:
    canvas.write(legible(strip.title), room.band(0, _TITLE), Type(31, WHITE, bold=True))
    height = room.height - _TITLE
    width, gaps = row_width(1, height), len(strip.cards) - 1
    step = min(width + _GAP, (room.width - width) // max(1, gaps))
    left = room.x - (width + step * gaps) // 2
    for number, card in enumerate(strip.cards):
        box = Box(left + number * step, room.top + _TITLE, width, height)
        draw_card(canvas, card, box, min(step, _WIDEST_CORNER) * 5 // 6)
