"""The picture on the first page of a game's rules: rows of cards, each under what it shows."""

from bot.pictures.canvas import MARGIN, WIDTH, Box, Surface
from bot.pictures.cards import draw_card, row_width
from bot.pictures.lettering import Type, legible
from bot.pictures.palette import GOLD, WHITE
from games.engine.picture import Primer, Strip

_TITLE, _CARD, _GAP, _NOTE = 52, 150, 14, 84
_WIDEST_CORNER = 48


def draw_primer(primer: Primer) -> Surface:
    pitch = _TITLE + _CARD + _GAP
    canvas = Surface.blank(WIDTH, len(primer.strips) * pitch + _NOTE + MARGIN)
    for number, strip in enumerate(primer.strips):
        _draw_strip(canvas, strip, Box(MARGIN, MARGIN // 2 + number * pitch, WIDTH - 2 * MARGIN, pitch))
    note = Box(MARGIN, canvas.image.height - _NOTE - MARGIN // 2, WIDTH - 2 * MARGIN, _NOTE)
    canvas.paragraph(legible(primer.note), note, Type(32, GOLD, bold=True))
    return canvas


def _draw_strip(canvas: Surface, strip: Strip, room: Box) -> None:
    canvas.write(legible(strip.title), room.band(0, _TITLE), Type(31, WHITE, bold=True))
    width, gaps = row_width(1, _CARD), len(strip.cards) - 1
    step = min(width + _GAP, (room.width - width) // max(1, gaps))
    left = room.x - (width + step * gaps) // 2
    for number, card in enumerate(strip.cards):
        box = Box(left + number * step, room.top + _TITLE, width, _CARD)
        draw_card(canvas, card, box, min(step, _WIDEST_CORNER) * 5 // 6)
