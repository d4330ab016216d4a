"""The table from above."""

from functools import cache

from PIL import Image, ImageDraw, ImageFilter, ImageOps

from bot.pictures import palette as colours
from bot.pictures.canvas import HEADING, MARGIN, WIDTH, Box, Surface
from bot.pictures.cards import draw_cards, face_down, row_width, spread, suit_colour
from bot.pictures.lettering import Type, legible
from bot.pictures.marks import CHIP, POINTER, SUITS
from bot.pictures.names import labels, with_names
from bot.pictures.palette import GOLD, INK, MUTED, PLATE, ROOM, WHITE
from bot.pictures.seating import HEIGHT, PAST, PLATE_WIDTH, TABLE, ChairLayout, seating
from games.engine.picture import Chair, Face, Felt

_CORNER = 220
_BACK_HEIGHT = 88  # Cards with nothing to show should not catch the eye.
_NAME_ROOM = PLATE_WIDTH - 16


def draw_felt(felt: Felt) -> Surface:
    canvas = Surface(_empty_table().copy())
    names = [chair.name for chair in felt.chairs]
    trump_width = _draw_trump(canvas, felt)
    canvas.heading(legible(felt.title), with_names(felt.subtitle, names), WIDTH - trump_width, "left")
    places, centre = seating(felt)
    for chair, label, place in zip(
        felt.chairs, labels(names, Type(24, bold=True), _NAME_ROOM), places, strict=True
    ):
        _draw_plate(canvas, chair, label, place)
        tallest = _BACK_HEIGHT if face_down(chair.cards) else place.cards.height
        draw_cards(canvas, chair.cards, spread(chair.cards, place.cards, tallest))
        if chair.bet:
            canvas.pill(f"{CHIP} {legible(chair.bet)}", place.bet, Type(28, GOLD, bold=True), ROOM)
    _draw_centre(canvas, felt.centre, with_names(felt.centre_note, names), centre)
    _draw_past(canvas, felt.past_cards, with_names(felt.past_note, names))
    return canvas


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


def _draw_trump(canvas: Surface, felt: Felt) -> int:
    """Fills the heading's right corner, and says how much of it was taken."""
    note, kind = legible(felt.trump_note), Type(28, GOLD, bold=True)
    right = WIDTH - MARGIN
    if felt.trump:
        token = Box(right - 76, 10, 76, 76)
        canvas.panel(token, WHITE, 38)
        canvas.stamp(SUITS[felt.trump], token.x, token.y, 50, suit_colour(SUITS[felt.trump]))
        right = token.left - 10
    width = min(kind.width(note) + 1, 190)
    canvas.paragraph(note, Box(right - width, 10, width, HEADING - 16), kind, "right")
    return WIDTH - MARGIN - right + width + 10


def _draw_plate(canvas: Surface, chair: Chair, label: str, place: ChairLayout) -> None:
    plate, note = place.plate, legible(chair.note)
    ground = PLATE if chair.pair is None else colours.PAIRS[chair.pair % len(colours.PAIRS)]
    if chair.on_turn:
        canvas.panel(plate.grown(7), WHITE, 23)
        canvas.panel(plate.grown(5), ground, 21)
        canvas.panel(plate.grown(1 if chair.pair is None else -3), GOLD, 14)
        ink = pale = INK
        if Type(24, bold=True).width(POINTER + label) <= _NAME_ROOM:
            label = POINTER + label
    elif chair.dimmed:
        canvas.panel(plate.grown(2), PLATE, 18)
        canvas.panel(plate, ROOM, 16)
        ink = pale = colours.blend(ROOM, WHITE, 0.5)
    else:
        canvas.panel(plate.grown(2), colours.blend(ground, WHITE, 1 / 3), 18)
        canvas.panel(plate, ground, 16)
        ink, pale = WHITE, colours.LIT
    inside = plate.padded(8)
    canvas.write(label, inside.band(6, 34) if note else inside, Type(30, ink, bold=True))
    canvas.write(note, inside.band(38, 32), Type(28, pale))
    if badge := legible(chair.badge):
        canvas.pill(badge, place.badge, Type(23, INK, bold=True), WHITE)


def _draw_centre(canvas: Surface, cards: tuple[Face, ...], note: str, room: Box) -> None:
    if not cards and not note:
        for sign, (x, y) in zip(SUITS.values(), ((0, -1), (0, 1), (-1, 0), (1, 0)), strict=True):
            canvas.stamp(sign, room.x + 40 * x, room.y + 40 * y, 44, colours.FELT_LINE)
        return
    kind = Type(32, bold=True)
    lines = min(len(kind.wrapped(note, room.width)), 2 if room.height < 240 else 3)
    note_height = lines * 36 + 10 if note else 0
    if not cards:
        canvas.paragraph(note, room, kind)
        return
    boxes = spread(cards, room.band(0, room.height - note_height), 124)
    draw_cards(canvas, cards, boxes)
    canvas.paragraph(note, room.band(boxes[-1].bottom - room.top + 10, lines * 36), kind)


def _draw_past(canvas: Surface, cards: tuple[Face, ...], note: str) -> None:
    strip = PAST.grown(-6).padded(4)
    canvas.panel(strip, PLATE if cards or note else colours.blend(ROOM, WHITE, 1 / 12), 16)
    inside = strip.grown(-8).padded(6)
    width = min(row_width(len(cards), inside.height), inside.width - 220 if note else inside.width)
    left = inside.right - width if note else inside.x - width // 2
    draw_cards(canvas, cards, spread(cards, Box(left, inside.top, width, inside.height), inside.height))
    words = Box(inside.left, strip.top + 2, inside.width - width - 12, strip.height - 4)
    canvas.paragraph(note, words, Type(28, WHITE if cards else MUTED), "left" if cards else "centre")
