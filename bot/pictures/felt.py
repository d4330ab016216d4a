"""The table from above."""

from functools import cache

from PIL import Image, ImageDraw, ImageFilter, ImageOps

from bot.pictures import palette as colours
from bot.pictures.canvas import HEADING, MARGIN, WIDTH, Box, Surface
from bot.pictures.cards import draw_cards, face_down, spread
from bot.pictures.lettering import Type, legible
from bot.pictures.marks import CHIP, SUITS
from bot.pictures.names import labels, with_names
from bot.pictures.palette import GOLD, PLATE, ROOM, WHITE
from bot.pictures.pieces import draw_centre, draw_past, draw_plate, draw_showdown, draw_trump, showdown_height
from bot.pictures.seating import HEIGHT, PAST, PLATE_WIDTH, TABLE, seating
from games.engine.picture import Felt

_CORNER = 220
_BACK_HEIGHT = 88  # Cards with nothing to show should not catch the eye.
_NAME_ROOM = PLATE_WIDTH - 16


def draw_felt(felt: Felt) -> Surface:
    canvas = Surface.blank(WIDTH, HEIGHT + showdown_height(felt))
    canvas.image.paste(_empty_table())
    names = [chair.name for chair in felt.chairs]
    trump_width = draw_trump(canvas, felt, Box(MARGIN, 10, WIDTH - 2 * MARGIN, HEADING - 16))
    canvas.heading(legible(felt.title), with_names(felt.subtitle, names), WIDTH - trump_width, "left")
    places, centre = seating(felt)
    shown = labels(names, Type(24, bold=True), _NAME_ROOM)
    for chair, label, place in zip(felt.chairs, shown, places, strict=True):
        draw_plate(canvas, chair, label, place)
        tallest = _BACK_HEIGHT if face_down(chair.cards) else place.cards.height
        draw_cards(canvas, chair.cards, spread(chair.cards, place.cards, tallest))
        if chair.bet:
            canvas.pill(f"{CHIP} {legible(chair.bet)}", place.bet, Type(28, GOLD, bold=True), ROOM)
    if felt.centre or felt.centre_note:
        draw_centre(canvas, felt.centre, with_names(felt.centre_note, names), centre)
    else:
        _draw_emblem(canvas, centre)
    strip = PAST.grown(-6).padded(4)
    canvas.panel(
        strip, PLATE if felt.past_cards or felt.past_note else colours.blend(ROOM, WHITE, 1 / 12), 16
    )
    draw_past(canvas, felt.past_cards, with_names(felt.past_note, names), strip)
    draw_showdown(canvas, felt, shown, HEIGHT)
    return canvas


def _draw_emblem(canvas: Surface, room: Box) -> None:
    for sign, (x, y) in zip(SUITS.values(), ((0, -1), (0, 1), (-1, 0), (1, 0)), strict=True):
        canvas.stamp(sign, room.x + 40 * x, room.y + 40 * y, 44, colours.FELT_LINE)


@cache
def _empty_table() -> Image.Image:
    canvas = Surface.blank(WIDTH, HEIGHT)
    rings = ((0, colours.RAIL), (4, colours.RAIL_SHINE), (9, colours.RAIL), (24, colours.FELT_SHADE))
    for inset, colour in rings:
        canvas.panel(TABLE.grown(-inset), colour, _CORNER - inset)
    lamp = Image.new("L", (WIDTH, HEIGHT))
    glow = TABLE.grown(-90)
    ImageDraw.Draw(lamp).rounded_rectangle((glow.left, glow.top, glow.right, glow.bottom), _CORNER, 255)
    cloth = ImageOps.colorize(lamp.filter(ImageFilter.GaussianBlur(60)), colours.FELT_SHADE, colours.FELT)
    outline = Surface(Image.new("RGB", (WIDTH, HEIGHT)))
    outline.panel(TABLE.grown(-27), (255, 255, 255), _CORNER - 27)
    canvas.image.paste(cloth, mask=outline.image.convert("L"))
    return canvas.image
